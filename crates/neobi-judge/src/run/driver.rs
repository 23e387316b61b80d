//! Wraps a `solution` function in a program that reads its arguments, one JSON value a line, and prints its result.
//!
//! The result follows a marker, because such functions may print anything.

use super::Language;
use super::java::Outline;
use crate::problem::Parameter;

const MARKER: &str = "\n--neobi result--\n";

/// The source of a driver for the function in `Main.*`, or where `outline` says for Java, if the language has one.
pub(super) fn source(language: Language, parameters: &[Parameter], outline: &Outline) -> Option<String> {
    let template = match language {
        Language::Cpp => include_str!("drivers/driver.cpp"),
        Language::Java => include_str!("drivers/NeobiDriver.java"),
        Language::Python => include_str!("drivers/driver.py"),
        Language::JavaScript => include_str!("drivers/driver.cjs"),
        Language::C | Language::Kotlin | Language::Go | Language::Rust => return None,
    };
    let readers = parameters.iter().map(|parameter| match parameter {
        Parameter::Integer => "neobiInteger()",
        Parameter::Table => "neobiTable()",
    });
    let header = outline.prefix.strip_suffix('.').map(|name| format!("package {name};\n")).unwrap_or_default();
    let body = template.replace("NEOBI_ARGUMENTS", &readers.collect::<Vec<_>>().join(", "));
    let body = body.replace("NEOBI_CLASS", outline.solution_class.as_deref().unwrap_or_default());
    Some(header + &body.replace("NEOBI_MARKER", &MARKER.escape_default().to_string()))
}

/// The function's result, out of all that its driver printed.
pub(super) fn result(output: &str) -> String {
    let output = output.replace("\r\n", "\n");
    output.rsplit_once(MARKER).map_or(output.as_str(), |(_, result)| result).to_owned()
}
