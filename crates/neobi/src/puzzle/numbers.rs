//! Getting from one number to another by arithmetic.

use std::convert::Infallible;
use std::fmt;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::error::{PuzzleCause, PuzzleError};
use crate::search::{Answer, Engine, Invalid, Method, Query};
use crate::{Cost, Error, Kernel, Named, Path, Search, Space, Weighted, from_fn};

/// How many remainders are looked at to prove a goal out of reach.
const MAX_REMAINDERS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Operator {
    Plus,
    Minus,
    Times,
    DividedBy,
}

impl Operator {
    /// The usual signs, in the order of the operators, then those that a problem's text may use.
    const SIGNS: [(char, Self); 8] = [
        ('+', Self::Plus),
        ('-', Self::Minus),
        ('*', Self::Times),
        ('/', Self::DividedBy),
        ('−', Self::Minus),
        ('x', Self::Times),
        ('×', Self::Times),
        ('÷', Self::DividedBy),
    ];

    fn inverse(self) -> Self {
        match self {
            Self::Plus => Self::Minus,
            Self::Minus => Self::Plus,
            Self::Times => Self::DividedBy,
            Self::DividedBy => Self::Times,
        }
    }
}

/// A move of [`Numbers`], and its cost, which is 1 unless [`costing`](Self::costing) says otherwise.
///
/// It parses from `+k`, `-k`, `*k` or `/k`, which `:cost` may follow, and displays without its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NumberMove {
    operator: Operator,
    operand: i64,
    cost: u64,
}

impl NumberMove {
    const fn new(operator: Operator, operand: i64) -> Self {
        Self { operator, operand, cost: 1 }
    }

    /// Adds `term`.
    pub const fn plus(term: i64) -> Self {
        Self::new(Operator::Plus, term)
    }

    /// Subtracts `term`.
    pub const fn minus(term: i64) -> Self {
        Self::new(Operator::Minus, term)
    }

    /// Multiplies by `factor`.
    pub const fn times(factor: i64) -> Self {
        Self::new(Operator::Times, factor)
    }

    /// Divides by `divisor`, when that leaves no remainder.
    pub const fn divided_by(divisor: i64) -> Self {
        Self::new(Operator::DividedBy, divisor)
    }

    /// The same move at another cost, which only a [`weighted`](Search::weighted) search heeds.
    #[must_use]
    pub const fn costing(self, cost: u64) -> Self {
        Self { cost, ..self }
    }

    /// What the move costs.
    pub const fn cost(self) -> u64 {
        self.cost
    }

    #[inline]
    fn apply(self, number: i64) -> Option<i64> {
        match self.operator {
            Operator::Plus => number.checked_add(self.operand),
            Operator::Minus => number.checked_sub(self.operand),
            Operator::Times => number.checked_mul(self.operand),
            Operator::DividedBy => number.checked_div(self.operand).filter(|result| result * self.operand == number),
        }
    }
}

impl fmt::Display for NumberMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Operator::SIGNS[self.operator as usize].0, self.operand)
    }
}

impl FromStr for NumberMove {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let no_move = || PuzzleCause::NotAMove { text: text.into() };
        let (arithmetic, cost) = text.split_once(':').unwrap_or((text, "1"));
        let mut signs = Operator::SIGNS.into_iter();
        let signed = signs.find_map(|(sign, operator)| Some((operator, arithmetic.trim().strip_prefix(sign)?)));
        let (operator, operand) = signed.ok_or_else(no_move)?;
        let operand = operand.trim().parse::<i64>().map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => PuzzleCause::OperandTooLarge { text: text.into() },
            _ => no_move(),
        })?;
        let cost = cost.trim().parse().map_err(|_| PuzzleCause::BadMoveCost { text: text.into() })?;
        Ok(Self { operator, operand, cost })
    }
}

/// The whole numbers of a range, with arithmetic for moves.
///
/// Paths are searched from both ends, unless a move multiplies by 0, so a search costs what it touches however wide the
/// range is. Two moves that give the same number are two moves when paths are counted.
///
/// ```
/// use neobi::Search;
/// use neobi::puzzle::{NumberMove, Numbers};
///
/// let moves = [NumberMove::minus(1), NumberMove::plus(1), NumberMove::times(2).costing(0)];
/// let numbers = Numbers::new(moves, 0..=100_000)?;
/// let search = Search::new(&numbers, [5]);
/// assert_eq!(search.path_to(&17)?.map(|path| path.distance()), Some(4));
/// assert_eq!(search.weighted::<u64>().path_to(&17)?.map(|path| path.distance()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Numbers {
    moves: Vec<NumberMove>,
    range: RangeInclusive<i64>,
}

impl Numbers {
    /// The numbers of `range`. A move that would leave the range cannot be made.
    ///
    /// # Errors
    /// If the range is empty, or a move divides by 0.
    pub fn new(moves: impl IntoIterator<Item = NumberMove>, range: RangeInclusive<i64>) -> Result<Self, PuzzleError> {
        if range.is_empty() {
            let (start, end) = range.into_inner();
            return Err(PuzzleCause::EmptyRange { start, end }.into());
        }
        let moves: Vec<NumberMove> = moves.into_iter().collect();
        if let Some(index) = moves.iter().position(|step| (step.operator, step.operand) == (Operator::DividedBy, 0)) {
            return Err(PuzzleCause::DivisionByZero.at(index));
        }
        Ok(Self { moves, range })
    }

    /// The moves, as they were given.
    pub fn moves(&self) -> &[NumberMove] {
        &self.moves
    }

    /// The numbers that may be visited.
    pub fn range(&self) -> &RangeInclusive<i64> {
        &self.range
    }

    #[inline]
    fn follow(&self, number: i64, backwards: bool, mut emit: impl FnMut(i64, u64)) -> Result<(), Infallible> {
        for &step in &self.moves {
            let step = if backwards { NumberMove { operator: step.operator.inverse(), ..step } } else { step };
            if let Some(next) = step.apply(number).filter(|next| self.range.contains(next)) {
                emit(next, step.cost);
            }
        }
        Ok(())
    }

    /// Every number in the range leads to 0 by `*0`, which is too many to list.
    fn is_reversible(&self) -> bool {
        !self.moves.iter().any(|step| (step.operator, step.operand) == (Operator::Times, 0))
    }

    /// Whether remainders alone prove the goals out of reach, as an odd number is from an even one by +2, -2 and *2. A
    /// search of a wide range would find that out only when its memory ran out.
    fn remainders_forbid(&self, sources: &[i64], goals: &[i64]) -> bool {
        let operands = |operator| {
            self.moves.iter().filter(move |step| step.operator == operator).map(|step| i128::from(step.operand))
        };
        let modulus = operands(Operator::Plus).chain(operands(Operator::Minus)).fold(0, num_integer::gcd);
        if modulus < 2 || operands(Operator::DividedBy).next().is_some() {
            return false;
        }
        let remainder = |&number: &i64| i128::from(number).rem_euclid(modulus);
        let remainders = from_fn(|&before: &i128| {
            operands(Operator::Times).map(move |factor| (before * factor).rem_euclid(modulus))
        });
        let search = Search::new(&remainders, sources.iter().map(remainder)).max_states(MAX_REMAINDERS);
        matches!(search.path_to_any(goals.iter().map(remainder)), Ok(None))
    }
}

impl Space for Numbers {
    type State = i64;
    type Error = Infallible;

    #[inline]
    fn successors(&self, &number: &i64, mut emit: impl FnMut(i64)) -> Result<(), Infallible> {
        self.follow(number, false, |next, _| emit(next))
    }

    fn kernel(&self) -> Kernel<'_, Self> {
        let kernel = Kernel::new(self).parallel();
        if !self.is_reversible() {
            return kernel;
        }
        kernel.backward(|numbers: &Self, &number, emit| numbers.follow(number, true, |previous, _| emit(previous, 1)))
    }
}

impl Weighted<u64> for Numbers {
    fn weighted_successors(&self, &number: &i64, emit: impl FnMut(i64, u64)) -> Result<(), Infallible> {
        self.follow(number, false, emit)
    }

    fn weighted_kernel(&self) -> Kernel<'_, Self, u64> {
        let kernel = Kernel::new(self);
        if !self.is_reversible() {
            return kernel;
        }
        kernel.backward(|numbers: &Self, &number, emit| numbers.follow(number, true, emit))
    }
}

impl Named for Numbers {
    type Move = NumberMove;

    fn move_between(&self, from: &i64, to: &i64) -> Option<NumberMove> {
        self.moves.iter().copied().filter(|step| step.apply(*from) == Some(*to)).min_by_key(|step| step.cost)
    }
}

impl<C: Cost> Engine<i64, C> for Numbers {
    fn check(&self, &number: &i64) -> Result<(), Error> {
        let (start, end) = (*self.range.start(), *self.range.end());
        let outside = || Invalid::OutOfRange { number, start, end }.into();
        self.range.contains(&number).then_some(()).ok_or_else(outside)
    }

    fn path(&self, query: &Query<'_, i64, C>, goals: &[i64]) -> Answer<Option<Path<i64, C>>> {
        if !self.remainders_forbid(query.sources, goals) {
            return Ok(None);
        }
        query.budget.announce(Method::Remainders);
        Ok(Some(None))
    }
}
