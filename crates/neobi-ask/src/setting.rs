//! A reader's settings by the names that every front end gives them.

use neobi::read::Setting;

use crate::Choice;

/// The value of a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A name, or what a cell holds.
    Text(String),
    /// A count or a level.
    Number(u64),
    /// Yes or no.
    Switch(bool),
}

/// The name of `setting`, which is that of the command's flag, and its value.
pub fn named(setting: &Setting) -> (&'static str, Value) {
    let text = |text: &str| Value::Text(text.to_owned());
    match setting {
        Setting::Header(header) => ("header", text(header.name())),
        Setting::Sheet(sheet) => ("sheet", text(sheet)),
        Setting::Weighted(is_weighted) => ("weighted", Value::Switch(*is_weighted)),
        Setting::Directed(is_directed) => ("directed", Value::Switch(*is_directed)),
        Setting::GraphFormat(format) => ("format", text(format.name())),
        Setting::GridFormat(format) => ("format", text(format.name())),
        Setting::Separator(mark) => ("separator", text(&mark.replace('\t', "\\t"))),
        Setting::Comments(are_comments) => ("comments", Value::Switch(*are_comments)),
        Setting::SourceColumn(column) => ("source-column", text(column)),
        Setting::TargetColumn(column) => ("target-column", text(column)),
        Setting::WeightColumn(column) => ("weight-column", text(column)),
        Setting::Label(column) => ("label", text(column)),
        Setting::Missing(value) => ("missing", text(value)),
        Setting::MaxVertices(count) => ("max-vertices", Value::Number(*count)),
        Setting::RowLabels(has_labels) => ("row-labels", Value::Switch(*has_labels)),
        Setting::Wall(value) => ("wall", text(value)),
        Setting::Open(value) => ("open", text(value)),
        Setting::Solid(value) => ("solid", text(value)),
        Setting::Free(value) => ("free", text(value)),
        Setting::Threshold(level) => ("threshold", Value::Number((*level).into())),
        Setting::SourceMark(mark) => ("from-mark", text(mark)),
        Setting::GoalMark(mark) => ("to-mark", text(mark)),
        Setting::Source(cell) => ("from", text(&cell.to_string())),
        Setting::Goal(cell) => ("to", text(&cell.to_string())),
        other => ("setting", text(&format!("{other:?}"))),
    }
}

/// As the command and the page take it.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Switch(is_on) => f.pad(if *is_on { "yes" } else { "no" }),
        }
    }
}
