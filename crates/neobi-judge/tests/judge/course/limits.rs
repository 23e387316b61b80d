//! Holds each stated limit to the checker. A sample is changed so that one value stands at its bound, which the checker
//! must allow, and then one beyond it, which the checker must refuse.

use std::ops::Range;

use neobi_judge::course::{Lesson, Part, lessons};
use neobi_judge::run::Language;
use neobi_judge::{Strictness, catalog};
use neobi_words::Lang;
use serde_json::Value;

use super::formula::{Bound, Scope, bounds, evaluate};

/// A number in a sample.
struct Spot {
    name: String,
    line: usize,
    bytes: Range<usize>,
    scope: Scope,
}

/// Finds the numbers of a sample by the lesson's description of the input.
struct Walk<'a> {
    lines: Vec<&'a str>,
    line: usize,
    scope: Scope,
    spots: Vec<Spot>,
}

impl Walk<'_> {
    fn parts(&mut self, parts: &[Part]) {
        let Some((part, rest)) = parts.split_first() else { return };
        match part {
            Part::Numbers(names) => self.line(names),
            Part::List { count, fields, .. } => (0..evaluate(count, &self.scope)).for_each(|_| self.line(fields)),
            Part::Grid { name, sides, is_text } => {
                let mut sides: Vec<_> = sides.iter().map(|side| evaluate(side, &self.scope) as usize).collect();
                let cells = vec![format!("{name}[i][j]"); sides.pop().unwrap()];
                for _ in 0..sides.iter().product() {
                    if *is_text {
                        assert_eq!(self.lines[self.line].len(), cells.len());
                        self.line += 1;
                    } else {
                        self.line(&cells);
                    }
                }
            }
            Part::Repeat(count) => return (0..evaluate(count, &self.scope)).for_each(|_| self.parts(rest)),
            Part::RepeatUntilZeros => {
                while self.lines[self.line].split(' ').any(|word| word != "0") {
                    self.parts(rest);
                }
                return self.line += 1;
            }
        }
        self.parts(rest);
    }

    fn line(&mut self, names: &[String]) {
        let text = self.lines[self.line];
        if let (Ok(Value::Array(items)), [name]) = (serde_json::from_str(text), names) {
            self.scope.insert(format!("len({name})"), items.len() as i64);
            if let Some(row) = items[0].as_array() {
                self.scope.insert(format!("len({name}[0])"), row.len() as i64);
                self.spot(format!("{name}[i][j]"), 2..2 + row[0].to_string().len());
            }
        } else {
            assert_eq!(text.split(' ').count(), names.len(), "{text:?} should hold {names:?}");
            let mut start = 0;
            for (name, word) in names.iter().zip(text.split(' ')) {
                self.scope.extend(word.parse().map(|value| (name.clone(), value)));
                self.spot(name.clone(), start..start + word.len());
                start += word.len() + 1;
            }
        }
        self.line += 1;
    }

    fn spot(&mut self, name: String, bytes: Range<usize>) {
        self.spots.push(Spot { name, line: self.line, bytes, scope: self.scope.clone() });
    }
}

/// For each way of giving the subject the value `beyond` steps outside its bound, whether the checker allows that.
fn verdicts(lesson: &Lesson, bound: &Bound, beyond: i64) -> Vec<bool> {
    let value = |scope: &Scope| evaluate(&bound.formula, scope) + bound.offset + beyond * bound.outward;
    let error = |lines: &[String]| lesson.entry.read(&(lines.join("\n") + "\n"), Strictness::Strict).err();
    let mut verdicts = Vec::new();
    for sample in &lesson.facts.samples {
        let mut walk = Walk { lines: sample.input.lines().collect(), line: 0, scope: Scope::new(), spots: Vec::new() };
        walk.parts(&lesson.facts.input);
        assert_eq!(walk.line, walk.lines.len(), "{sample:?} is longer than its description");
        for spot in walk.spots.iter().filter(|spot| spot.name == bound.subject) {
            let (mut lines, value) = (Vec::from_iter(sample.input.lines().map(String::from)), value(&spot.scope));
            lines[spot.line].replace_range(spot.bytes.clone(), &value.to_string());
            let ends_input = value == 0 && lesson.facts.input.contains(&Part::RepeatUntilZeros);
            // A changed count no longer fits what follows, so that is cut off, and an error after the number is ignored.
            lines.truncate(spot.line + 1);
            let place = (spot.line + 1, spot.bytes.start + 1);
            verdicts.push(!ends_input && error(&lines).is_none_or(|error| (error.line, error.column) > place));
        }
        if let Some(list) = bound.subject.strip_prefix("len(") {
            let name = Part::Numbers(vec![list.split(['[', ')']).next().unwrap().into()]);
            let line = lesson.facts.input.iter().position(|part| *part == name).unwrap();
            let arguments: Vec<Value> = walk.lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect();
            let length = value(&walk.scope).max(0) as usize;
            for changed in resized(&arguments, line, list.contains('['), length) {
                verdicts.push(error(&Vec::from_iter(changed.iter().map(Value::to_string))).is_none());
            }
        }
    }
    verdicts
}

/// Several guesses at valid arguments in which the list on `line`, or each of its items, has this length.
fn resized(arguments: &[Value], line: usize, of_items: bool, length: usize) -> Vec<Vec<Value>> {
    let items = arguments[line].as_array().unwrap();
    let with = |list: Vec<Value>| [&arguments[..line], &[list.into()], &arguments[line + 1..]].concat();
    let extended = |items: &[Value], more: &dyn Fn(usize) -> Value| -> Vec<Value> {
        (0..length).map(|index| items.get(index).cloned().unwrap_or_else(|| more(index))).collect()
    };
    let width = cells(&items[0]).len();
    let mut guesses = Vec::new();
    let mut fillers: Vec<_> = items.iter().flat_map(cells).collect();
    fillers.sort_by_key(Value::to_string);
    fillers.dedup();
    for filler in fillers {
        let widened = |item: &Value| like(item, extended(&cells(item), &|_| filler.clone()));
        let filled = |width| like(&items[0], vec![filler.clone(); width]);
        let wide: Vec<_> = items.iter().map(widened).collect();
        if of_items {
            // Words that are arguments of their own must keep the length of those in the list.
            guesses.push(
                with(wide).iter().map(|word| if word.is_string() { widened(word) } else { word.clone() }).collect(),
            );
        } else {
            guesses.push(with(extended(items, &|_| filled(width))));
            if width == items.len() && items[0].is_array() && length <= 1000 {
                guesses.push(with(extended(&wide, &|_| filled(length))));
            }
        }
    }
    if !of_items {
        guesses.push(with(extended(items, &|_| items[0].clone())));
        if let Some(word) = items[0].as_str() {
            // Different words of letters or of digits, counting down from the last.
            let (last, base) = if word.starts_with(char::is_alphabetic) { (b'z', 26) } else { (b'9', 10) };
            let letter = |index: usize, place| char::from(last - (index / usize::pow(base, place) % base) as u8);
            let new = |index| String::from_iter((0..width as u32).map(|place| letter(index, place))).into();
            guesses.push(with(extended(items, &new)));
        }
    }
    guesses
}

/// The items of a list, or the letters of a string.
fn cells(item: &Value) -> Vec<Value> {
    match item.as_str() {
        Some(text) => text.chars().map(|letter| letter.to_string().into()).collect(),
        None => item.as_array().unwrap().clone(),
    }
}

fn like(item: &Value, cells: Vec<Value>) -> Value {
    if item.is_string() { String::from_iter(cells.iter().filter_map(Value::as_str)).into() } else { cells.into() }
}

/// A stated range that is too wide fails at its bound, and one that is too narrow fails beyond it.
#[test]
fn the_checker_allows_each_stated_bound_and_nothing_beyond() {
    let mut faults = Vec::new();
    for lesson in lessons() {
        assert!(!lesson.facts.limits.is_empty(), "{}", lesson.facts.id);
        for bound in lesson.facts.limits.iter().flat_map(|limit| bounds(limit)) {
            let [at, beyond] = [0, 1].map(|beyond| verdicts(lesson, &bound, beyond).contains(&true));
            if !at || beyond {
                faults.push(format!("{}: {bound:?} is allowed: {at}; one beyond: {beyond}", lesson.facts.id));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Limits on how many cells of a kind there are stand in the prose, where each follows these words.
#[test]
fn the_checker_holds_the_counts_that_the_prose_states() {
    for (problem, words, outward, side, [counted, other]) in [
        ("14502", "There are from ", -1, 8i64, ["2", "0"]),
        ("14502", " to ", 1, 8, ["2", "0"]),
        ("2573", "at most ", 1, 110, ["1", "0"]),
    ] {
        let lesson = Lesson::of(catalog::find(problem).unwrap());
        let prose = lesson.statement(Lang::EN).input.paragraphs.concat();
        let stated = evaluate(prose.split_once(words).unwrap().1.split(' ').next().unwrap(), &Scope::new());
        let is_allowed = |count: i64| {
            // The counted cells fill the rows inside the rim.
            let inside = 1..side - 1;
            let is_counted = |r, c| inside.contains(&r) && inside.contains(&c) && (r - 1) * (side - 2) + c <= count;
            let row = |r| Vec::from_iter((0..side).map(|c| if is_counted(r, c) { counted } else { other })).join(" ");
            let text = format!("{side} {side}\n{}\n", Vec::from_iter((0..side).map(row)).join("\n"));
            lesson.entry.read(&text, Strictness::Strict).is_ok()
        };
        assert!(is_allowed(stated) && !is_allowed(stated + outward), "{problem}: {words}{stated}");
    }
}

#[test]
fn a_problems_exceptions_replace_the_usual_allowance() {
    let of = |problem, language| {
        let limits = catalog::find(problem).unwrap().info.allowance(language);
        (limits.time.as_millis(), limits.memory >> 20)
    };
    assert_eq!([of("2667", Language::Python), of("1261", Language::Python)], [(7000, 320), (1500, 320)]);
    assert_eq!([of("1525", Language::Kotlin), of("1525", Language::Python)], [(4000, 256), (7000, 128)]);
    assert_eq!([of("49189", Language::Cpp), of("49189", Language::Python)], [(10_000, 2048); 2]);
}
