//! Rules that add state to a cell, as a user names them: by what a file's cells hold.

use std::sync::Arc;

use neobi::grid::{Cell, Facing, Grid, Landmark, Moves, RuleError, RuleSearch, Rules};
use neobi::read::grid::{GridFile, GridReader};
use neobi_words::{Message, say};

use super::{Coordinates, GivenEnd, GridSubject, Movement};
use crate::{Choice, Error, Part, Query, Subject, Topic};

/// The rules for a grid file. Each is described at the method of [`Rules`] that has its name.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the library has the documentation")]
pub struct GivenRules {
    pub breaks: u32,
    /// Whether a lower-case letter is a key, and its capital a door.
    pub keys: bool,
    /// What the stops hold. `a-z` stands for each letter of that range.
    pub visit: Vec<String>,
    pub turn_cost: Option<f64>,
    pub facing: Option<Facing>,
    pub slide: bool,
    /// The file's numbers are then heights.
    pub max_climb: Option<f64>,
    /// What the cells of each set hold.
    pub portal: Vec<String>,
    pub hazard: Vec<String>,
}

/// What is said of the ends, which decides whether a letter marks one or is a door.
#[derive(Clone, Copy, Default)]
pub struct EndMarks<'a> {
    /// The marks that the user gave for either end.
    pub given: &'a [String],
    /// Whether the sources are known without `S`, and whether the goals are without `E` and `G`.
    pub are_spare: [bool; 2],
}

impl Choice for Facing {
    const ALL: &'static [(&'static str, Self)] =
        &[("up", Self::Up), ("down", Self::Down), ("left", Self::Left), ("right", Self::Right)];
}

/// The letters of a range such as `a-f`, or else the mark itself.
fn spelt_out(mark: &str) -> Vec<String> {
    match *mark.as_bytes() {
        [first @ b'a'..=b'z', b'-', last @ b'a'..=b'z'] | [first @ b'A'..=b'Z', b'-', last @ b'A'..=b'Z']
            if first <= last =>
        {
            (first..=last).map(|letter| char::from(letter).into()).collect()
        }
        _ => vec![mark.to_owned()],
    }
}

impl GivenRules {
    /// A reader to which the cells that the rules name are open.
    pub fn reader(&self, reader: GridReader) -> GridReader {
        let reader = reader.keys(self.keys).heights(self.max_climb.is_some());
        self.marks().fold(reader, |reader, mark| reader.landmark(&mark))
    }

    fn marks(&self) -> impl Iterator<Item = String> {
        self.visit.iter().flat_map(|mark| spelt_out(mark)).chain(self.portal.iter().chain(&self.hazard).cloned())
    }

    /// The rules on the cells of `file`, which [`reader`](Self::reader) read. A rule whose mark no cell holds is
    /// refused, since the answer would be that of a grid without the rule.
    pub fn place(&self, file: &GridFile, ends: EndMarks<'_>, note: &mut dyn FnMut(Message)) -> Result<Rules, Error> {
        if file.grid().is_by_value() && (self.keys || self.max_climb.is_some()) {
            let topic = Topic::Clash(if self.keys { "keys" } else { "max-climb" }, "by-value");
            return Err(Error::Refused(topic, say!("rules-equal-values")));
        }
        let mut rules = Rules::new().breaks(self.breaks);
        rules = self.turn_cost.into_iter().fold(rules, Rules::turn_cost);
        rules = self.facing.into_iter().fold(rules, Rules::facing);
        rules = if self.slide { rules.slide() } else { rules };
        if let Some(limit) = self.max_climb {
            let heights = file.numbers();
            if heights.iter().all(|height| height.is_nan()) {
                return Err(Error::Refused(Topic::Value(Part::Climb), say!("rules-no-heights")));
            } else if file.grid().has_costs() {
                return Err(Error::Refused(Topic::Clash("max-climb", "weighted"), say!("rules-heights-and-costs")));
            }
            rules = rules.max_climb(limit, heights);
        }
        let holding = |mark: &String, values: Vec<String>| {
            let cells = Vec::from_iter(values.iter().flat_map(|value| file.cells_holding(value)));
            if cells.is_empty() {
                let absent = say!("ask-no-mark", mark = Message::quoted(mark));
                return Err(Error::from(absent.with_remedy(say!("rules-check-mark"))));
            }
            Ok(cells)
        };
        for mark in &self.visit {
            rules = rules.visit(holding(mark, spelt_out(mark))?);
        }
        for mark in &self.portal {
            rules = rules.portal(holding(mark, vec![mark.clone()])?);
        }
        for mark in &self.hazard {
            rules = rules.hazard(holding(mark, vec![mark.clone()])?);
        }
        rules = if self.keys { self.place_keys(file, ends, rules, note)? } else { rules };
        // The search then stops as if a budget had run out, which no setting would mend.
        if rules.landmarks().iter().filter(|at| at.1 == Landmark::Stop).count() + 26 * usize::from(self.keys)
            > Rules::MAX_TRACKED
        {
            note(say!("rules-most-tracked", limit = Rules::MAX_TRACKED));
        }
        Ok(rules)
    }

    fn place_keys(
        &self,
        file: &GridFile,
        ends: EndMarks<'_>,
        mut rules: Rules,
        note: &mut dyn FnMut(Message),
    ) -> Result<Rules, Error> {
        let holding = |letter: char| {
            let text = letter.to_string();
            let is_taken = ends.given.iter().chain(&self.portal).chain(&self.hazard).any(|mark| *mark == text);
            let cells = if is_taken { Vec::new() } else { file.cells_holding(&text) };
            Vec::from_iter(cells.into_iter().filter(|&cell| file.grid().is_open(cell)))
        };
        let (count_before, mut keyless) = (rules.landmarks().len(), Vec::new());
        for name in 'a'..='z' {
            let (keys, capital) = (holding(name), name.to_ascii_uppercase());
            let is_door = match capital {
                'S' => ends.are_spare[0] && !keys.is_empty(),
                'E' | 'G' => ends.are_spare[1] && !keys.is_empty(),
                _ => true,
            };
            let doors = if is_door { holding(capital) } else { Vec::new() };
            keyless.extend((keys.is_empty() && !doors.is_empty()).then(|| Message::verbatim(capital)));
            rules = rules.key(name, keys).door(name, doors);
        }
        if rules.landmarks().len() == count_before {
            return Err(say!("rules-no-letters").with_remedy(say!("rules-check-letters")).into());
        } else if !keyless.is_empty() {
            note(say!("rules-no-key", doors = Message::join(keyless, ", ")));
        }
        Ok(rules)
    }

    /// As [`Query::of_grid_file`], under these rules. A path with stops needs no goal.
    pub fn query(
        &self,
        file: GridFile,
        movement: Movement,
        weighted: Option<bool>,
        (mut sources, mut goals): (GivenEnd<'_>, Option<GivenEnd<'_>>),
        mut note: impl FnMut(Message),
    ) -> Result<Query, Error> {
        let is_given = |end: GivenEnd<'_>| !end.is_empty();
        let given = [sources.marks, goals.unwrap_or_default().marks].concat();
        // A file with a start mark of its own does not follow the usual marks.
        let needs_no_goal = goals.is_none() || !self.visit.is_empty();
        let has_own_marks = needs_no_goal && sources.marks.iter().any(|mark| mark != "S");
        let are_spare = [is_given(sources), goals.is_some_and(is_given) || has_own_marks];
        let rules = self.place(&file, EndMarks { given: &given, are_spare }, &mut note)?;

        let is_door =
            |cell: &Cell| rules.landmarks().iter().any(|at| matches!(at, (at, Landmark::Door(_)) if at == cell));
        let top_left = [Coordinates::new(Cell::new(0, 0), file.grid().shape()).to_string()];
        if !self.visit.is_empty()
            && goals.is_some_and(|goals| !is_given(goals))
            && file.goal_marks().iter().all(is_door)
        {
            if !is_given(sources) && file.source_marks().is_empty() {
                let source = say!("ask-end", what = say!("ask-top-left"), cell = top_left[0].clone(), others = 0);
                note(say!("ask-going-from", source));
                sources.cells = &top_left;
            }
            note(say!("rules-ends-at-last-stop"));
            goals = None;
        }
        Query::of_grid_file(file, movement, weighted, (sources, goals), note)?.with_rules(rules)
    }
}

impl GridSubject {
    /// The same grid under `rules`, if they have a meaning on it.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        drop(RuleSearch::new(&self.grid, &rules, []).map_err(|error| refusal(&error, &self.grid))?);
        Ok(Self { rules: (rules != Rules::new()).then(|| Arc::new(rules)), ..self })
    }
}

impl Query {
    /// The same query of a grid, under `rules`. Its costs count, if it has any.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        let Subject::Grid(grid) = self.subject else { return Err(say!("ask-other-subject").into()) };
        let subject = Subject::Grid(grid.with_rules(rules)?);
        Ok(Self { metric: subject.metric(None), subject, ..self })
    }
}

fn refusal(error: &RuleError, grid: &Grid) -> Error {
    let topic = match error {
        RuleError::SlideAndBreaks => Topic::Clash("slide", "breaks"),
        RuleError::SlideAndCosts if grid.moves() == Moves::Octile => Topic::Clash("slide", "moves"),
        RuleError::SlideAndCosts if grid.has_costs() => Topic::Clash("slide", "weighted"),
        RuleError::SlideAndCosts | RuleError::PortalAndSpacing if grid.origin().is_some() => {
            let cause = Message::from(error.sentence());
            return cause.with_remedy(say!("rules-use-the-image")).into();
        }
        RuleError::SlideAndCosts if grid.spacing().is_some() => Topic::Clash("slide", "spacing"),
        RuleError::SlideAndCosts => Topic::Clash("slide", "step-cost"),
        RuleError::BreaksAndValues => Topic::Clash("breaks", "by-value"),
        RuleError::BreaksAndRadius => Topic::Clash("breaks", "radius"),
        RuleError::PortalAndSpacing => Topic::Clash("portal", "spacing"),
        RuleError::SlideAndKnight => Topic::Clash("slide", "moves"),
        RuleError::TurnsAndMoves { .. } => Topic::Clash("turn-cost", "moves"),
        RuleError::FacingWithoutTurns => Topic::Needs("facing", "turn-cost"),
        RuleError::TurnCost { .. } => Topic::Value(Part::TurnCost),
        RuleError::Climb { .. } => Topic::Value(Part::Climb),
        _ => Topic::Other,
    };
    Error::Refused(topic, error.sentence().into())
}
