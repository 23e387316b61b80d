//! Puzzle files, and the states of the puzzles in them.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Setup, blame, characters, invalid};
use crate::puzzle::{Arrangement, Pattern, Permutation, PuzzleError};
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;
use crate::read::{Input, Note, ReadError};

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
pub fn permutation(input: Input<'_>) -> Result<Setup<Permutation>, ReadError> {
    let (puzzle, notes) = input.max_bytes_by_default(MAX_BYTES).text()?.parse(|lines, _| parse(lines))?;
    Ok(Setup { start: puzzle.solved(), puzzle, notes })
}

fn parse(lines: Lines<'_>) -> Result<Permutation, ReadError> {
    let at = |offset: usize, error: ReadError| {
        lines.locate(
            &lines.text[lines.text.floor_char_boundary(offset.min(lines.text.len().saturating_sub(1)))..],
            error,
        )
    };
    let file = DeTable::parse(lines.text).map_err(|error| {
        at(
            error.span().map_or(0, |span| span.start),
            Cause::NotToml { reason: error.message().trim().to_owned() }.into(),
        )
    })?;
    let file = file.get_ref();
    if let Some(key) = file.keys().find(|key| !["goal", "inverses", "moves"].contains(&key.get_ref().as_ref())) {
        return Err(at(key.span().start, expected(Part::PuzzleKey, key.get_ref())));
    }
    let written = |value: &Spanned<DeValue<'_>>| lines.text.get(value.span()).unwrap_or("");
    let misfit = |wanted, value: &Spanned<DeValue<'_>>| at(value.span().start, expected(wanted, written(value)));
    // A part of a string is found in the file, unless escapes make the two differ.
    let within = |value: &Spanned<DeValue<'_>>, part: &str, error: ReadError| {
        let text = value.get_ref().as_str().unwrap_or("");
        at(
            value.span().start
                + written(value).find(text).map_or(0, |start| start + Lines::of(text).offset_of(part).unwrap_or(0)),
            error,
        )
    };
    let blamed = |value, parts: &[&str], error: PuzzleError| {
        within(value, error.index().and_then(|index| parts.get(index)).unwrap_or(&""), invalid(&error).into())
    };

    let goal = file.get("goal").ok_or_else(|| at(0, expected(Part::Goal, "")))?;
    let pieces: Vec<&str> = labels(goal.get_ref().as_str().ok_or_else(|| misfit(Part::Goal, goal))?).collect();
    let mut puzzle = Permutation::new(&pieces).map_err(|error| blamed(goal, &pieces, error))?;

    let moves = file.get("moves").and_then(|moves| moves.get_ref().as_table()).filter(|moves| !moves.is_empty());
    let no_moves = || at(file.get("moves").map_or(0, |moves| moves.span().start), expected(Part::Moves, ""));
    let mut moves: Vec<_> = moves.ok_or_else(no_moves)?.iter().collect();
    moves.sort_by_key(|(name, _)| name.span().start);
    for (name, value) in moves {
        let (name, text) =
            (name.get_ref().as_ref(), value.get_ref().as_str().filter(|text| labels(text).next().is_some()));
        let text = text.ok_or_else(|| {
            if name == "inverses" {
                at(value.span().start, Cause::LateInverses.into())
            } else {
                misfit(Part::Cycles, value)
            }
        })?;
        let mut cycles = Vec::new();
        for cycle in text.split_inclusive(')').map(|cycle| cycle.trim_matches(is_gap)).filter(|cycle| !cycle.is_empty())
        {
            let inside = cycle
                .strip_prefix('(')
                .and_then(|cycle| cycle.strip_suffix(')'))
                .filter(|inside| !inside.contains('('));
            cycles.push(
                labels(inside.ok_or_else(|| within(value, cycle, expected(Part::Cycles, cycle)))?).collect::<Vec<_>>(),
            );
        }
        let position = |word: &&str| word.parse().map_err(|_| within(value, word, expected(Part::Position, word)));
        let positions =
            cycles.iter().map(|cycle| cycle.iter().map(position).collect()).collect::<Result<Vec<Vec<usize>>, _>>()?;
        puzzle = puzzle.with_move(name, positions).map_err(|error| blamed(value, &cycles.concat(), error))?;
    }

    match file.get("inverses").map(|value| (value, value.get_ref().as_bool())) {
        Some((value, None)) => Err(misfit(Part::Switch, value)),
        Some((value, Some(true))) => {
            puzzle.with_inverses().map_err(|error| at(value.span().start, invalid(error).into()))
        }
        _ => Ok(puzzle),
    }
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
pub fn arrangement(input: Input<'_>, puzzle: &Permutation) -> Result<(Arrangement, Vec<Note>), ReadError> {
    state(input, puzzle, |labels| puzzle.arrangement(labels))
}

/// As [`arrangement`], for a goal in which `?` matches any piece.
///
/// # Errors
/// As [`Permutation::pattern`].
pub fn pattern(input: Input<'_>, puzzle: &Permutation) -> Result<(Pattern, Vec<Note>), ReadError> {
    state(input, puzzle, |labels| puzzle.pattern(labels))
}

fn state<T>(
    input: Input<'_>,
    puzzle: &Permutation,
    make: impl Fn(&[&str]) -> Result<T, PuzzleError>,
) -> Result<(T, Vec<Note>), ReadError> {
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
