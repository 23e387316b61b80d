//! Inputs with known answers: each problem's traps, what lies beyond its limits, and outputs that have several forms.

use neobi_judge::catalog::find;

use crate::answer;

/// Each problem, pasted input with `/` for a line end, and the words of its output.
fn assert_answers(cases: &[(&str, &str, &str)]) {
    for (problem, text, wanted) in cases {
        let (case, _) = find(problem).unwrap().read_pasted(&text.replace('/', "\n")).unwrap();
        assert_eq!(Vec::from_iter(answer(&case).split_whitespace()).join(" "), *wanted, "{problem}: {text}");
    }
}

#[test]
fn each_trap_has_its_answer() {
    let cases = [
        ("16953", "500000000 705032705", "-1"),
        ("16928", "2 1/2 50/40 99/52 38", "4"),
        ("16928", "1 5/98 99/15 2/16 3/17 4/18 5/19 6", "18"),
        ("1325", "7 7/2 1/3 1/3 2/5 4/6 4/4 6/7 4", "4 6"),
        ("2573", "5 5/0 0 0 0 0/0 9 2 9 0/0 9 0 9 0/0 9 2 9 0/0 0 0 0 0", "1"),
        ("2468", "3/5 1 2/4 3 1/5 4 5", "3"),
        ("14502", "3 3/2 2 1/1 1 1/0 0 0", "0"),
        ("2146", "4/1 0 0 0/0 0 0 0/0 0 0 0/0 1 0 1", "1"),
        ("1194", "1 6/ba0AB1", "7"),
        ("1600", "1/5 2/0 0 0 1 1/0 0 0 1 0", "3"),
        ("14442", "1 5 2147483647/01110", "5"),
        ("159993", r#"["SEL"]"#, "3"),
        ("67259", "[[0,0,1],[1,0,0],[1,1,0]]", "1900"),
        ("169199", r#"["RG."]"#, "-1"),
        ("752", r#"["0000"]/"0000""#, "-1"),
        ("1293", "grid = [[0,1,0]], k = 1", "2"),
        ("127", "beginWord = 'ab', endWord = 'cd', wordList = ['ad', 'cd']", "3"),
        ("200", r#"grid = [/  ["1","0"],/  ["0","1"]/]"#, "2"),
        ("43162", "2, {{1, 0}, {1, 1}}", "1"),
    ];
    assert_answers(&cases);
}

#[test]
fn what_the_limits_forbid_or_leave_open_is_still_solved() {
    let cases = [
        ("1697", "5 1000000", "23"),
        ("2636", "3 3/0 0 0/0 0 0/0 0 0", "0 0"),
        ("2667", "2/00/00", "0"),
        ("2606", "1/0", "0"),
        ("2178", "2 2/10/01", "-1"),
        ("4963", "2 1/1 1", "1"),
        ("7562", "2/3/0 0/1 1/1000/0 0/1 2", "-1 1"),
        ("1916", "1/0/1 1", "0"),
        ("1753", "2 1/1/1 2 4000000000", "0 4000000000"),
        ("1844", "{{1, 1},/ {0, 1},/}", "3"),
        ("49189", "3, [[1, 2], [1, 3]]", "2"),
        ("49189", "n = 3, edge = [[1, 2], [2, 3]]", "1"),
        ("1844", "maps = [[1,1]]", "2"),
    ];
    assert_answers(&cases);
}

#[test]
fn any_shortest_route_is_right_and_nothing_else() {
    let (case, _) = find("13913").unwrap().read_pasted("3 10").unwrap();
    let is_right = |output| case.fault(&answer(&case), output).is_none();
    assert!(is_right("3\n3 4 5 10") && is_right("3\n3 6 5 10"));
    for wrong in [
        "",
        "3",
        "4 3 4 8 9 10",
        "3 10 5 4 3",
        "3 3 4 9 10",
        "3 3 4 5 10 10",
        "3 3 x 5 10",
        "3 3 9223372036854775807 5 10",
    ] {
        assert!(!is_right(wrong), "{wrong}");
    }
}

#[test]
fn any_shortest_string_of_commands_is_right_and_nothing_else() {
    let (case, _) = find("9019").unwrap().read_pasted("2 9999 9998 1234 3412").unwrap();
    let is_right = |output| case.fault(&answer(&case), output).is_none();
    assert!(is_right("D\nLL") && is_right("S\nRR"));
    for wrong in ["", "D", "D LL", "D\nLL\nL", "D\nLR", "D\nLLLR", "D\nrr", "D\nR가"] {
        assert!(!is_right(wrong), "{wrong}");
    }
}
