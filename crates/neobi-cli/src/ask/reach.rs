//! `order`, `farthest` and `spread`.

use neobi::Farthest;

use super::{Question, State, Subject, with_search};
use crate::args::Depth;
use crate::failure::Outcome;
use crate::output::{Distance, List, Report, counted, grouped, write_joined};

impl<U: Subject> Question<'_, U> {
    pub fn order(&self) -> Outcome {
        let order = with_search!(self, |search| search.order()).map_err(|error| self.subject.explain(error))?;
        self.context.answer(self.with_states(Report::new(), "order", &order), self.file)
    }

    pub fn farthest(&self) -> Outcome {
        with_search!(self, |search| {
            let Farthest { distance, states, reached, .. } =
                search.farthest().map_err(|error| self.subject.explain(error))?;
            self.report_farthest(distance, &states, reached)
        })
    }

    pub fn stop_after(&mut self, steps: Option<u64>) {
        let limits = self.max_depth.into_iter().chain(steps.map(Depth::from));
        self.max_depth = limits.reduce(|a, b| if a <= b { a } else { b });
    }

    pub fn spread(mut self, steps: Option<u64>) -> Outcome {
        self.stop_after(steps);
        let layers = with_search!(self, |search| search.layer_sizes()).map_err(|error| self.subject.explain(error))?;
        self.report_spread(&layers, steps)
    }

    pub fn report_spread(&self, layers: &[u64], steps: Option<u64>) -> Outcome {
        let reached: u64 = layers.iter().sum();
        let unreached = self.subject.state_count() - reached;
        let rest = if unreached == 0 { String::new() } else { format!(", and {} not reached", grouped(unreached)) };
        let steps = counted(steps.unwrap_or(layers.len().saturating_sub(1) as u64), ["step", "steps"]);
        let report = Report::new()
            .line(format!("{} reached after {steps}{rest}.", counted(reached, U::NOUN)))
            .key("reached", reached)
            .key("unreached", unreached)
            .layers(["step", "new"], layers)
            .scene(|| self.scene());
        self.context.answer(report, self.file)
    }

    pub fn report_farthest<C: Distance>(&self, distance: C, states: &[State<U>], reached: u64) -> Outcome {
        let (count, all) = (counted(states.len() as u64, U::NOUN), counted(reached, U::NOUN));
        let report = Report::new()
            .line(format!("Farthest: {count} at distance {}, of {all} reached.", distance.for_people()))
            .key("distance", distance)
            .metric(self.metric)
            .key("count", states.len());
        self.context.answer(self.with_states(report, "farthest", states).key("reached", reached), self.file)
    }

    /// Gives a list of states as `key`, the listing, the table and the array, and the search as the scene.
    fn with_states<'r>(&'r self, report: Report<'r>, key: &'static str, states: &'r [State<U>]) -> Report<'r> {
        let subject = self.subject;
        report
            .scene(|| self.scene())
            .key(key, List(move || states.iter().map(|&state| subject.json(state))))
            .listing(move |out| write_joined(out, states.iter().map(|&state| subject.label(state)), " "))
            .array(subject.array(states))
            .table(move |rows| {
                rows.header(subject.columns().iter().copied())?;
                states.iter().try_for_each(|&state| subject.fields(state, rows).and_then(|()| rows.end_row()))
            })
    }
}
