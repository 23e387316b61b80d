//! A reader's settings, spelt as keywords.

use neobi::read::{Header, Setting};

/// A keyword that comes several times takes a list.
pub fn keywords(settings: &[Setting]) -> String {
    let pairs: Vec<_> = settings.iter().map(keyword).collect();
    let argument = |same: &[(&str, String)]| match same {
        [(keyword, value)] => format!("{keyword}={value}"),
        _ => format!("{}=[{}]", same[0].0, same.iter().map(|pair| &*pair.1).collect::<Vec<_>>().join(", ")),
    };
    pairs.chunk_by(|one, next| one.0 == next.0).map(argument).collect::<Vec<_>>().join(", ")
}

fn keyword(setting: &Setting) -> (&'static str, String) {
    let text = |text: &str| format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"));
    let flag = |is_on: bool| if is_on { "True" } else { "False" }.to_owned();
    match setting {
        Setting::Weighted(is_on) => ("weighted", flag(*is_on)),
        Setting::Directed(is_on) => ("directed", flag(*is_on)),
        Setting::Header(Header::Names) => ("header", text("names")),
        Setting::Header(Header::Counts) => ("header", text("counts")),
        Setting::Header(Header::None) => ("header", text("none")),
        Setting::Sheet(sheet) => ("sheet", text(sheet)),
        Setting::GraphFormat(format) => ("format", text(format.name())),
        Setting::GridFormat(format) => ("format", text(format.name())),
        Setting::Separator(mark) => ("separator", text(mark)),
        Setting::SourceColumn(column) => ("source_column", text(column)),
        Setting::TargetColumn(column) => ("target_column", text(column)),
        Setting::WeightColumn(column) => ("weight_column", text(column)),
        Setting::Label(column) => ("label", text(column)),
        Setting::Comments(is_on) => ("comments", flag(*is_on)),
        Setting::Missing(value) => ("missing", text(value)),
        Setting::MaxVertices(count) => ("max_vertices", count.to_string()),
        Setting::RowLabels(is_on) => ("row_labels", flag(*is_on)),
        Setting::Wall(value) => ("wall", text(value)),
        Setting::Open(value) => ("open", text(value)),
        Setting::Solid(value) => ("solid", text(value)),
        Setting::Free(value) => ("free", text(value)),
        Setting::Threshold(level) => ("threshold", level.to_string()),
        Setting::SourceMark(mark) | Setting::GoalMark(mark) => ("marks", text(mark)),
        other => ("setting", format!("{other:?}")),
    }
}
