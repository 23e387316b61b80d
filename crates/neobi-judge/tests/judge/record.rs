//! The learner's record is never lost.

use std::fs;
use std::path::PathBuf;

use neobi_judge::course::Record;
use serde_json::{Value, json};
use tempfile::TempDir;

fn stored(content: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    fs::write(&path, content).unwrap();
    (folder, path)
}

#[test]
fn writers_at_once_keep_every_pass_and_a_reader_sees_a_whole_record() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("new/progress.json");
    std::thread::scope(|scope| {
        for writer in 0..4 {
            scope.spawn(move || {
                for id in (0..5).map(|problem| format!("{writer}-{problem}")).chain(["shared".into()]) {
                    Record::add(path, &id).unwrap();
                    assert!(Record::read(path).unwrap().has_passed(&id));
                }
            });
        }
    });
    assert_eq!(Record::read(path).unwrap().passed().count(), 21);
}

#[test]
fn a_pass_is_added_in_the_stored_format_and_what_is_unknown_is_kept() {
    let mut wanted = json!({"version": 1, "passed": [{"id": "unknown", "time": 1, "more": [2]}], "extra": "가"});
    let (_folder, path) = stored(wanted.to_string());
    for id in ["2606", "unknown"] {
        Record::add(&path, id).unwrap();
    }
    let written: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let time = written["passed"][1]["time"].as_u64().unwrap();
    wanted["passed"].as_array_mut().unwrap().push(json!({"id": "2606", "time": time}));
    assert_eq!(written, wanted);
}

#[test]
fn a_damaged_or_later_record_is_left_as_it_is() {
    let records: [(&[u8], &str); 6] = [
        (b"", "damaged at line 1"),
        (b"{\"version\": 1,\n\"passed\": [{\"id\": \"2178\", ", "damaged at line 2"),
        (b"{\"version\": 1,\n\"passed\": [{\"id\": 2178, \"time\": 1}]}", "damaged at line 2"),
        (b"{\"version\": 1, \"passed\": [], \"name\": \"\xb0\xa1\"}", "damaged at line 1"),
        (b"{\"version\": 0, \"passed\": []}", "damaged at line 1"),
        (b"{\"version\": 2, \"passed\": {}}", "version 2"),
    ];
    for (content, cause) in records {
        let (_folder, path) = stored(content);
        for error in [Record::read(&path).unwrap_err(), Record::add(&path, "2606").unwrap_err()] {
            assert!(error.to_string().contains(cause), "{cause}: {error}");
        }
        assert_eq!(fs::read(&path).unwrap(), content);
    }
}
