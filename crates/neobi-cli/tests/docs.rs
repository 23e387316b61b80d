//! The commands in the README and the manual run, and print what the pages say.

#![cfg(unix)]

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use support::{Run, Scratch};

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

#[test]
fn transcripts_are_what_the_command_prints() {
    let mut commands = 0;
    for page in pages() {
        let scratch = clone();
        for transcript in blocks(&page, "console") {
            let lines: Vec<_> = transcript.lines().filter_map(|line| line.strip_prefix("$ ")).collect();
            let replayed: String = lines.iter().map(|line| format!("$ {line}\n{}", answer(&scratch, line))).collect();
            assert_eq!(replayed, transcript);
            commands += lines.len();
        }
    }
    assert!(commands >= 10, "only {commands} commands were found");
}

#[test]
fn commands_in_tables_give_the_answers_beside_them() {
    let (scratch, mut rows) = (clone(), 0);
    for row in pages().iter().flat_map(|page| page.lines()).filter(|line| line.starts_with('|')) {
        if let [_, _, command, said, _] = row.split('|').map(str::trim).collect::<Vec<_>>()[..]
            && let Some(command) = command.strip_prefix("`neobi ").and_then(|rest| rest.strip_suffix('`'))
        {
            let printed = answer(&scratch, &format!("neobi {command}"));
            assert!(printed.contains(said.trim_matches('`')), "{row}\n{printed}");
            rows += 1;
        }
    }
    assert!(rows >= 12, "only {rows} rows were found");
}

#[test]
fn every_other_command_on_an_example_runs() {
    let (scratch, mut commands) = (clone(), Vec::new());
    for page in pages() {
        let scripts = blocks(&page, "sh").into_iter().flat_map(str::lines);
        let spans = page.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
        commands.extend(scripts.chain(spans).map(|line| line.replace("cargo run --release --", "neobi")));
    }
    commands.retain(|line| line.starts_with("neobi ") && line.contains(" examples/"));
    commands.sort();
    commands.dedup();
    for line in &commands {
        assert!(!answer(&scratch, line).is_empty(), "{line}");
    }
    assert!(commands.len() >= 15, "only {} commands were found", commands.len());
}
