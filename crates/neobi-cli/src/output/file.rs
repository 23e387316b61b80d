//! `-o FILE`: writing a result so that a failure leaves the old file whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use neobi::Draft;
use neobi_words::{Argument, Message, say};

use super::table::Table;
use super::{Out, Report, Rows, names};
use crate::failure::Failure;
use crate::inputs::Inputs;
use crate::interrupt;

/// `-o`, `--raw` and `--bom`.
#[derive(clap::Args, Clone, Default)]
pub struct OutputFile {
    #[arg(short, long, value_name = "FILE", display_order = 800)]
    #[arg(value_parser = clap::builder::PathBufValueParser::new().try_map(Target::new), help = "help-output-output")]
    output: Option<Target>,
    #[arg(long, display_order = 801, help = "help-output-raw")]
    raw: bool,
    #[arg(long, display_order = 802, help = "help-output-bom")]
    bom: bool,
}

#[derive(Clone)]
struct Target {
    path: PathBuf,
    format: Format,
}

#[derive(Clone, Copy)]
enum Format {
    Table { separator: u8 },
    Json,
    Npy,
}

impl Target {
    /// Refuses what can be known to fail before any work is done.
    fn new(path: PathBuf) -> Result<Self, Message> {
        let format = match path.extension().map(|extension| extension.to_ascii_lowercase()).unwrap_or_default().to_str()
        {
            Some("csv") => Format::Table { separator: b',' },
            Some("tsv") => Format::Table { separator: b'\t' },
            Some("json") => Format::Json,
            Some("npy") => Format::Npy,
            _ => return Err(say!("arguments-expected-result-file")),
        };
        check_writable(&path).map(|()| Self { path, format })
    }
}

/// Refuses a name that no file can take.
pub fn check_place(path: &Path) -> Result<(), Message> {
    if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        return Err(say!("arguments-no-folder"));
    }
    if path.is_dir() { Err(say!("arguments-is-folder")) } else { Ok(()) }
}

/// Also refuses a read-only file or folder, for a result that goes nowhere else.
pub fn check_writable(path: &Path) -> Result<(), Message> {
    check_place(path)?;
    let refusal = |reason| say!("command-cannot-write", name = path.to_string_lossy(), reason);
    Draft::replacing(path).map(drop).map_err(refusal)
}

pub fn check_not_input(path: &Path, inputs: &Inputs) -> Result<(), Failure> {
    if inputs.contains(path) { Err(cannot_write(path, say!("command-is-input"))) } else { Ok(()) }
}

/// Writes a whole file unless one has that name, and says whether it now holds `text`.
pub fn save_new(path: &Path, text: &str) -> io::Result<bool> {
    if path.symlink_metadata().is_err() {
        match Finished::fill(Draft::new(path)?, path, |out| out.write_all(text.as_bytes()))?.draft.keep_if_new() {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            kept => return kept.map(|()| true),
        }
    }
    let is_as_long = fs::metadata(path).is_ok_and(|held| held.is_file() && held.len() == text.len() as u64);
    Ok(is_as_long && fs::read(path).is_ok_and(|held| held == text.as_bytes()))
}

/// Writes a whole file or none of it, and never over one of `inputs`.
pub fn save(path: &Path, inputs: &Inputs, write: impl FnOnce(&mut Out<'_>) -> io::Result<()>) -> Result<(), Failure> {
    Finished::write(path, inputs, write)?.keep()
}

impl OutputFile {
    pub fn is_wanted(&self) -> bool {
        self.output.is_some()
    }

    /// The same with `--bom`, unless `--raw` says that no spreadsheet will open the table.
    pub fn marked_as_utf8(&self) -> Self {
        Self { bom: self.bom || !self.raw, ..self.clone() }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.output, Some(Target { format: Format::Table { .. }, .. }))
    }

    /// Writes the report, if a file was asked for, and gives the notes that the user should see.
    pub fn save(
        &self,
        report: &Report<'_>,
        notes: &[String],
        inputs: &Inputs,
    ) -> Result<Option<Vec<Message>>, Failure> {
        let Some(Target { path, format }) = &self.output else { return Ok(None) };
        let (mut remarks, mut escaped) = (Vec::new(), 0);
        let mut draft_table = |path: &Path, separator, table: &Table<'_>| {
            Finished::write(path, inputs, |out| self.write_table(out, separator, table).map(|count| escaped += count))
        };
        let (mut drafts, mut names_file) = (Vec::new(), None);
        match (format, &report.array) {
            (&Format::Table { separator }, _) => {
                drafts.push(draft_table(path, separator, &|rows| report.write_table(rows))?);
            }
            (Format::Json, _) => {
                drafts.push(Finished::write(path, inputs, |out| report.summary.write_json(out, notes, true))?);
            }
            (Format::Npy, None) => return Err(cannot_write(path, say!("command-no-array"))),
            (Format::Npy, Some(array)) => {
                if let Some(table) = &array.names {
                    let beside = path.with_extension("names.csv");
                    drafts.push(draft_table(&beside, b',', table)?);
                    if !names::may_replace(&beside, path, |out| self.write_table(out, b',', table).map(drop)) {
                        return Err(cannot_write(&beside, say!("command-names-taken")));
                    }
                    remarks.push(say!("command-names-file", name = beside.to_string_lossy()));
                    names_file = Some(beside);
                }
                drafts.push(Finished::write(path, inputs, &array.write)?);
            }
        }
        drafts.into_iter().try_for_each(Finished::keep)?;
        if let Some(names) = names_file {
            // Windows settles a file's time only when it is closed. Without the mark, the next run only refuses to
            // replace the names.
            let _ = names::date_before(&names, path);
        }
        if escaped > 0 {
            remarks.push(say!("command-escaped-names", count = escaped));
        }
        Ok(Some(remarks))
    }

    /// Gives the number of cells that were escaped.
    fn write_table(&self, out: &mut Out<'_>, separator: u8, table: &Table<'_>) -> io::Result<u64> {
        if self.bom {
            out.write_all("\u{FEFF}".as_bytes())?;
        }
        let mut rows = Rows::new(out, separator, self.raw);
        table(&mut rows)?;
        rows.finish()
    }
}

/// A finished file that has not yet taken its name.
struct Finished {
    draft: Draft,
    path: PathBuf,
    _removal: interrupt::Guard,
}

impl Finished {
    fn write(
        path: &Path,
        inputs: &Inputs,
        write: impl FnOnce(&mut Out<'_>) -> io::Result<()>,
    ) -> Result<Self, Failure> {
        check_not_input(path, inputs)?;
        Draft::replacing(path)
            .and_then(|draft| Self::fill(draft, path, write))
            .map_err(|error| cannot_write(path, error))
    }

    fn fill(mut draft: Draft, path: &Path, write: impl FnOnce(&mut Out<'_>) -> io::Result<()>) -> io::Result<Self> {
        let temporary = draft.temporary_path().to_owned();
        let _removal = interrupt::on_early_end(move || drop(fs::remove_file(&temporary)));
        let mut out = Out::with_capacity(1 << 16, &mut draft);
        write(&mut out)?;
        out.flush()?;
        drop(out);
        Ok(Self { draft, path: path.to_owned(), _removal })
    }

    fn keep(self) -> Result<(), Failure> {
        self.draft.keep().map_err(|error| cannot_write(&self.path, error))
    }
}

fn cannot_write(path: &Path, reason: impl Argument) -> Failure {
    say!("command-cannot-write", name = path.to_string_lossy(), reason).into()
}
