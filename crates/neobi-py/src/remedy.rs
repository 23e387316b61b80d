//! A reader's settings, spelt as keywords.

use neobi::read::Setting;
use neobi_ask::setting::{self, Value};

/// A keyword that comes several times takes a list.
pub fn keywords(settings: &[Setting]) -> String {
    let pairs: Vec<_> = settings.iter().map(keyword).collect();
    let argument = |same: &[(String, String)]| match same {
        [(keyword, value)] => format!("{keyword}={value}"),
        _ => format!("{}=[{}]", same[0].0, same.iter().map(|pair| &*pair.1).collect::<Vec<_>>().join(", ")),
    };
    pairs.chunk_by(|one, next| one.0 == next.0).map(argument).collect::<Vec<_>>().join(", ")
}

fn keyword(setting: &Setting) -> (String, String) {
    let (name, value) = setting::named(setting);
    let literal = match value {
        Value::Text(text) => format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'")),
        Value::Number(number) => number.to_string(),
        Value::Switch(is_on) => if is_on { "True" } else { "False" }.to_owned(),
    };
    (if name.ends_with("-mark") { "marks".to_owned() } else { name.replace('-', "_") }, literal)
}
