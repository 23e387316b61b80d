//! A C or C++ source built again with the address and undefined-behaviour sanitizers, and their reports.
//!
//! They are told to carry on after a fault, so that a harmless one hides neither a later one nor the output.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::process::{self, Capture};
use super::source_file::SourceFile;
use super::toolchain::Words;
use super::{Cancel, Check, Ending, Fill, Finding, Hazard, Limits, Run, RunError, driver, warnings};

/// Optimising would remove some faulty accesses. The kinds of undefined behaviour left out do no harm at a judge.
const FLAGS: [&str; 5] = [
    "-O0",
    "-g1",
    "-w",
    "-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,return",
    "-fsanitize-recover=address",
];
/// Clang's `bounds` includes a check that ends the program at the first bad index. GCC refuses this flag.
const NO_TRAP: &str = "-fno-sanitize=local-bounds";
/// A leak or a mismatched `delete` is no fault in a program that is about to exit.
const OPTIONS: &str = "halt_on_error=0:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_container_overflow=0:detect_stack_use_after_return=0:detect_odr_violation=0:allocator_may_return_null=1:\
    verify_asan_link_order=0:print_legend=0:color=never:quarantine_size_mb=16:max_malloc_fill_size=268435456";
const ADDRESS_REPORT: &str = "ERROR: AddressSanitizer: ";
const BEHAVIOUR_REPORT: &str = ": runtime error: ";

/// The checked builds of one source. Each is made when it is first needed.
#[derive(Debug)]
pub(super) struct Sanitizer {
    /// The command that compiled the source, which ends with `-o` and the program.
    compile: Words,
    pub warnings: Vec<Finding>,
    /// With local variables filled with a pattern, and with zeroes. There is none if the compiler cannot make it.
    builds: [OnceLock<Option<PathBuf>>; 2],
    /// Held while the copy of the source is rewritten and compiled.
    building: Mutex<()>,
}

impl Sanitizer {
    pub fn new(compile: Words, warnings: Vec<Finding>) -> Self {
        Self { compile, warnings, builds: Default::default(), building: Mutex::default() }
    }

    pub fn run(
        &self,
        source: &SourceFile,
        input: &str,
        check: Check,
        limits: Limits,
        cancel: Cancel<'_>,
    ) -> Result<Option<Run>, RunError> {
        let Some(binary) = self.binary(source, check.fill) else { return Ok(None) };
        let byte = match check.fill {
            Fill::High => 0x3f,
            Fill::Low => 0xc0,
            Fill::Zero => 0,
        };
        // Some kernels crash the runtime as it starts, and its handler then loops. So it is used only for lines.
        let detail = ["symbolize", "handle_segv", "handle_sigbus", "handle_sigfpe", "handle_sigill", "handle_abort"];
        let detail = detail.map(|option| format!(":{option}={}", u8::from(check.wants_lines))).concat();
        let mut command = Command::new(binary);
        command.env("ASAN_OPTIONS", format!("{OPTIONS}:malloc_fill_byte={byte}{detail}"));
        // Otherwise macOS says on standard error that its own allocator has no room.
        command.env("MallocNanoZone", "0");
        command.env_remove("UBSAN_OPTIONS").env_remove("LSAN_OPTIONS").current_dir(source.folder.path());
        let capture = Capture { ends_of_output: source.function.is_some(), long_errors: true };
        let mut run = process::run(&mut command, input, limits, capture, cancel)?;

        run.findings = findings(source, &run.errors);
        let is_report =
            |line: &&str| line.contains("Sanitizer") || line.contains(BEHAVIOUR_REPORT) || line.starts_with("====");
        let own: String = run.errors.split_inclusive('\n').take_while(|line| !is_report(line)).collect();
        run.errors = source.in_original_terms(&own);
        if source.function.is_some() {
            run.output = driver::result(&run.output);
        }
        Ok(Some(run))
    }

    pub fn binary(&self, source: &SourceFile, fill: Fill) -> Option<&PathBuf> {
        let (index, locals) = if fill == Fill::Zero { (1, "zero") } else { (0, "pattern") };
        self.builds[index].get_or_init(|| self.build(source, locals)).as_ref()
    }

    fn build(&self, source: &SourceFile, locals: &str) -> Option<PathBuf> {
        let _building = self.building.lock().unwrap_or_else(PoisonError::into_inner);
        let binary = source.path(&format!("{locals}{EXE_SUFFIX}"));
        let compiles = |start: &[_], more: &[&str]| {
            let flags = FLAGS.iter().chain(more).map(Into::into);
            let words: Words = start.iter().cloned().chain(flags).chain(["-o".into(), binary.clone().into()]).collect();
            source.run_compiler(&words).is_ok_and(|run| run.ending == Ending::Finished)
        };
        // An empty program tells quickly what this compiler has.
        source.write("empty.c", "int main(void) { return 0; }\n").ok()?;
        source.write("neobi_check.h", include_str!("drivers/neobi_check.h")).ok()?;
        let filling = format!("-ftrivial-auto-var-init={locals}");
        let choices = [vec![filling.as_str(), NO_TRAP], vec![filling.as_str()], vec![NO_TRAP], vec![]];
        let mut flags =
            choices.into_iter().find(|flags| compiles(&self.compile[..1], &[&flags[..], &["empty.c"]].concat()))?;
        flags.extend(["-include", "neobi_check.h"]);
        let mut texts = vec![warnings::with_values_for_unset(&source.text, &self.warnings), source.text.clone()];
        texts.dedup();
        let command = &self.compile[..self.compile.len() - 2];
        texts
            .iter()
            .any(|text| source.write(&source.copy, text).is_ok() && compiles(command, &flags))
            .then(|| binary.clone())
    }
}

/// The reports in a program's standard error: the gravest first, and one for a line.
fn findings(source: &SourceFile, errors: &str) -> Vec<Finding> {
    let lines: Vec<_> = errors.lines().collect();
    let mut findings: Vec<Finding> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let found = match (line.split_once(BEHAVIOUR_REPORT), line.split_once(ADDRESS_REPORT)) {
            (Some((head, text)), _) => behaviour(source, head, text),
            (_, Some((_, text))) => address(source, text, &lines[index + 1..]),
            _ => continue,
        };
        match findings.iter_mut().find(|known| known.place.is_some() && known.place == found.place) {
            // The report of a bad index has the clearer words, and that of the access knows whether it wrote.
            Some(known) if known.hazard == Hazard::Read => known.hazard = known.hazard.min(found.hazard),
            Some(known) if found.hazard < known.hazard => *known = found,
            Some(_) => {}
            None => findings.push(found),
        }
    }
    findings.sort_by_key(|finding| finding.hazard);
    findings
}

/// A report that begins `Main.c:8:53: runtime error: `.
fn behaviour(source: &SourceFile, head: &str, text: &str) -> Finding {
    let place = source.places_in(head).last();
    let column = head.rsplit(':').next().and_then(|column| column.parse::<usize>().ok()?.checked_sub(1));
    let rest = place.as_ref().zip(column).and_then(|(place, column)| place.code.get(column..));
    let hazard = match text {
        _ if text.contains("out of bounds") && rest.is_some_and(is_assigned) => Hazard::Write,
        _ if text.contains("out of bounds") => Hazard::Read,
        _ if text.contains("cannot be represented") => Hazard::Overflow,
        _ if text.contains("without returning") => Hazard::NoReturn,
        _ if text.contains("division by zero") => Hazard::Fatal,
        _ => Hazard::Other,
    };
    Finding { hazard, place, text: text.to_owned() }
}

/// A report that begins `ERROR: AddressSanitizer: `, with the lines after that.
fn address(source: &SourceFile, text: &str, after: &[&str]) -> Finding {
    let name = text.split(" on ").next().unwrap_or(text).split(':').next().unwrap_or(text);
    let report: Vec<_> = after.iter().take_while(|line| !line.starts_with("SUMMARY")).collect();
    let says = |words: &str| report.iter().take(3).any(|line| line.contains(words));
    let hazard = match name {
        "stack-overflow" => Hazard::StackOverflow,
        _ if says("WRITE") => Hazard::Write,
        _ if says("READ") => Hazard::Read,
        _ if name.ends_with("overlap") => Hazard::Other,
        _ => Hazard::Fatal,
    };
    // A blank line ends the stack of the access, before that of the allocation.
    let place = report.iter().take_while(|line| !line.is_empty()).find_map(|frame| source.places_in(frame).next());
    // This is `... is located 0 bytes after global variable 'a' defined in ...`, or `... 40-byte region [0x...`.
    let located = report.iter().find_map(|line| line.split_once(" is located ")).map(|(_, rest)| rest);
    let located = located
        .and_then(|rest| rest.split(" defined in").next()?.split(" [0x").next())
        .filter(|rest| rest.contains("bytes"));
    Finding { hazard, place, text: located.map_or_else(|| name.to_owned(), |located| format!("{name}: {located}")) }
}

/// Whether an element is assigned to. `rest` begins at its array (Clang) or at a `]` of its index (GCC).
///
/// The address sanitizer misses a write that lands in the next row, or far beyond the array.
fn is_assigned(rest: &str) -> bool {
    let mut depth = usize::from(rest.starts_with(']'));
    let after = rest.trim_start_matches(|letter: char| {
        let is_inside = depth > 0 || letter.is_alphanumeric() || "[_. \t".contains(letter);
        depth = if letter == '[' { depth + 1 } else { depth.saturating_sub(usize::from(letter == ']')) };
        is_inside
    });
    let operator = after.strip_prefix(['+', '-', '*', '/', '%', '|', '&', '^']).unwrap_or(after);
    after.starts_with("++") || after.starts_with("--") || (operator.starts_with('=') && !operator.starts_with("=="))
}

#[cfg(test)]
mod tests {
    use super::is_assigned;

    #[test]
    fn an_assignment_is_told_from_a_read() {
        for rest in ["] = 1;", "][at[j]].cost += 2", "seen[i + 1][j]++", "]|=bit"] {
            assert!(is_assigned(rest), "{rest}");
        }
        for rest in ["] == 1", "]] = 1", "] && x >= 0) y = 1", "seen[i] != 0", "] <= 2", "] + 1;", "]) a = 1"] {
            assert!(!is_assigned(rest), "{rest}");
        }
    }
}
