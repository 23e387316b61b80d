//! An input with its type erased, so that the rest of the crate is compiled once.

use std::fmt;
use std::sync::Arc;

use neobi::Budget;
use neobi_view::Scene;

use super::{Candidates, Explanation, Fault, Problem, Reader, Strictness};
use crate::Solved;
use crate::model::{self, Habit, Modelled, Slip, Slips};

/// One input of some problem.
#[derive(Clone)]
pub struct Case(Arc<dyn Input>);

trait Input: Send + Sync {
    fn text(&self) -> String;
    fn answer(&self, budget: &Budget) -> Solved<String>;
    fn explanation(&self, budget: &Budget) -> Solved<Option<Explanation>>;
    fn modelled(&self, slips: &Slips<'_>) -> String;
    fn picture(&self, budget: &Budget) -> Solved<Scene>;
    fn fault_of(&self, expected: &str, output: &str) -> Option<Fault>;
    fn candidates(&self) -> Candidates<'_, Case>;
    fn input_size(&self) -> usize;
    fn is_allowed(&self) -> bool;
}

impl<P: Problem> Input for P {
    fn text(&self) -> String {
        self.print()
    }

    fn answer(&self, budget: &Budget) -> Solved<String> {
        self.solve(budget)
    }

    fn explanation(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.explain(budget)
    }

    fn modelled(&self, slips: &Slips<'_>) -> String {
        self.model(slips)
    }

    fn picture(&self, budget: &Budget) -> Solved<Scene> {
        self.scene(budget)
    }

    fn fault_of(&self, expected: &str, output: &str) -> Option<Fault> {
        self.fault(expected, output).or_else(|| Fault::of_layout(expected, output))
    }

    fn candidates(&self) -> Candidates<'_, Case> {
        Box::new(self.smaller().map(Case::new))
    }

    fn input_size(&self) -> usize {
        self.size()
    }

    fn is_allowed(&self) -> bool {
        let text = self.print();
        let mut reader = Reader::new(&text, Strictness::Strict);
        P::read(&mut reader).is_ok() && reader.finish().is_ok_and(|warnings| warnings.is_empty())
    }
}

impl Case {
    pub(super) fn new(input: impl Problem) -> Self {
        Self(Arc::new(input))
    }

    /// The input as the judge would give it.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// A right output.
    pub fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.answer(budget)
    }

    /// The route, the moves or the table behind the right output, where there is one.
    pub fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.0.explanation(budget)
    }

    /// What is wrong with `output`, given what [`solve`](Self::solve) printed.
    pub fn fault(&self, expected: &str, output: &str) -> Option<Fault> {
        self.0.fault_of(expected, output)
    }

    /// Whether the statement allows this input: it keeps to the limits and raises no warning.
    pub fn is_allowed(&self) -> bool {
        self.0.is_allowed()
    }

    /// The inputs one step of shrinking away, allowed or not.
    pub(crate) fn smaller(&self) -> impl Iterator<Item = Self> + Send {
        self.0.candidates()
    }

    pub(crate) fn scene(&self, budget: &Budget) -> Solved<Scene> {
        self.0.picture(budget)
    }

    pub(crate) fn model(&self, slips: &Slips<'_>) -> String {
        self.0.modelled(slips)
    }

    /// What a program with `slip` and `habits` does, if that takes at most `max_steps` to find out.
    pub(crate) fn predict(&self, slip: Option<&Slip>, habits: &[Habit], max_steps: u64) -> Modelled {
        model::run(&|slips| self.model(slips), slip, habits, max_steps)
    }

    pub(crate) fn size(&self) -> usize {
        self.0.input_size()
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(formatter)
    }
}
