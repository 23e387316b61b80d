//! How a colour changes with time.

use serde::Serialize;

use crate::colour::Colour;

/// The ticks at which something takes a new colour, ascending. Before the first it is not drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Timeline(Vec<(u32, Colour)>);

impl Timeline {
    pub fn since(tick: u32, colour: Colour) -> Self {
        Self(vec![(tick, colour)])
    }

    /// From `tick` on it is `colour`. Changes at later ticks are dropped.
    pub fn then(mut self, tick: u32, colour: Colour) -> Self {
        self.0.retain(|&(earlier, _)| earlier < tick);
        self.0.push((tick, colour));
        self
    }

    /// From `tick` on, if there is one, it is not drawn.
    pub fn until(self, tick: impl Into<Option<u32>>) -> Self {
        tick.into().into_iter().fold(self, |timeline, tick| timeline.then(tick, Colour::NONE))
    }

    /// The same, but not drawn before `tick`.
    pub fn hidden_before(&self, tick: u32) -> Self {
        let later = self.0.iter().copied().filter(|&(change, _)| change > tick);
        Self([(tick, self.at(tick))].into_iter().chain(later).collect())
    }

    pub fn at(&self, tick: u32) -> Colour {
        self.0.iter().rev().find(|&&(since, _)| since <= tick).map_or(Colour::NONE, |&(_, colour)| colour)
    }

    /// The timeline of text that is written on this one.
    pub fn for_text(&self) -> Self {
        Self(self.0.iter().map(|&(tick, colour)| (tick, colour.for_text())).collect())
    }

    pub fn first_at(&self, colour: Colour) -> Option<u32> {
        self.0.iter().find(|change| change.1 == colour).map(|change| change.0)
    }

    pub fn replacing(&self, old: Colour, new: Colour) -> Self {
        Self(self.0.iter().map(|&(tick, colour)| (tick, if colour == old { new } else { colour })).collect())
    }

    pub fn changes(&self) -> bool {
        self.0.len() > 1
    }
}

impl From<Colour> for Timeline {
    fn from(colour: Colour) -> Self {
        Self::since(0, colour)
    }
}
