//! Puzzle files, and the states of the puzzles in them.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Setup, blame, characters};
use crate::puzzle::{Arrangement, Pattern, Permutation, PuzzleError};
use crate::read::{Input, Note, ReadError, Text, quote};

/// Well above the largest puzzle that can be made.
const MAX_BYTES: u64 = 16 << 20;

const GOAL: &str = "write the solved state in quotes, as in goal = \"1 2 3 4\"";
const MOVES: &str = "list the moves under [moves], each as cycles of positions in quotes, as in A = \"(1 2 3)(4 5)\"";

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
    let text = input.max_bytes_by_default(MAX_BYTES).text()?;
    let file = DeTable::parse(text.as_str()).map_err(|error| {
        let (offset, cause) = (error.span().map_or(0, |span| span.start), crate::read::escape(error.message().trim()));
        text.error_at_offset(offset, format!("this is not TOML: {cause}"))
            .with_remedy("text needs quotes, as do names like \"A'\"")
    })?;
    let file = file.get_ref();
    let at = |value: &Spanned<DeValue<'_>>, cause: String| text.error_at_offset(value.span().start, cause);
    if let Some(key) = file.keys().find(|key| !["goal", "inverses", "moves"].contains(&key.get_ref().as_ref())) {
        let unknown = text.error_at_offset(key.span().start, format!("the key {} is unknown", quote(key.get_ref())));
        return Err(unknown.with_remedy("a puzzle file has goal, inverses, and the moves under [moves]"));
    }

    let goal =
        file.get("goal").ok_or_else(|| text.error_at_offset(0, "there is no goal above [moves]").with_remedy(GOAL))?;
    let goal = Quoted::new(&text, goal).ok_or_else(|| at(goal, "the goal is not text".into()).with_remedy(GOAL))?;
    let labels: Vec<&str> = labels(goal.value).collect();
    let mut puzzle = Permutation::new(&labels).map_err(|error| goal.blame(&labels, &error))?;

    let moves = file.get("moves").and_then(|moves| moves.get_ref().as_table()).filter(|moves| !moves.is_empty());
    let no_moves = || {
        let offset = file.get("moves").map_or(0, |moves| moves.span().start);
        text.error_at_offset(offset, "there are no moves").with_remedy(MOVES)
    };
    let mut moves: Vec<_> = moves.ok_or_else(no_moves)?.iter().collect();
    moves.sort_by_key(|(name, _)| name.span().start);
    for (name, value) in moves {
        let name = name.get_ref().as_ref();
        let remedy = if name == "inverses" { "put this line above [moves]" } else { MOVES };
        let not_text = || at(value, format!("the move {} is not text", quote(name))).with_remedy(remedy);
        puzzle = add_move(puzzle, name, &Quoted::new(&text, value).ok_or_else(not_text)?)?;
    }

    if let Some(inverses) = file.get("inverses") {
        let unclear =
            || at(inverses, "inverses is neither true nor false".into()).with_remedy("write one, without quotes");
        if inverses.get_ref().as_bool().ok_or_else(unclear)? {
            puzzle = puzzle.with_inverses().map_err(|error| at(inverses, error.to_string()))?;
        }
    }
    Ok(Setup { start: puzzle.solved(), puzzle, notes: text.notes().to_vec() })
}

fn add_move(puzzle: Permutation, name: &str, notation: &Quoted<'_>) -> Result<Permutation, ReadError> {
    let refuse = |part: &str, why: &str| notation.error_at(part, format!("{} {why}", quote(part))).with_remedy(MOVES);
    let mut cycles = Vec::new();
    for cycle in
        notation.value.split_inclusive(')').map(|cycle| cycle.trim_matches(is_gap)).filter(|cycle| !cycle.is_empty())
    {
        let inside =
            cycle.strip_prefix('(').and_then(|cycle| cycle.strip_suffix(')')).filter(|inside| !inside.contains('('));
        cycles
            .push(labels(inside.ok_or_else(|| refuse(cycle, "is not a cycle in round brackets"))?).collect::<Vec<_>>());
    }
    if cycles.is_empty() {
        return Err(notation.error_at(notation.value, format!("the move {} is empty", quote(name))).with_remedy(MOVES));
    }
    let position = |word: &&str| word.parse().map_err(|_| refuse(word, "is not the number of a position"));
    let positions = cycles.iter().map(|cycle| cycle.iter().map(position).collect());
    let positions = positions.collect::<Result<Vec<Vec<usize>>, _>>()?;
    puzzle.with_move(name, positions).map_err(|error| notation.blame(&cycles.concat(), &error))
}

/// A string of the file.
struct Quoted<'a> {
    text: &'a Text,
    value: &'a str,
    /// Where the value begins, or its opening quote if escapes make it differ from the file.
    offset: usize,
    is_verbatim: bool,
}

impl<'a> Quoted<'a> {
    fn new(text: &'a Text, spanned: &'a Spanned<DeValue<'_>>) -> Option<Self> {
        let value = spanned.get_ref().as_str()?;
        let within = text.as_str().get(spanned.span()).and_then(|written| written.find(value));
        Some(Self { text, value, offset: spanned.span().start + within.unwrap_or(0), is_verbatim: within.is_some() })
    }

    fn error_at(&self, part: &str, cause: String) -> ReadError {
        let within = if self.is_verbatim { part.as_ptr().addr() - self.value.as_ptr().addr() } else { 0 };
        self.text.error_at_offset(self.offset + within, cause)
    }

    fn blame(&self, parts: &[&str], error: &PuzzleError) -> ReadError {
        self.error_at(error.index().and_then(|index| parts.get(index)).unwrap_or(&self.value), error.to_string())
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
    let text = input.max_bytes_by_default(MAX_BYTES).text()?;
    let mut given: Vec<&str> = labels(text.as_str()).collect();
    let packed: Vec<&str> = given.iter().flat_map(|word| characters(word)).collect();
    let known = puzzle.labels(&puzzle.solved());
    if packed.len() == known.len() && known.iter().all(|label| label.chars().count() == 1) {
        given = packed;
    }
    let made = make(&given).map_err(|error| blame(&text, &given, &error))?;
    Ok((made, text.notes().to_vec()))
}
