//! What every command is given: its input, its budget, and its outputs.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use neobi::read::Input;
use neobi::{Budget, Limit};
use neobi_view::scenes;
use neobi_words::{Lang, Message, say};

use crate::args::Common;
use crate::failure::{Failure, Outcome};
use crate::inputs::Inputs;
use crate::monitor::Monitor;
use crate::output::{Out, OutputFile, Report, check_not_input, save, to_stderr, write_line};
use crate::picture::Picture;
use crate::{allocator, interrupt, language, notes, sys};

pub struct Context {
    pub common: Common,
    monitor: Arc<Monitor>,
    inputs: RefCell<Inputs>,
    has_opened_stdin: Cell<bool>,
    has_printed: Cell<bool>,
    kernels: RefCell<HashSet<String>>,
    pub picture: Picture,
    _clears_progress: interrupt::Guard,
}

impl Context {
    pub fn new(common: Common) -> Self {
        allocator::set_json(common.json);
        let monitor = Monitor::start(common.time_limit, common.memory_limit, common.json);
        let drawing = Arc::clone(&monitor);
        let _clears_progress = interrupt::on_early_end(move || drawing.clear());
        let picture = Picture::new(common.picture.clone(), common.lang);
        let (inputs, has_opened_stdin, has_printed, kernels) = Default::default();
        Self { picture, common, monitor, inputs, has_opened_stdin, has_printed, kernels, _clears_progress }
    }

    pub fn json(&self) -> bool {
        self.common.json
    }

    pub fn lang(&self) -> Lang {
        language::get()
    }

    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.common.threads.map_or_else(cores, |threads| threads as usize)
    }

    /// Opens a file, or standard input for `-` or none. That can be opened only once.
    pub fn open(&self, file: Option<&Path>) -> Result<Input<'static>, Failure> {
        let file = file.filter(|&path| path != Path::new("-"));
        if file.is_none() && self.has_opened_stdin.replace(true) {
            return Err(say!("command-two-standard-inputs").into());
        }
        let input = file.map_or_else(|| Ok(Input::stdin()), Input::open)?;
        self.inputs.borrow_mut().add(file);
        self.picture.check(&self.inputs.borrow())?;
        allocator::set_reading_limit(Some(self.monitor.reading_limit));
        if file.is_none() && io::stdin().is_terminal() {
            let keys = if cfg!(windows) { say!("command-type-input-windows") } else { Message::verbatim("Ctrl-D") };
            self.note(say!("command-type-input", keys));
        } else {
            self.show(say!("command-reading", name = input.name()), None);
        }
        Ok(self.decoding(input))
    }

    /// Opens the file of a flag, if it was given. Doing so before the main file is read finds a misspelt name early.
    pub fn open_optional(&self, file: &Option<PathBuf>) -> Result<Option<Input<'static>>, Failure> {
        file.as_deref().map(|path| self.open(Some(path))).transpose()
    }

    /// Refuses to write over a file that has been opened.
    pub fn check_output(&self, path: &Path) -> Result<(), Failure> {
        check_not_input(path, &self.inputs.borrow())
    }

    /// Writes a whole file or none of it. The work is done by now, so no limit applies.
    pub fn save(&self, path: &Path, write: impl FnOnce(&mut Out<'_>) -> io::Result<()>) -> Result<(), Failure> {
        self.monitor.end();
        save(path, &self.inputs.borrow(), write)
    }

    /// Applies `--encoding`.
    pub fn decoding<'a>(&self, input: Input<'a>) -> Input<'a> {
        match self.common.encoding {
            Some(encoding) => input.encoding(encoding),
            None => input,
        }
    }

    /// What is left for a search. Ask after reading, and once for many searches: it measures the process.
    pub fn budget(&self) -> Budget<'_> {
        let since = Instant::now();
        let (time, states) = self.time_and_states_left();
        let budget = Budget::new().threads(self.threads()).memory_limit(self.memory_left()).max_states(states);
        let mut budget = time.into_iter().fold(budget.cancel_on(&self.monitor.cancelled), Budget::time_limit);
        if self.common.verbose {
            budget = budget.on_kernel(|kernel| {
                // Many pairs would repeat it.
                if self.kernels.borrow_mut().insert(kernel.to_string()) {
                    self.note(say!("command-kernel", kernel = kernel.clone()));
                }
            });
        }
        if self.monitor.has_terminal {
            budget = budget.on_progress(move |progress| self.monitor.show_search(progress, since));
        }
        budget
    }

    /// Reading is over once this is asked, since the work that asks keeps to it by itself.
    pub fn memory_left(&self) -> usize {
        allocator::set_reading_limit(None);
        let used = sys::Memory::new().in_use().saturating_sub(self.monitor.memory_at_start);
        self.monitor.memory_limit.saturating_sub(used)
    }

    pub fn time_and_states_left(&self) -> (Option<Duration>, u64) {
        let time = self.monitor.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        (time, self.common.max_states.unwrap_or(u64::MAX))
    }

    /// Holds a loop of the command's own to the time limit and the limit on states.
    pub fn check(&self, states: u64) -> Result<(), Limit> {
        if self.common.max_states.is_some_and(|limit| states > limit) {
            return Err(Limit::States);
        }
        if self.monitor.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Limit::Time);
        }
        self.monitor.overrun.get().map_or(Ok(()), |&limit| Err(limit))
    }

    /// Sets the progress line, with a bar if `(done, total)` is known. It shows only on a terminal, during long work.
    pub fn show(&self, message: Message, share: Option<(u64, u64)>) {
        if self.monitor.has_terminal {
            self.monitor.show(&message, share);
        }
    }

    pub fn note(&self, note: impl Into<Message>) {
        let message = note.into();
        notes::add(message.get(self.lang()));
        self.monitor.suspend(|| to_stderr(&say!("command-note", message)));
    }

    pub fn notes(&self, notes: impl IntoIterator<Item = impl Into<Message>>) {
        notes.into_iter().for_each(|note| self.note(note));
    }

    /// A note that only `--verbose` asks for.
    pub fn verbose(&self, message: Message) {
        if self.common.verbose {
            self.monitor.suspend(|| to_stderr(&say!("command-note", message)));
        }
    }

    /// Begins the text with what was read, when it goes to a terminal.
    pub fn say_what_was_read(&self, describe: impl Fn() -> Message) {
        if self.common.verbose {
            self.verbose(say!("command-read-in", summary = describe(), seconds = self.seconds()));
        }
        if !self.json() && io::stdout().is_terminal() {
            self.monitor.suspend(|| drop(write_line(&mut io::stdout(), &describe())));
        }
    }

    fn seconds(&self) -> String {
        format!("{:.3}", self.monitor.started.elapsed().as_secs_f64())
    }

    /// Gives the answer: to the file of `-o`, if any, and to standard output. Then draws it.
    pub fn answer(&self, mut report: Report<'_>, file: &OutputFile) -> Outcome {
        self.monitor.end();
        self.verbose(say!("command-answered-after", seconds = self.seconds()));
        let notes = notes::take();
        let saved = file.save(&report, &notes, &self.inputs.borrow())?;
        self.notes(saved.iter().flatten().cloned());
        self.print(|out| {
            if self.json() {
                report.summary.write_json(out, &notes, false)
            } else {
                report.write_text(out, saved.is_none())
            }
        })?;
        report.take_scene().map_or(Ok(()), |scene| self.draw(scene))?;
        Ok(report.status())
    }

    /// Makes the scene if `--show` or `--draw` wants it. The answer is out by now, so no limit applies.
    pub fn draw<E: Into<Failure>>(&self, scene: impl FnOnce() -> Result<neobi_view::Scene, E>) -> Result<(), Failure> {
        if !self.picture.is_wanted() {
            return Ok(());
        }
        self.monitor.end();
        let scene = scene().map_err(|error| match error.into() {
            // A picture has no limits, so it is the system that refused.
            Failure::Stopped { limit: Limit::Memory, .. } => Failure::OutOfMemory,
            failure => failure,
        })?;
        self.picture.take(scene, &self.inputs.borrow())?;
        self.verbose(say!("command-drawn-after", seconds = self.seconds()));
        Ok(())
    }

    /// The budget for the searches behind a picture.
    pub fn picture_budget(&self) -> Budget<'static> {
        Budget::new().threads(self.threads())
    }

    /// Writes to standard output, after which no limit ends the process. A closed pipe is not an error.
    pub fn print(&self, write: impl FnOnce(&mut Out<'_>) -> io::Result<()>) -> Result<(), Failure> {
        self.monitor.end();
        self.has_printed.set(true);
        allocator::set_json(false);
        let mut stdout = io::stdout().lock();
        let mut out = Out::with_capacity(1 << 16, &mut stdout);
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(say!("command-no-stdout", reason = error).into())
            }
            _ => Ok(()),
        }
    }

    /// Reports a failure, and gives the exit status.
    pub fn conclude(self, outcome: Outcome) -> u8 {
        self.monitor.end();
        let mut failure = match outcome {
            Ok(status) => {
                if self.picture.is_wanted() {
                    self.note(say!("command-nothing-to-draw"));
                }
                return self.picture.show(status as u8);
            }
            Err(failure) => failure,
        };
        if let Failure::Stopped { limit: limit @ Limit::Cancelled, .. } = &mut failure {
            *limit = self.monitor.overrun.get().copied().unwrap_or(*limit);
        }
        // A thread or a process that cannot start gives no better sign of the cause.
        if matches!(failure, Failure::BadInput(_)) && allocator::is_exhausted() {
            failure.report(false);
            failure = Failure::OutOfMemory;
        }
        allocator::set_json(false);
        let status = failure.report(self.json() && !self.has_printed.get());
        if let Failure::Stopped { layers, .. } = &failure
            && !layers.is_empty()
        {
            let remark = say!("view-budget-ran-out");
            if let Err(failure) = self.draw(|| Ok::<_, Failure>(scenes::census(layers).answered(remark))) {
                failure.report(false);
            }
        }
        self.picture.show(status)
    }
}
