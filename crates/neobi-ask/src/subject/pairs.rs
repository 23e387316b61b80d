//! A list of pairs of cells.

use neobi::grid::{Cell, Shape};
use neobi::read::Input;
use neobi_words::{Message, say};

use super::ends::parse_cell;
use super::{axes, cell_form};
use crate::Error;

const GOAL_WORDS: [&str; 7] = ["to", "goal", "target", "end", "dst", "dest", "도착"];

/// Reads a source and a goal from each line, as their numbers with any punctuation between them.
///
/// Blank lines and those that begin with `#` are skipped. So is a header, if it has the source first and the axes in their order.
pub fn read_cell_pairs(input: Input<'_>, shape: Shape, notes: &mut Vec<Message>) -> Result<Vec<[Cell; 2]>, Error> {
    let (text, axes, mut pairs) = (input.text()?, axes(shape), Vec::new());
    notes.extend(text.notes().iter().map(Message::from));
    let lines = (1..).zip(text.as_str().lines()).filter(|(_, line)| !is_comment(line));
    for (place, (number, words)) in
        lines.map(|(number, line)| (number, words(line))).filter(|(_, words)| !words.is_empty()).enumerate()
    {
        let at = |message: Message| message.at(Some(text.name()), Some(number), None);
        if place == 0 && words.iter().all(|word| word.starts_with(char::is_alphabetic)) {
            if !is_header(&words, axes) {
                return Err(at(say!("ask-pairs-header", form = cell_form(axes))).into());
            }
            notes.push(at(say!("ask-pairs-skipped-header")));
        } else if words.len() == 2 * axes.len() {
            let [source, goal] =
                [0, axes.len()].map(|start| parse_cell(&words[start..start + axes.len()].join(","), shape));
            pairs.push([source.map_err(at)?, goal.map_err(at)?]);
        } else {
            return Err(
                at(say!("ask-no-pair", found = words.len(), wanted = 2 * axes.len(), form = cell_form(axes))).into()
            );
        }
    }
    if pairs.is_empty() { Err(say!("ask-no-pairs").at(Some(text.name()), None, None).into()) } else { Ok(pairs) }
}

/// A spreadsheet's errors, such as `#N/A`, are no comments.
fn is_comment(line: &str) -> bool {
    line.trim_start()
        .strip_prefix('#')
        .is_some_and(|rest| !rest.starts_with(|letter: char| letter.is_ascii_uppercase()))
}

fn words(line: &str) -> Vec<&str> {
    let words =
        line.split("->").flat_map(|part| part.split(|mark: char| mark.is_whitespace() || ",;()[]\"'".contains(mark)));
    words.filter(|word| !word.is_empty()).collect()
}

/// A word for each cell says nothing of the axes. A word for each number must name its axis, since x is no row.
fn is_header(words: &[&str], axes: &[&str]) -> bool {
    let names = |(word, axis): (&&str, &&str)| {
        let name = say!("ask-axis", axis = *axis);
        let word = word.to_lowercase();
        word.contains(&axis[..3]) || neobi_words::Lang::all().any(|lang| word.contains(&name.get(lang)))
    };
    let starts_with_goal = GOAL_WORDS.iter().any(|goal| words[0].to_lowercase().starts_with(goal));
    !starts_with_goal
        && (words.len() == 2 || words.len() == 2 * axes.len() && words.iter().zip(axes.iter().cycle()).all(names))
}
