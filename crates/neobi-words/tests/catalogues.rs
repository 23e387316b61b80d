//! Holds the catalogues to the source: no message is missing or unused, and each is given the values that it prints.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use neobi_words::{Lang, Message, say};
use regex_lite::Regex;

/// For each id, the names of its values.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !["tests", "node_modules"].iter().any(|name| path.ends_with(name)));
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The product's code, without its tests.
fn source() -> String {
    let is_code =
        |path: &PathBuf| path.extension().is_some_and(|end| ["rs", "js", "html"].iter().any(|ours| end == *ours));
    let texts = files(Path::new("..")).into_iter().filter(is_code).map(|path| fs::read_to_string(path).unwrap());
    texts.map(|text| text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()).collect()
}

fn captures(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn catalogue(lang: Lang) -> Messages {
    let mut messages = Messages::new();
    for path in files(&Path::new("locales").join(lang.code())) {
        let text = fs::read_to_string(&path).unwrap();
        let parsed = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in parsed.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            assert_eq!(id.split('-').next(), path.file_stem().unwrap().to_str(), "{id} is in {path:?}");
            let values = captures(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#, &format!("{message:?}"));
            assert!(messages.insert(id.to_owned(), values).is_none(), "{id} is twice in {path:?}");
        }
    }
    messages
}

/// What the library declares with `sentences!`.
fn library(source: &str) -> Messages {
    let block = Regex::new(r#"(?s)\nsentences! \{.*?\n    "(\w+)" (?:pub\S* )?(\w+) \{(.*?)\n    \}"#).unwrap();
    let variant = Regex::new(r#"\n        (\w+)(?: \{(.*?)\})? =>\s+"(?s:.*?)[^\\]"(;?)"#).unwrap();
    let mut messages = Messages::new();
    for block in block.captures_iter(source) {
        for variant in variant.captures_iter(&block[3]) {
            let id = format!("{}-{}-{}", &block[1], &block[2], &variant[1]);
            let fields = captures(r"(\w+): ", variant.get(2).map_or("", |fields| fields.as_str()));
            if !variant[3].is_empty() {
                messages.insert(format!("{id}-advice"), fields.clone());
            }
            messages.insert(id, fields);
        }
    }
    messages
}

/// Each `say!`, with the names that it gives.
fn calls(source: &str) -> Vec<(String, BTreeSet<String>)> {
    let (call, text) = (Regex::new(r#"say!\(\s*"([\w-]+)""#).unwrap(), Regex::new(r#"'.'|"(\\.|[^"\\])*""#).unwrap());
    let names = |rest: &str| {
        let rest = text.replace_all(&rest[..rest.floor_char_boundary(2000)], "");
        let outermost = rest.chars().scan(0, |depth, letter| {
            *depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
            (*depth >= 0).then_some(if *depth == 0 { letter } else { ' ' })
        });
        captures(r",\s*(\w+)", &outermost.collect::<String>())
    };
    call.captures_iter(source)
        .map(|found| (found[1].to_owned(), names(&source[found.get(0).unwrap().end()..])))
        .collect()
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let mut wanted = library(&source());
    assert!(wanted.contains_key("read-Cause-Truncated-advice"));
    wanted.extend(catalogue(Lang::EN));
    for lang in Lang::all().skip(1) {
        let found = catalogue(lang);
        let missing: Vec<_> = wanted.keys().filter(|id| !found.contains_key(*id)).collect();
        let unused: Vec<_> = found.keys().filter(|id| !wanted.contains_key(*id)).collect();
        assert!(missing.is_empty() && unused.is_empty(), "{lang:?} lacks {missing:?}, and has no use for {unused:?}");
        for (id, values) in &found {
            assert!(values.is_subset(&wanted[id]), "{id} in {lang:?} prints {values:?}, but has {:?}", wanted[id]);
        }
    }
}

#[test]
fn the_source_uses_every_message_and_no_other() {
    let (source, english) = (source(), catalogue(Lang::EN));
    let files: BTreeSet<_> = english.keys().map(|id| id.split('-').next().unwrap()).collect();
    let used = captures(&format!(r#""((?:{})-[\w-]+)""#, Vec::from_iter(files).join("|")), &source);
    let missing: Vec<_> = used.iter().filter(|id| !english.contains_key(*id)).collect();
    let unused: Vec<_> = english.keys().filter(|id| !used.contains(*id)).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}; unused: {unused:?}");
    for (id, given) in calls(&source) {
        assert_eq!(Some(&given), english.get(&id), "the values that {id} is given, and those that it prints");
    }
}

#[test]
fn values_are_grouped_escaped_and_exact() {
    assert_eq!(say!("common-moves", count = 1).to_string(), "1 move");
    assert_eq!(say!("common-moves", count = u64::MAX).to_string(), "18,446,744,073,709,551,615 moves");
    assert_eq!(Message::any_of(["a", "{ $b }", "\x1b[2J"]).to_string(), "a, { $b } or \\u{1b}[2J");
}

#[test]
fn the_librarys_errors_are_worded_in_each_language() {
    use neobi::read::problem::{Cause, Part};
    let error = Message::from(Cause::Expected { wanted: Part::Number, found: "셋".into() }.sentence());
    assert_eq!(error.get(Lang::EN), "expected a number, found '셋'");
    assert_eq!(error.get("ko_KR".parse().unwrap()), "숫자가 와야 할 자리에 '셋'이 있습니다");
}
