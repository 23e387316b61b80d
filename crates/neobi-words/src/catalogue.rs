//! The catalogues, parsed a file at a time.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::korean::with_particle;
use crate::{Lang, grouped};

/// The language, name and text of each file.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn find(lang: Lang, file: &str) -> Option<usize> {
    FILES.iter().position(|&(code, name, _)| code == lang.code() && name == file)
}

fn parse(index: usize) -> FluentResource {
    FluentResource::try_new(FILES[index].2.to_owned()).unwrap_or_else(|(readable, _)| readable)
}

fn bundle(index: usize) -> &'static Bundle {
    BUNDLES[index].get_or_init(|| {
        let mut bundle = Bundle::new_concurrent(FILES[index].0.parse().into_iter().collect());
        // Terminals print the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| text_of(value)));
        bundle.add_function("PARTICLE", |values, _| particle(values).into()).expect("the bundle is new");
        bundle.add_resource_overriding(parse(index));
        bundle
    })
}

fn text_of(value: &FluentValue<'_>) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(grouped(number.value)),
        FluentValue::String(text) => Some(text.to_string()),
        _ => None,
    }
}

/// `PARTICLE($word, "을")` is the word with 을 or 를.
fn particle(values: &[FluentValue<'_>]) -> Option<String> {
    with_particle(&text_of(values.first()?)?, &text_of(values.get(1)?)?)
}

/// None if the language lacks the message.
pub(crate) fn format(lang: Lang, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
    let bundle = bundle(find(lang, id.split('-').next()?)?);
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}

/// The ids in one file of the English catalogue, in its order.
pub fn ids(file: &str) -> Vec<String> {
    let id =
        |entry: &Entry<&str>| if let Entry::Message(message) = entry { Some(message.id.name.into()) } else { None };
    find(Lang::EN, file).map_or_else(Vec::new, |index| parse(index).entries().filter_map(id).collect())
}
