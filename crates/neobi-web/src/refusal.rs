//! An error in terms of the page's controls. A reader's question comes with its choices, which the page makes buttons.

use neobi::read::Setting;
use neobi::read::problem::Cause;
use neobi_ask::{Error, Topic, setting};
use neobi_words::{Lang, Message, say};
use serde_json::json;

use crate::Reply;

pub fn reply(error: &Error, lang: Lang) -> Reply {
    let (cause, readings) = match error {
        Error::Read(error) => (Some(error.kind()), error.readings()),
        _ => (None, &[][..]),
    };
    let is_too_large = matches!(cause, Some(Cause::OutOfMemory))
        || matches!(error, Error::Search(neobi::Error::Stopped(_)) | Error::Refused(Topic::Memory, _));
    let (status, message) = if is_too_large { (422, say!("web-too-much-work")) } else { (400, with_controls(error)) };
    let choices = readings.iter().filter_map(|settings| settings.iter().map(choice).collect::<Option<Vec<_>>>());
    let body = json!({
        "message": message.get(lang),
        "choices": choices.collect::<Vec<_>>(),
        "has_unknown_cell": matches!(cause, Some(Cause::NoMeaning { .. } | Cause::NotCost { .. })),
    });
    Reply { status, kind: "application/json", body: body.to_string().into() }
}

/// A setting as the page keeps it. The limit on vertices is not the user's to raise.
fn choice(setting: &Setting) -> Option<(&'static str, String)> {
    let (name, value) = setting::named(setting);
    (!matches!(setting, Setting::MaxVertices(_))).then(|| (name, value.to_string()))
}

fn with_controls(error: &Error) -> Message {
    let (topic, cause) = match error {
        Error::Read(error) => {
            let advice = error.kind().advice().map(Message::from);
            let message = advice.into_iter().fold(Message::from(error.kind().sentence()), Message::with_remedy);
            return message.at(error.name(), error.line(), error.column());
        }
        Error::Search(error) => return error.sentence().into(),
        Error::Refused(topic, cause) => (*topic, cause.clone()),
    };
    match topic {
        Topic::Value(part) => Message::join(control(part.name()).into_iter().chain([cause]), ": "),
        Topic::Wall(..) | Topic::NoSource(_) | Topic::Mark(_) => cause.with_remedy(say!("web-place-ends")),
        Topic::Clash(first, second) => {
            let controls = Message::all_of([first, second].into_iter().filter_map(control));
            cause.with_remedy(say!("web-change-one", controls))
        }
        Topic::Needs(_, second) => cause.with_remedy(say!("web-set", control = control(second).unwrap_or_default())),
        _ => cause,
    }
}

/// The label of the control for a setting, in quotes.
fn control(name: &str) -> Option<Message> {
    let label = match name {
        "from" => say!("playground-from"),
        "to" => say!("playground-to"),
        "avoid" => say!("playground-avoid"),
        "moves" => say!("playground-moves"),
        "sides" => say!("playground-sides"),
        "weighted" => say!("playground-costs"),
        "breaks" => say!("playground-breaks"),
        "turn-cost" => say!("playground-turn-cost"),
        "slide" => say!("playground-slide"),
        "max-climb" => say!("playground-max-climb"),
        "max-depth" => say!("playground-max-depth"),
        _ => return None,
    };
    Some(say!("web-control", label))
}
