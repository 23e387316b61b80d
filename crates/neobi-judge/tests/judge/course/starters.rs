//! Every starter compiles, and its variables hold the samples. A language's starters are joined into one program.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use neobi_judge::course::{Lesson, Part, Starter, lessons};
use neobi_words::Lang;
use serde_json::json;

use crate::{has, output_of};

/// Each starter that differs from the earlier ones, with its last comment replaced by `show(NAME);` for each variable.
fn echoing(starter: &Starter) -> Vec<(&'static Lesson, String)> {
    let mut known = HashSet::new();
    let echo = |lesson: &'static Lesson| {
        let source = starter.source(lesson, Lang::EN);
        let (_, code) = source.split_once("\n\n").unwrap();
        let comment = code.lines().find(|line| line.contains("Write your search here")).unwrap().trim();
        let names = |part: &'static Part| match part {
            Part::Numbers(names) => &names[..],
            Part::List { name, .. } | Part::Grid { name, .. } => std::slice::from_ref(name),
            _ => &[],
        };
        let shown = repeated(lesson).iter().flat_map(names).map(|name| format!("show({name});"));
        (lesson, code.replace(comment, &String::from_iter(shown)))
    };
    lessons().iter().map(echo).filter(|(_, code)| known.insert(code.clone())).collect()
}

fn repeated(lesson: &'static Lesson) -> &'static [Part] {
    lesson.facts.input.rsplit(|part| matches!(part, Part::Repeat(_) | Part::RepeatUntilZeros)).next().unwrap()
}

/// What the echo of a sample prints: all its values but those that count or end the tests.
fn echo(lesson: &Lesson, input: &str) -> String {
    let lines: Vec<_> = input.lines().collect();
    match &lesson.facts.input[..] {
        [Part::RepeatUntilZeros, ..] => lines[..lines.len() - 1].join(" "),
        [_, Part::Repeat(_), ..] => lines[1..].join(" "),
        _ => lines.join(" "),
    }
}

/// Writes `template` to `file`, and runs the `commands` beside it. In the template, `STARTERS` stands for each starter
/// as `declare` wraps it under a name, and `CALLS` for each sample as `call` gives it to that name and ends the line.
/// A function is only compiled: its driver reads the input.
fn check(
    starter: &Starter,
    (file, template): (&str, &str),
    declare: fn(&str, &str) -> String,
    call: &str,
    commands: &[&[&str]],
) {
    if !has(commands[0][0]) {
        return;
    }
    let (mut declarations, mut calls, mut wanted) = (String::new(), String::new(), Vec::new());
    for (index, (lesson, code)) in echoing(starter).into_iter().enumerate() {
        let name = format!("starter{index}");
        declarations += &(declare(&name, &code) + "\n");
        for sample in lesson.facts.samples.iter().filter(|_| lesson.entry.info.signature.is_none()) {
            calls += &(call.replace("NAME", &name).replace("INPUT", &json!(sample.input).to_string()) + "\n");
            wanted.push(echo(lesson, &sample.input));
        }
    }
    let (folder, mut printed) = (tempfile::tempdir().unwrap(), String::new());
    fs::write(folder.path().join(file), template.replace("STARTERS", &declarations).replace("CALLS", &calls)).unwrap();
    for command in commands {
        let program = command[0].strip_prefix("./").map_or(command[0].into(), |built| folder.path().join(built));
        printed = output_of(Command::new(program).args(&command[1..]).current_dir(&folder));
    }
    assert_eq!(Vec::from_iter(printed.lines().map(str::trim_end)), wanted);
}

#[test]
fn python_starters_read_the_samples() {
    let template = "import io, sys
def show(x): [*map(show, x)] if isinstance(x, (list, tuple)) else print(x, end=' ')
STARTERS
CALLS";
    let declare = |name: &str, code: &str| format!("{name} = compile({}, '{name}', 'exec')", json!(code));
    let call = "sys.stdin = io.StringIO(INPUT); exec(NAME, {'show': show}); print()";
    check(&Starter::PYTHON, ("all.py", template), declare, call, &[&["python3", "all.py"]]);
}

#[test]
fn javascript_starters_read_the_samples() {
    let template = "const show = (x) => process.stdout.write([x].flat(3).join(' ') + (x.length === 0 ? '' : ' '));
        STARTERS CALLS";
    let declare = |name: &str, code: &str| format!("function {name}(require) {{ {code} }}");
    let call = "NAME(() => ({ readFileSync: () => INPUT })); console.log();";
    check(&Starter::JAVASCRIPT, ("all.js", template), declare, call, &[&["node", "all.js"]]);
}

#[test]
fn cpp_starters_read_the_samples() {
    // Only the first call of `sync_with_stdio` replaces the buffer of `cin`.
    let template = "#include <iostream>\n#include <sstream>\n#include <string>
        void show(int x) { std::cout << x << ' '; }
        void show(char x) { std::cout << x << ' '; }
        void show(const std::string& x) { std::cout << x << ' '; }
        template <class T> void show(const T& items) { for (auto& x : items) show(x); }
        STARTERS
        std::stringbuf input;
        void run(int (*starter)(), const char* text) { input.str(text); starter(); std::cout << '\\n'; }
        int main() { std::ios::sync_with_stdio(false); std::cin.rdbuf(&input); CALLS }";
    let declare =
        |name: &str, code: &str| code.replace("using namespace", &format!("namespace {name} {{ using namespace")) + "}";
    let commands: [&[&str]; 2] = [&["g++", "-std=c++17", "-Wall", "all.cpp", "-o", "all"], &["./all"]];
    check(&Starter::CPP, ("all.cpp", template), declare, "run(NAME::main, INPUT);", &commands);
}

#[test]
fn java_starters_read_the_samples() {
    // A starter wraps standard input once, so one stream serves all its samples.
    let template = "import java.io.*; import java.util.*;
        class All extends ByteArrayInputStream {
            All() { super(new byte[0]); }
            void give(String text) { buf = text.getBytes(); pos = 0; count = buf.length; }
            static void show(Object x) {
                if (x instanceof Object[]) for (Object item : (Object[]) x) show(item);
                else if (x instanceof int[]) for (int item : (int[]) x) show(item);
                else System.out.print((x instanceof char[] ? new String((char[]) x) : x) + \" \");
            }
            STARTERS
            public static void main(String[] args) throws IOException { All in = new All(); System.setIn(in); CALLS }
        }";
    let declare = |name: &str, code: &str| {
        let (imports, class) = code.split_once("class ").unwrap();
        assert!(imports.ends_with("import java.util.*;\n\n"), "{imports}");
        format!("static class {name} {}", class.split_once(' ').unwrap().1)
    };
    let call = "in.give(INPUT); NAME.main(args); System.out.println();";
    let commands: [&[&str]; 2] = [&["javac", "-J-XX:TieredStopAtLevel=1", "All.java"], &["java", "-cp", ".", "All"]];
    check(&Starter::JAVA, ("All.java", template), declare, call, &commands);
}
