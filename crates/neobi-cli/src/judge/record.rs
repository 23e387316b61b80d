//! Where the learner's record is kept, and which passes count.

use std::path::PathBuf;

use neobi_judge::Entry;
use neobi_judge::course::Record;
use neobi_words::say;

use crate::context::Context;

/// In `NEOBI_DATA_DIR`, or in `neobi` in the user's data folder.
fn path() -> Option<PathBuf> {
    let chosen = std::env::var_os("NEOBI_DATA_DIR").filter(|folder| !folder.is_empty());
    Some(chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("neobi")))?.join("progress.json"))
}

/// The record, or an empty one and a note if it cannot be read.
pub fn load(context: &Context) -> Record {
    path().map_or(Ok(Record::default()), |path| Record::read(&path)).unwrap_or_else(|cause| {
        context.note(say!("course-record-not-shown", cause));
        Record::default()
    })
}

/// Records a pass, unless the test was easier than the usual one. The verdict stands whatever happens here.
pub fn add(entry: &Entry, is_full_test: bool, context: &Context) {
    let (id, path) = (entry.info.id, path());
    if path.as_deref().is_some_and(|path| Record::read(path).is_ok_and(|record| record.has_passed(id))) {
        return;
    }
    let written = match path {
        _ if !is_full_test => Err(say!("course-record-easier-test")),
        Some(path) => Record::add(&path, id),
        None => Err(say!("course-record-no-folder")),
    };
    context.notes(written.err().map(|cause| say!("course-record-not-written", cause)));
}
