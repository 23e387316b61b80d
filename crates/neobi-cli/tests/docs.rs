//! The commands in the README and the manual run, and print what the pages say.

#![cfg(unix)]

mod support;

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use support::{Run, Scratch};

/// What each command printed. Several pages share one, and the judge's take seconds, so each is run once.
type Printed = HashMap<String, String>;

fn pages() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = [root.join("README.md"), root.join("README.ko.md")].into_iter().chain(manual);
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn clone() -> Scratch {
    let scratch = Scratch::new().with_copy_of("../../examples", "examples");
    fs::create_dir(scratch.path("docs")).unwrap();
    scratch
}

/// What a terminal would show of an answer, but for the line that says what was read.
fn answer(scratch: &Scratch, line: &str) -> String {
    let neobi = scratch.command(&[]);
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("neobi() {{ \"$0\" \"$@\" 2>&1; }}; {line}")).arg(neobi.get_program());
    shell.envs(neobi.get_envs().filter_map(|(name, value)| Some((name, value?)))).current_dir(scratch.path(""));
    let run = Run::of(&mut shell);
    assert_eq!(run.status, i32::from(line.contains("judge stress")), "{line}: {run:#?}");
    run.stdout
}

fn blocks<'p>(page: &'p str, language: &str) -> Vec<&'p str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// The commands of the `console` blocks.
fn check_transcripts(pages: &[String], printed: &mut Printed) {
    for page in pages.iter().filter(|page| !blocks(page, "console").is_empty()) {
        let scratch = clone();
        for transcript in blocks(page, "console") {
            let mut replayed = String::new();
            for line in transcript.lines().filter_map(|line| line.strip_prefix("$ ")) {
                let output = answer(&scratch, line);
                replayed += &format!("$ {line}\n{output}");
                printed.insert(line.replace(" --lang en", ""), output);
            }
            assert_eq!(replayed, transcript);
        }
    }
    assert!(printed.len() >= 10, "only {} commands were found", printed.len());
}

/// The command of each table row that has three cells, with the words that the row says it prints.
fn table_rows(pages: &[String]) -> Vec<(String, &str)> {
    let mut rows = Vec::new();
    for row in pages.iter().flat_map(|page| page.lines()).filter(|line| line.starts_with('|')) {
        if let [_, _, command, said, _] = row.split('|').map(str::trim).collect::<Vec<_>>()[..]
            && let Some(command) = command.strip_prefix("`neobi ").and_then(|rest| rest.strip_suffix('`'))
        {
            rows.push((format!("neobi {command}"), said.trim_matches('`')));
        }
    }
    assert!(rows.len() >= 12, "only {} rows were found", rows.len());
    rows
}

/// The commands in `sh` blocks and in prose that name an example.
fn commands_on_examples(pages: &[String]) -> Vec<String> {
    let mut commands = Vec::new();
    for page in pages {
        let scripts = blocks(page, "sh").into_iter().flat_map(str::lines);
        let spans = page.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
        commands.extend(scripts.chain(spans).map(|line| line.replace("cargo run --release --", "neobi")));
    }
    commands.retain(|line| line.starts_with("neobi ") && line.contains(" examples/"));
    assert!(commands.len() >= 15, "only {} commands were found", commands.len());
    commands
}

#[test]
fn commands_print_what_the_pages_say() {
    let (pages, scratch, mut printed) = (pages(), clone(), Printed::new());
    check_transcripts(&pages, &mut printed);
    let others = commands_on_examples(&pages).into_iter().map(|line| (line, ""));
    for (line, said) in table_rows(&pages).into_iter().chain(others) {
        let output = printed.entry(line.clone()).or_insert_with(|| answer(&scratch, &line));
        assert!(!output.is_empty() && output.contains(said), "{line} should say {said:?}:\n{output}");
    }
}
