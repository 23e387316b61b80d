//! `--help` of every command.

use crate::korean::assert_korean;
use crate::support::Scratch;

#[test]
fn every_help_is_translated_and_has_examples() {
    let scratch = Scratch::new().with_copy_of("../../examples", "examples");
    let (mut commands, mut seen) = (vec![String::new()], 0);
    while let Some(command) = commands.pop() {
        let help = scratch.run(&format!("{command} --help")).exits(0).stdout;
        let (_, examples) = help.split_once("\nExample").unwrap_or_else(|| panic!("{command}: {help}"));
        assert!(examples.contains("neobi"), "{command}: {help}");
        // The others' examples take long, or need files of the user's.
        for example in examples.lines().filter_map(|line| line.strip_prefix("  neobi ")) {
            if example.starts_with("graph ") || example.starts_with("grid ") {
                scratch.run(example).exits(0);
            }
        }
        if !command.contains("judge ") {
            assert_korean(&command, &scratch.run(&format!("{command} --lang=ko --help")).exits(0));
        }
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
        commands.extend(names.filter(|&name| name != "help").map(|name| format!("{command} {name}")));
        seen += 1;
    }
    assert!(seen > 30, "only {seen} commands were found");
}
