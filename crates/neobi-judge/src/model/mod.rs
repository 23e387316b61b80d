//! The parts of a learner's program, each of which knows the slips that are made in it.
//!
//! A problem writes the usual solution once, as its *model*, over these parts. A part asks [`Slips`] at each place
//! where a program can go wrong. Running the model once with no slip records every such question, which gives the
//! problem's wrong variants; running it with one slip predicts what a program with that slip prints. This is mutation
//! testing with all the mutants in one program, known as mutant schemata.
//!
//! Right programs also differ, as in the order of their moves, and some slips bring that out. Each such difference is
//! a *habit*, and a diagnosis tries every habit that a run asks about.

mod field;
mod heap;
mod lists;
mod moves;
mod numbers;
mod output;
mod queue;
mod search;
mod slip;
mod space;
mod spot;

use std::cell::{Cell, RefCell};

use foldhash::HashMap;
use neobi::Budget;
use neobi_words::Message;

pub(crate) use field::Field;
pub(crate) use lists::Lists;
pub(crate) use moves::{EIGHT, FOUR, KNIGHT, Moves, SIX, Table};
pub(crate) use output::LOST;
pub(crate) use search::Found;
pub(crate) use slip::{Habit, Kind, Prediction, Slip};
pub(crate) use spot::{Offset, Spot};

use crate::{MessageId, SolveError, Solved};

/// A problem's model, bound to one input.
pub(crate) type Model<'a> = &'a dyn Fn(&Slips<'_>) -> String;

/// One run of a model: the slip that it makes, if any, and how it is going.
#[derive(Default)]
pub(crate) struct Slips<'a> {
    slip: Option<&'a Slip>,
    habits: &'a [Habit],
    /// Set when the run is for the right answer, whose searches are the library's.
    budget: Option<&'a Budget<'a>>,
    error: RefCell<Option<SolveError>>,
    /// Set when the run is to find the slips.
    offered: Option<RefCell<Vec<Slip>>>,
    /// The first habit that was asked about and not given, with its number of choices.
    open_habit: Cell<Option<Habit>>,
    part: Cell<Option<MessageId>>,
    /// How the program ends, once it is known not to reach its output.
    ending: RefCell<Option<Prediction>>,
    steps_left: Cell<u64>,
    /// Whether the searches are those of a series of tests.
    in_tests: Cell<bool>,
    /// The marks of earlier searches, and whether one left its queue unfinished.
    left_over: RefCell<(HashMap<u64, i64>, bool)>,
}

/// What a run of a model came to.
pub(crate) struct Modelled {
    pub prediction: Prediction,
    /// A habit that the prediction may depend on, with its number of choices. The first was taken.
    pub open_habit: Option<Habit>,
    pub steps: u64,
}

/// The model's output with no slip, with each search made by the library.
pub(crate) fn solve(model: Model<'_>, budget: &Budget<'_>) -> Solved<String> {
    let slips = Slips { budget: Some(budget), steps_left: u64::MAX.into(), ..Slips::default() };
    let output = model(&slips);
    slips.error.into_inner().map_or(Ok(output), Err)
}

/// What a program with `slip` and `habits` does, if that takes at most `max_steps` moves to find out.
pub(crate) fn run(model: Model<'_>, slip: Option<&Slip>, habits: &[Habit], max_steps: u64) -> Modelled {
    let slips = Slips { slip, habits, steps_left: max_steps.into(), ..Slips::default() };
    let output = slips.program(model);
    Modelled {
        prediction: slips.ending.into_inner().unwrap_or(Prediction::Prints(output)),
        open_habit: slips.open_habit.get(),
        steps: max_steps - slips.steps_left.get(),
    }
}

/// Adds the slips that the model offers to those that are `known`.
pub(crate) fn discover(model: Model<'_>, known: Vec<Slip>) -> Vec<Slip> {
    let slips = Slips { offered: Some(known.into()), steps_left: u64::MAX.into(), ..Slips::default() };
    slips.program(model);
    slips.offered.unwrap_or_default().into_inner()
}

impl Slips<'_> {
    /// Whether the program makes the slip that `advice` describes.
    pub fn has(&self, advice: MessageId) -> bool {
        self.one_of(advice, 1).is_some()
    }

    /// As [`has`](Self::has), for a slip that is made in several ways. Gives the way, from 0.
    pub fn one_of(&self, advice: MessageId, ways: usize) -> Option<usize> {
        self.offer(Kind::Cause, (advice, ""), ways, &|_| Message::new(advice))
    }

    /// The value that goes with the first of the `wrong` slips that the program makes, or else the `right` one.
    pub fn value<T: Copy>(&self, right: T, wrong: &[(MessageId, T)]) -> T {
        wrong.iter().find(|(advice, _)| self.has(advice)).map_or(right, |&(_, value)| value)
    }

    /// As [`has`](Self::has), for a slip whose output depends on the order of the moves, or on when the goal is tested.
    pub fn has_in_order(&self, advice: MessageId) -> bool {
        self.offer(Kind::Ordered, (advice, ""), 1, &|_| Message::new(advice)).is_some()
    }

    /// A slip that is known only by *when* a program fails: on inputs that meet `condition`, and on no others.
    pub fn fails_if(&self, advice: MessageId, condition: impl FnOnce() -> bool) {
        if self.offer(Kind::Condition, (advice, ""), 1, &|_| Message::new(advice)).is_some() && condition() {
            self.may_fail();
        }
    }

    /// Runs one of several searches that a program writes separately, so that a slip may be in it alone.
    pub fn part<T>(&self, name: MessageId, run: impl FnOnce() -> T) -> T {
        let outer = self.part.replace(Some(name));
        let result = run();
        self.part.set(outer);
        result
    }

    /// Which of several equally right ways the program takes. Ask only once a slip has made it matter.
    pub fn habit(&self, name: &'static str, choices: usize) -> usize {
        let given = self.habits.iter().find(|habit| habit.0 == name);
        if given.is_none() && self.open_habit.get().is_none() {
            self.open_habit.set(Some((name, choices)));
        }
        given.map_or(0, |habit| habit.1)
    }

    /// Counts a step, and says whether the program still runs. Every loop that a slip can prolong must test it.
    pub fn running(&self) -> bool {
        self.spend(1)
    }

    /// The program is likely to fail, in a way that depends on how it is written.
    pub fn may_fail(&self) {
        self.end(Prediction::MayFail);
    }

    /// The program loops for ever.
    pub fn never_ends(&self) {
        self.end(Prediction::Endless);
    }

    /// The program uses an index past the end of an array.
    pub fn out_of_bounds(&self) {
        self.end(Prediction::OutOfBounds);
    }

    /// Offers a slip that is made in several `ways`, and gives the way if the program makes it. The `key` is its name,
    /// and what tells it from others of that name.
    pub fn offer(
        &self,
        kind: Kind,
        key: (&'static str, &'static str),
        ways: usize,
        advice: &dyn Fn(usize) -> Message,
    ) -> Option<usize> {
        let here = self.part.get();
        if let Some(offered) = &self.offered {
            let mut offered = offered.borrow_mut();
            for part in [None, here.filter(|_| kind != Kind::Condition)] {
                let known = offered.iter().filter(|slip| slip.key == key && slip.part == part).count();
                offered.extend((known..ways).map(|way| Slip { key, way, part, kind, advice: advice(way) }));
            }
        }
        let slip = self.slip.filter(|slip| slip.key == key && (slip.part.is_none() || slip.part == here))?;
        Some(slip.way)
    }

    fn kind(&self) -> Option<Kind> {
        self.slip.map(|slip| slip.kind)
    }

    fn is_ordered(&self) -> bool {
        matches!(self.kind(), Some(Kind::Ordered | Kind::Bound))
    }

    fn spend(&self, steps: usize) -> bool {
        match self.steps_left.get().checked_sub(steps as u64) {
            Some(left) => self.steps_left.set(left),
            None => self.end(Prediction::TooLong),
        }
        self.ending.borrow().is_none()
    }

    fn end(&self, ending: Prediction) {
        self.ending.borrow_mut().get_or_insert(ending);
    }
}
