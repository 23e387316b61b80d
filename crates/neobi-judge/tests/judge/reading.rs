//! Pasted, strict and damaged inputs.

use neobi::Budget;
use neobi_judge::catalog::{all, find};
use neobi_judge::{Strictness, plan};

#[test]
fn pasted_input_reads_as_the_clean_one_and_is_refused_when_strict() {
    let pastes: [fn(&str) -> String; 7] = [
        |text| text.replace('\n', " \r\n\r\n"),
        |text| format!("\n\n\u{a0}{}", text.replace(' ', "\u{a0}")),
        |text| text.replace(' ', "\t").replace('\n', "\t\n  "),
        |text| text.replace('\n', " "),
        |text| format!("예제 입력 1 복사\n\n{}", text.trim_end()),
        |text| format!("2636 치즈\n-------\n{text}\u{1a}"),
        |text| format!("\u{200b}{}", text.replace('-', "\u{2212}")),
    ];
    for (entry, seed) in all().iter().flat_map(|entry| (0..5).map(move |seed| (entry, seed))) {
        let clean = plan::small(entry, seed).text();
        for pasted in pastes.map(|paste| paste(&clean)) {
            let read = entry.read_pasted(&pasted).map(|(case, _)| case.text());
            assert_eq!(read.as_ref(), Ok(&clean), "{}: {pasted:?}", entry.info.id);
            assert!(entry.read(&pasted, Strictness::Strict).is_err(), "{}: {pasted:?}", entry.info.id);
        }
    }
}

#[test]
fn damaged_input_is_refused_with_a_place_or_solved() {
    let mut rng = fastrand::Rng::with_seed(1);
    let pieces =
        ["0", "1", "9", "-1", " ", "\n", "99999999999999999999", "2147483647", "#", "o", "[", "]", ",", "가", ""];
    for entry in all() {
        for seed in 0..150 {
            let mut text = plan::small(entry, seed % 10).text();
            let at = if rng.bool() { rng.usize(..text.len().min(8)) } else { rng.usize(..text.len()) };
            text.replace_range(
                at..text.len().min(at + [0, 1, 1, 1000][rng.usize(..4)]),
                pieces[rng.usize(..pieces.len())],
            );
            let strict = entry.read(&text, Strictness::Strict);
            match entry.read_pasted(&text) {
                Ok((case, _)) => drop(case.solve(&Budget::new().threads(1).max_states(10_000))),
                Err(error) => {
                    assert!(strict.is_err() && error.line <= text.lines().count().max(1), "{text:?}: {error}");
                }
            }
        }
    }
}

#[test]
fn a_strict_reading_gives_the_line_the_column_and_the_rule() {
    let faults = [
        ("2636", "3 3/0 0 0/0 1 1/0 0 0", "3:5: the rim must be empty"),
        ("2636", "3 3/0 0 0/0 2 0/0 0 0", "3:3: a cell must be from 0 to 1"),
        ("2636", "3 3//0 0 0/0 1 0/0 0 0", "2:1: expected row 1 of 3, found an empty line"),
        ("1697", "5 100001", "1:3: the goal K must be from 0 to 100,000"),
        ("1697", "05 7", "1:1: write 5"),
        (
            "7576",
            "2 3/1 0 0/0 0 0",
            "2:5: expected the end of row 1 after 2 cells, found '0'; the header gives the columns",
        ),
        ("7576", "2 2/-1 -1/-1 -1", "3:4: there must be a tomato"),
        ("2178", "2 2/10/01", "3:2: there must be a route"),
        ("2178", "2 2/1 1/1 1", "2:2: expected a cell ('0' or '1'), found a space"),
        ("16197", "1 3/ooo", "2:3: the board must have 2 coins"),
        ("13460", "3 5/#####/#ROB./#####", "3:5: the rim must be all walls"),
        ("24444", "5 2 1/1 2/1 2", "3:3: a repeated edge is not allowed"),
        ("24444", "5 1 1/2 1", "2:3: an edge's lower vertex must come first"),
        ("6118", "3 1/1 2", "1:1: every barn must be reachable"),
        ("1753", "2 1/1/1 2 11", "3:5: a cost must be from 1 to 10"),
        ("1916", "2/1/2 1 3/1 2", "4:3: the last city must be reachable"),
        ("1012", "1/2 1 2/1 0/1 0", "4:1: this cabbage is listed twice"),
        ("4963", "1 1/1", "2:2: the input ends before a map's width"),
        ("1525", "1 2 3/4 5 6/7 7 0", "3:3: 7 occurs twice"),
        ("18405", "1 2/3/0 1 1", "2:1: a cell must be from 0 to 2"),
        ("1844", "[[1,1],[1]]", "1:8: this row has 1 cell, but"),
        ("2606", "2/1/1 2/2 1", "4:1: expected the end of the input"),
        ("11725", "4/1 2/2 3/3 1", "1:1: the edges must form a tree"),
        ("2644", "3/1 2/2/1 3/2 3", "5:3: a vertex may have only one parent"),
        ("2644", "3/1 2/3/1 2/2 3/3 1", "6:3: the judge's tests may never have edges that form a cycle"),
        ("1325", "2 2/1 2/1 2", "3:3: the judge's tests may never have a repeated edge"),
        ("16928", "1 1/2 9/9 3", "3:3: the judge's tests may never have a square that two"),
        ("16928", "1 1/9 2/8 3", "2:3: the ladders come first"),
        ("16236", "2/9 7/0 0", "2:3: a fish's size must be"),
        ("2573", "3 5/0 0 0 0 0/0 1 0 1 0/0 0 0 0 0", "4:9: the ice must be one piece"),
        ("43162", "2/[[1,1],[0,1]]", "2:1: the judge's tests may never have a matrix that is not symmetric"),
        ("127", r#""ab"/"abc"/["ab"]"#, "2:1: the length of a word must be 2, not 3"),
        ("127", r#""ab"/"aB"/["ab"]"#, "2:3: expected one of abc"),
        ("200", "[[1]]", "1:3: expected '\"' to open a cell"),
        ("752", r#"["0001"]/"0001""#, "2:6: the target must not be a dead end"),
    ];
    for (problem, text, wanted) in faults {
        let read = find(problem).unwrap().read(&text.replace('/', "\n"), Strictness::Strict);
        // Only what the statement leaves open is a warning.
        assert_eq!(read.is_ok(), wanted.contains("may never"), "{problem}: {text}");
        let error = read.map_or_else(|error| error.to_string(), |(_, warnings)| warnings[0].to_string());
        assert!(error.starts_with(wanted), "{problem}: {error}");
    }
}
