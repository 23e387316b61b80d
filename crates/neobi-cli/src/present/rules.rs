//! What rules add to the listing of a path: their marks on the grid, and what happens on the way.

use std::io;

use neobi::grid::{Action, Landmark};
use neobi_ask::Subject;
use neobi_ask::question::{Path, describe_action};
use neobi_ask::subject::GridSubject;
use neobi_words::{Message, say};

use crate::output::{Out, write_line};

const MAX_LISTED: usize = 60;

/// Writes over `picture`, which has a character for each cell. The ends keep theirs.
pub fn draw(picture: &mut [char], grid: &GridSubject, path: &Path) {
    let Some(rules) = &grid.rules else { return };
    for position in (1..path.states.len()).flat_map(|step| grid.slid_over(path, step)) {
        if !matches!(picture[position as usize], 'S' | 'E' | '*') {
            picture[position as usize] = '~';
        }
    }
    let mut put = |position: u32, character| {
        if ![path.states.first(), path.states.last()].contains(&Some(&position)) {
            picture[position as usize] = character;
        }
    };
    path.states.iter().filter(|&&position| !grid.grid.is_open(grid.cell(position))).for_each(|&wall| put(wall, '%'));
    for &(cell, landmark) in rules.landmarks() {
        let character = match landmark {
            Landmark::Key(name) => name,
            Landmark::Door(name) => name.to_ascii_uppercase(),
            Landmark::Portal(_) => '@',
            Landmark::Hazard => '!',
            _ => '+',
        };
        put(grid.position(cell), character);
    }
}

/// A line for each cell on which something happens. Turns can be seen on the grid.
pub fn write_actions(out: &mut Out<'_>, subject: &Subject, path: &Path) -> io::Result<()> {
    let mut actions = Vec::from_iter(path.actions.iter().filter(|(_, action)| !matches!(action, Action::Turn(_))));
    // A key that is also a stop needs no second mention.
    actions.dedup_by(|next, first| {
        let is_same = matches!((**first, **next), ((a, Action::Visit), (b, Action::Key(_))) if a == b);
        *first = if is_same { *next } else { *first };
        is_same
    });
    let mut groups = actions.chunk_by(|one, next| one.0 == next.0);
    for group in groups.by_ref().take(MAX_LISTED) {
        let (step, actions) = (group[0].0, Message::join(group.iter().map(|at| describe_action(at.1)), ", "));
        let cell = subject.label(path.states[step]).to_string();
        let line =
            if step == 0 { say!("rules-at-start", cell, actions) } else { say!("rules-at-move", step, cell, actions) };
        write_line(out, &line)?;
    }
    match groups.count() {
        0 => Ok(()),
        count => write_line(out, &say!("listing-more", count)),
    }
}
