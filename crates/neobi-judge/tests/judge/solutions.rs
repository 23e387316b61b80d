//! Each solution against a naive one.

use std::fs;
use std::process::Command;

use neobi_judge::catalog::ALL;

use crate::{answer, small_cases};

const TEXTBOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/textbook.py");

#[test]
fn every_solution_agrees_with_the_textbook() {
    if Command::new("python3").arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI needs python3");
        return eprintln!("skipped: python3 is not on PATH");
    }
    let folder = tempfile::tempdir().unwrap();
    for entry in ALL {
        let cases = small_cases(entry, 7, 120);
        let names: Vec<_> = (0..cases.len()).map(|index| format!("{}-{index}", entry.info.id)).collect();
        names.iter().zip(&cases).for_each(|(name, case)| fs::write(folder.path().join(name), case.text()).unwrap());
        let ran = Command::new("python3").args([TEXTBOOK, entry.info.id]).args(&names).current_dir(&folder).status();
        assert!(ran.unwrap().success(), "{}", entry.info.id);
        for (name, case) in names.iter().zip(&cases) {
            let naive = fs::read_to_string(folder.path().join(format!("{name}.out"))).unwrap();
            let ours = answer(case);
            // Both ways round, for the problem that has several right outputs.
            let faults = (case.fault(&ours, &naive), case.fault(&naive, &ours));
            assert_eq!(faults, (None, None), "{name}: {case:?} gives {ours:?}, not {naive:?}");
        }
    }
}
