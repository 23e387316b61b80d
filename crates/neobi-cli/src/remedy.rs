//! What to do about an error, spelt as flags.

use neobi::read::Setting;
use neobi::text::escape;
use neobi_ask::subject::cell_form;
use neobi_ask::{Choice, Error, Part, Topic};
use neobi_words::{Message, say};

/// The error with the flags that it is about, or that get past it.
pub fn with_flags(error: &Error) -> Message {
    let cause = error.message(|settings| Message::verbatim(escape(&flags(settings))));
    let remedy = match *error {
        Error::Refused(Topic::Value(part), _) => return Message::join([Message::verbatim(flag_of(part)), cause], ": "),
        Error::Refused(Topic::Mark(part), _) => say!("command-give-mark", flag = flag_of(part)),
        Error::Refused(Topic::Wall(part, axes), _) => {
            say!("command-choose-open", flag = flag_of(part), form = cell_form(axes))
        }
        Error::Refused(Topic::NearWall, _) => say!("command-lower-radius"),
        Error::Refused(Topic::NoSource(axes), _) => say!("command-give-source", form = cell_form(axes)),
        Error::Refused(Topic::AvoidedEnd, _) => say!("command-avoid-less"),
        Error::Refused(Topic::Memory, _) => say!("command-smaller-table"),
        Error::Refused(Topic::Range, _) => say!("command-widen-range"),
        Error::Refused(Topic::DefaultRange, _) => say!("command-choose-range"),
        Error::Refused(Topic::Count, _) => say!("command-drop-count"),
        Error::Refused(Topic::Clash(first, second), _) => {
            let [first, second] = [first, second].map(|name| format!("--{name}"));
            return say!("rules-clash", first, second, cause).with_remedy(say!("rules-drop-one"));
        }
        Error::Refused(Topic::Needs(first, second), _) => {
            say!("rules-add-other", first = format!("--{first}"), second = format!("--{second}"))
        }
        Error::Search(neobi::Error::ZeroCycle) => say!("command-list-instead"),
        _ => return cause,
    };
    cause.with_remedy(remedy)
}

fn flag_of(part: Part) -> &'static str {
    match part {
        Part::Sources => "--from",
        Part::Goals => "--to",
        Part::SourcePoints => "--from-xy",
        Part::GoalPoints => "--to-xy",
        Part::Spacing => "--spacing",
        Part::Radius => "--radius",
        Part::Smooth => "--smooth",
        Part::Avoided => "--avoid",
        Part::AvoidedEdges => "--avoid-edge",
        Part::Moves => "--moves",
        Part::Sides => "--sides",
        Part::Stops => "--visit",
        Part::TurnCost => "--turn-cost",
        Part::Climb => "--max-climb",
    }
}

/// The flags, as a shell takes them.
fn flags(settings: &[Setting]) -> String {
    settings.iter().map(flag).collect::<Vec<_>>().join(" ")
}

fn flag(setting: &Setting) -> String {
    let (name, value) = match setting {
        Setting::Weighted(true) => return "--weighted".into(),
        Setting::Weighted(false) => return "--unweighted".into(),
        Setting::Directed(true) => return "--directed".into(),
        Setting::Directed(false) => return "--undirected".into(),
        Setting::Header(header) => ("header", header.name().into()),
        Setting::Sheet(sheet) => ("sheet", sheet.clone()),
        Setting::GraphFormat(format) => ("format", format.name().into()),
        Setting::GridFormat(format) => ("format", format.name().into()),
        Setting::Separator(mark) => ("separator", mark.replace('\t', "\\t")),
        Setting::Comments(are_comments) => ("comments", if *are_comments { "yes" } else { "no" }.into()),
        Setting::SourceColumn(column) => ("source-column", column.clone()),
        Setting::TargetColumn(column) => ("target-column", column.clone()),
        Setting::WeightColumn(column) => ("weight-column", column.clone()),
        Setting::Label(column) => ("label", column.clone()),
        Setting::Missing(value) => ("missing", value.clone()),
        Setting::MaxVertices(count) => ("max-vertices", count.to_string()),
        Setting::RowLabels(has_labels) => ("row-labels", if *has_labels { "yes" } else { "no" }.into()),
        Setting::Wall(value) => ("wall", value.clone()),
        Setting::Open(value) => ("open", value.clone()),
        Setting::Solid(value) => ("solid", value.clone()),
        Setting::Free(value) => ("free", value.clone()),
        Setting::Threshold(level) => ("threshold", level.to_string()),
        Setting::SourceMark(mark) => ("from-mark", mark.clone()),
        Setting::GoalMark(mark) => ("to-mark", mark.clone()),
        Setting::Source(cell) => ("from", format!("{},{}", cell.row, cell.column)),
        Setting::Goal(cell) => ("to", format!("{},{}", cell.row, cell.column)),
        other => return format!("{other:?}"),
    };
    let is_plain = !value.is_empty() && value.chars().all(|letter| letter.is_alphanumeric() || "-_.,".contains(letter));
    // Only after `=` is a leading `-` safe from being taken for a flag.
    let gap = if value.starts_with('-') { '=' } else { ' ' };
    if is_plain { format!("--{name}{gap}{value}") } else { format!("--{name}{gap}'{}'", value.replace('\'', "'\\''")) }
}
