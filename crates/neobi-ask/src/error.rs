//! Why a question has no answer. No message names a flag or keyword: a front end adds those, by the [`Topic`].

use neobi::read::{ReadError, Setting};
use neobi_words::Message;

/// Why a question has no answer.
#[derive(Clone, Debug)]
pub enum Error {
    /// An input could not be read.
    Read(ReadError),
    /// A search failed, or a budget ran out.
    Search(neobi::Error),
    /// The question makes no sense for its subject.
    Refused(Topic, Message),
}

/// What a refusal is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The message says it all.
    Other,
    /// The value that was given for this part is wrong.
    Value(Part),
    /// No cell holds the mark that was given for this end.
    Mark(Part),
    /// This end is a wall, in a grid with these axes.
    Wall(Part, &'static [&'static str]),
    /// The radius has closed an end.
    NearWall,
    /// Nothing says where to start, in a grid with these axes.
    NoSource(&'static [&'static str]),
    /// An end is a vertex that is avoided.
    AvoidedEnd,
    /// The result would not fit in the memory limit.
    Memory,
    /// An end is outside the range of numbers.
    Range,
    /// The answer is another beyond the default range of numbers.
    DefaultRange,
    /// Sequences of moves cannot be counted.
    Count,
    /// Two settings have no meaning together. Their names are lower-case words joined by `-`.
    Clash(&'static str, &'static str),
    /// The first setting has a meaning only with the second.
    Needs(&'static str, &'static str),
}

/// A part of a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Part {
    Sources,
    Goals,
    SourcePoints,
    GoalPoints,
    Spacing,
    Radius,
    Smooth,
    Avoided,
    AvoidedEdges,
    Moves,
    Sides,
    TurnCost,
    Climb,
    MaxDepth,
}

impl Part {
    /// The name of the setting that gives it, which is that of the command's flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sources => "from",
            Self::Goals => "to",
            Self::SourcePoints => "from-xy",
            Self::GoalPoints => "to-xy",
            Self::Spacing => "spacing",
            Self::Radius => "radius",
            Self::Smooth => "smooth",
            Self::Avoided => "avoid",
            Self::AvoidedEdges => "avoid-edge",
            Self::Moves => "moves",
            Self::Sides => "sides",
            Self::TurnCost => "turn-cost",
            Self::Climb => "max-climb",
            Self::MaxDepth => "max-depth",
        }
    }
}

impl Error {
    /// What went wrong. `spell` words the settings with which an input could be read.
    pub fn message(&self, spell: impl Fn(&[Setting]) -> Message) -> Message {
        match self {
            Self::Read(error) => Message::of_read_error(error, spell),
            Self::Search(error) => error.sentence().into(),
            Self::Refused(_, cause) => cause.clone(),
        }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message(|settings| Message::verbatim(format_args!("{settings:?}"))).fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl From<neobi::Error> for Error {
    fn from(error: neobi::Error) -> Self {
        Self::Search(error)
    }
}

impl From<neobi::Limit> for Error {
    fn from(limit: neobi::Limit) -> Self {
        Self::Search(limit.into())
    }
}

impl From<Message> for Error {
    fn from(cause: Message) -> Self {
        Self::Refused(Topic::Other, cause)
    }
}

macro_rules! refusals {
    ($($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Message::from(error.sentence()).into()
            }
        }
    )*};
}

refusals!(neobi::graph::GraphError, neobi::grid::GridError, neobi::puzzle::PuzzleError);
