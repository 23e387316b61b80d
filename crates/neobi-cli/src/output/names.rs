//! The `NAME.names.csv` beside an array. The user did not name that file, so one that is theirs must stay.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::time::Duration;

/// The names are dated exactly this long before their array, which no edit or plain copy keeps. FAT counts in 2 s.
const GAP: Duration = Duration::from_secs(2);

/// Marks a file of names as written with `array`.
pub fn date_before(names: &Path, array: &Path) -> io::Result<()> {
    File::options().write(true).open(names)?.set_modified(fs::metadata(array)?.modified()? - GAP)
}

/// Whether nothing of the user's is lost if the file `new` replaces `names`.
pub fn may_replace(names: &Path, array: &Path, new: &Path) -> bool {
    !names.exists() || was_written_with(names, array).unwrap_or(false) || are_equal(names, new).unwrap_or(false)
}

fn was_written_with(names: &Path, array: &Path) -> io::Result<bool> {
    let gap = fs::metadata(array)?.modified()?.duration_since(fs::metadata(names)?.modified()?);
    let mut start = Vec::new();
    File::open(names)?.take(16).read_to_end(&mut start)?;
    let start = start.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&start);
    Ok(gap.is_ok_and(|gap| gap == GAP) && start.starts_with(b"vertex\n"))
}

fn are_equal(old: &Path, new: &Path) -> io::Result<bool> {
    let bytes = |path| File::open(path).map(|file| BufReader::new(file).bytes().map(Result::ok));
    Ok(fs::metadata(old)?.len() == fs::metadata(new)?.len()
        && bytes(old)?.zip(bytes(new)?).all(|(old, new)| old.is_some() && old == new))
}
