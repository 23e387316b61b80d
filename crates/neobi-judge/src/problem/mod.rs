//! What a problem is: a typed input that can be read, solved, generated and shrunk, with a model of its solution.

mod case;
mod entry;
mod info;
mod mistake;
mod reader;

use neobi::Budget;
use neobi_view::Scene;
use neobi_words::{Message, say};

pub use case::Case;
pub use entry::Entry;
pub use info::Info;
pub use mistake::Mistake;
pub(crate) use mistake::{Sample, Variants};
pub use reader::{InputError, Strictness};
pub(crate) use reader::{Parsed, Reader};

use crate::model::{self, Slips};
use crate::random::Rng;
pub(crate) use crate::{MessageId, Solved};

/// The budget for generated inputs, which are solved side by side.
pub(crate) fn one_thread() -> Budget<'static> {
    Budget::new().threads(1)
}

/// Candidates for a smaller input, the largest reduction first.
pub(crate) type Candidates<'a, T> = Box<dyn Iterator<Item = T> + Send + 'a>;

/// One input of a problem. The type stands for the problem.
pub(crate) trait Problem: Send + Sync + Sized + 'static {
    const INFO: Info;

    /// Tiny inputs that each show one common mistake, with `/` for a line end.
    const CORNERS: &'static [&'static str];

    /// Inputs at the judge's limits, each slow in its own way.
    const LARGEST: &'static [fn(&mut Rng) -> Self];

    /// Inputs just outside the limits that right programs handle anyway, and that tell slips apart where no allowed
    /// input can. They are never held against a program.
    const PROBES: &'static [&'static str] = &[];

    /// Whether a right program may need much time or memory for the smallest input too.
    const IS_ALWAYS_LARGE: bool = false;

    fn read(reader: &mut Reader<'_>) -> Parsed<Self>;

    fn print(&self) -> String;

    /// The usual solution, written over the parts in [`model`], which gives it their slips. With none it is right.
    fn model(&self, slips: &Slips<'_>) -> String;

    /// The right output: the model with no slip, its searches made by the library. Where the library has a kernel for
    /// the whole problem, use that instead.
    fn solve(&self, budget: &Budget) -> Solved<String> {
        model::solve(&|slips| self.model(slips), budget)
    }

    /// A picture of the search.
    fn scene(&self, budget: &Budget) -> Solved<Scene>;

    /// The route, the moves or the table behind the right output.
    fn explain(&self, _budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(None)
    }

    /// What is wrong with `output`, if anything.
    fn fault(&self, expected: &str, output: &str) -> Option<Fault> {
        Fault::of_tokens(expected, output)
    }

    /// Corner cases that random inputs would miss and that are too many to write out.
    fn constructed(_rng: &mut Rng) -> Vec<Self> {
        Vec::new()
    }

    /// A random input. One that breaks the limits or raises a warning is drawn again.
    fn random(rng: &mut Rng, scale: Scale) -> Self;

    /// An input of medium size with so many routes that a search which revisits states never ends.
    fn many_routes() -> Option<Self> {
        None
    }

    /// An input as large as [`many_routes`](Self::many_routes) with hardly any, which shows whether they were the
    /// cause.
    fn few_routes() -> Option<Self> {
        None
    }

    /// A long input that leaves almost nothing to search.
    fn long_to_read(_rng: &mut Rng) -> Option<Self> {
        None
    }

    /// Simpler inputs. Those that break the limits are dropped, but every chain of steps must end.
    fn smaller(&self) -> Candidates<'_, Self>;

    /// How large the input is, in a unit of the problem's own.
    fn size(&self) -> usize {
        self.print().len()
    }
}

/// How large a random input should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Tiny,
    Small,
    Medium,
}

impl Scale {
    /// A side or a number of vertices, between a problem's limits.
    pub fn pick(self, rng: &mut Rng, least: usize, most: usize) -> usize {
        let range = match self {
            Self::Tiny => least..=least + 3,
            Self::Small => least.max(3)..=least.max(6) + 4,
            Self::Medium => 15..=50,
        };
        rng.usize(range).min(most)
    }
}

/// Why the right output is right.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// What the body shows.
    pub caption: Message,
    /// Lines that read the same in every language.
    pub body: String,
}

/// What is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It first differs from the only right output at this token, counted from 0.
    Token(usize),
    /// It breaks a rule: of the layout, or of a problem that has several right outputs.
    Rule(Message),
}

impl Fault {
    /// Compares two outputs token by token.
    pub(crate) fn of_tokens(expected: &str, output: &str) -> Option<Self> {
        let (mut expected, mut output) = (expected.split_ascii_whitespace(), output.split_ascii_whitespace());
        let pairs = std::iter::from_fn(|| Some((expected.next(), output.next())).filter(|pair| *pair != (None, None)));
        pairs.enumerate().find(|(_, (wanted, found))| wanted != found).map(|(index, _)| Self::Token(index))
    }

    /// Compares the number of tokens on each line of two outputs. Blank lines at the end do not count.
    pub(crate) fn of_layout(expected: &str, output: &str) -> Option<Self> {
        let count = |line: &str| line.split_ascii_whitespace().count();
        let mut pairs = expected.lines().map(count).zip(output.lines().map(count)).enumerate();
        let (index, (wanted, found)) = pairs.find(|(_, (wanted, found))| wanted != found)?;
        Some(Self::Rule(say!("judge-wrong-layout", line = index + 1, wanted, found)))
    }

    /// Compares two outputs line by line, and within a line token by token.
    pub(crate) fn of_lines(expected: &str, output: &str) -> Option<Self> {
        Self::of_tokens(expected, output).or_else(|| Self::of_layout(expected, output))
    }
}
