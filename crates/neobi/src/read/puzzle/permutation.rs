//! Puzzle files, and the states of the puzzles in them.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::*;
use crate::puzzle::{Arrangement, Pattern, Permutation, PuzzleError};

/// Well above the largest puzzle that can be made.
const MAX_BYTES: u64 = 16 << 20;

/// Reads a puzzle file, which is TOML. The start is the solved state.
///
/// ```toml
/// goal = "1 2 3 4"    # a label for each position; equal labels are identical pieces
/// inverses = true     # also allow each move backwards, named A'
///
/// [moves]
/// A = "(1 2 3 4)"     # carries the piece at position 1 to 2, and so on round
/// B = "(1 2)(3 4)"
/// ```
///
/// # Errors
/// If it is not TOML, a key is unknown or missing, or a move is not made of separate cycles of the positions.
pub fn permutation(input: Input<'_>) -> Result<Setup<Permutation>> {
    let (puzzle, notes) = input.max_bytes_by_default(MAX_BYTES).text()?.parse(|lines, _| parse(lines))?;
    Ok(Setup { start: puzzle.solved(), puzzle, notes })
}

fn parse(lines: Lines<'_>) -> Result<Permutation> {
    let at = |span: Range<usize>| lines.text.get(span).unwrap_or(lines.text);
    let file = DeTable::parse(lines.text).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start).min(lines.text.len().saturating_sub(1));
        lines.locate(at(start..start), Cause::NotToml { reason: error.message().trim().to_owned() })
    })?;
    let (file, misfit) = (file.get_ref(), |wanted, part: &str| lines.locate(part, expected(wanted, part)));
    if let Some(key) = file.keys().find(|key| !["goal", "inverses", "moves"].contains(&key.get_ref().as_ref())) {
        return Err(misfit(Part::PuzzleKey, at(key.span())));
    }
    let goal = file.get("goal").ok_or_else(|| misfit(Part::Goal, ""))?;
    let text = string(lines, goal).ok_or_else(|| misfit(Part::Goal, at(goal.span())))?;
    let pieces: Vec<&str> = labels(text).collect();
    let places = if pieces.is_empty() { &[text] } else { &pieces[..] };
    let mut puzzle = Permutation::new(&pieces).map_err(|error| blame(lines, places, &error))?;

    let mut moves: Vec<_> =
        file.get("moves").and_then(|moves| moves.get_ref().as_table()).into_iter().flatten().collect();
    ensure!(!moves.is_empty(), misfit(Part::Moves, file.get("moves").map_or("", |moves| &at(moves.span())[..0])));
    moves.sort_by_key(|(name, _)| name.span().start);
    for (name, value) in moves {
        let (name, text) = (name.get_ref().as_ref(), string(lines, value).filter(|text| labels(text).next().is_some()));
        ensure!(text.is_some() || name != "inverses", lines.locate(at(value.span()), Cause::LateInverses));
        let (text, mut cycles) = (text.ok_or_else(|| misfit(Part::Cycles, at(value.span())))?, Vec::<Vec<_>>::new());
        for cycle in text.split_inclusive(')').map(|cycle| cycle.trim_matches(is_gap)).filter(|rest| !rest.is_empty()) {
            let inside =
                cycle.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).filter(|rest| !rest.contains('('));
            cycles.push(labels(inside.ok_or_else(|| misfit(Part::Cycles, cycle))?).collect());
        }
        let position = |word: &&str| word.parse::<usize>().map_err(|_| misfit(Part::Position, word));
        let positions: Result<Vec<Vec<_>>> = cycles.iter().map(|cycle| cycle.iter().map(position).collect()).collect();
        puzzle = puzzle.with_move(name, positions?).map_err(|error| blame(lines, &cycles.concat(), &error))?;
    }

    match file.get("inverses").map(|value| (at(value.span()), value.get_ref().as_bool())) {
        Some((written, None)) => Err(misfit(Part::Switch, written)),
        Some((written, Some(true))) => puzzle.with_inverses().map_err(|error| lines.locate(written, invalid(&error))),
        _ => Ok(puzzle),
    }
}

/// A string as a part of the file, so that errors have their places, unless escapes make the two differ.
fn string<'t>(lines: Lines<'t>, value: &'t Spanned<DeValue<'_>>) -> Option<&'t str> {
    let text = value.get_ref().as_str()?;
    lines.text.get(value.span())?.matches(text).next().or(Some(text))
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == ','
}

fn labels(list: &str) -> impl Iterator<Item = &str> {
    list.split(is_gap).filter(|label| !label.is_empty())
}

/// Reads a state of `puzzle`: its labels, separated by spaces or commas, or packed if each is one character. Also
/// says what was guessed.
///
/// # Errors
/// As [`Permutation::arrangement`].
pub fn arrangement(input: Input<'_>, puzzle: &Permutation) -> Result<(Arrangement, Vec<Note>)> {
    state(input, puzzle, |labels| puzzle.arrangement(labels))
}

/// As [`arrangement`], for a goal in which `?` matches any piece.
///
/// # Errors
/// As [`Permutation::pattern`].
pub fn pattern(input: Input<'_>, puzzle: &Permutation) -> Result<(Pattern, Vec<Note>)> {
    state(input, puzzle, |labels| puzzle.pattern(labels))
}

fn state<T>(
    input: Input<'_>,
    puzzle: &Permutation,
    make: impl Fn(&[&str]) -> Result<T, PuzzleError>,
) -> Result<Noted<T>> {
    input.max_bytes_by_default(MAX_BYTES).text()?.parse(|lines, _| {
        let mut given: Vec<&str> = labels(lines.text).collect();
        let packed: Vec<&str> = given.iter().flat_map(|word| characters(word)).collect();
        let known = puzzle.labels(&puzzle.solved());
        if packed.len() == known.len() && known.iter().all(|label| label.chars().count() == 1) {
            given = packed;
        }
        make(&given).map_err(|error| blame(lines, &given, &error))
    })
}
