//! Each judge problem's input, and a program's output. An input that is read prints as one that reads the same.

#![no_main]

use neobi_fuzz::{Settings, small_budget};
use neobi_judge::Strictness;
use neobi_judge::catalog::all;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut settings, file) = Settings::of(data);
    let (entry, text) = (&all()[settings.choose(&Vec::from_iter(0..all().len()))], String::from_utf8_lossy(file));
    let (text, output) = text.split_once('\0').unwrap_or((&text, ""));
    let strict = entry.read(text, Strictness::Strict);
    let Ok((case, _)) = entry.read_pasted(text) else { return assert!(strict.is_err()) };

    let printed = case.text();
    assert_eq!(entry.read_pasted(&printed).map(|(again, _)| again.text()), Ok(printed));
    if let Ok(answer) = case.solve(&small_budget().memory_limit(64 << 20)) {
        case.fault(&answer, output);
    }
});
