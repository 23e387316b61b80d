//! What other tools print and export.

use super::{assert_asks, assert_refused, directed, noted_lines, read, reader, rows};
use neobi::read::graph::Format;
use neobi::read::{Header, Input, Setting};

#[track_caller]
fn assert_rows(name: &str, text: &str, expected: &str) {
    assert_eq!(rows(&read(&directed(), name, text)), expected, "{text}");
}

#[test]
fn the_rule_under_a_header_is_no_edge() {
    assert_rows("t.md", "| from | to |\n|------|----|\n| a | b |\n| b | c |\n", "a:b b:c c:");
    assert_rows(
        "t.md",
        "|    |   u |   v |\n|---:|----:|----:|\n|  0 |   5 |   6 |\n|  1 |   6 |   7 |\n",
        "5:6 6:7 7:",
    );
    assert_rows("t.txt", " from | to\n------+----\n a    | b\n b    | c\n", "a:b b:c c:");
    assert_rows("t.csv", "label|source|target|type|note\nx|a|b|road|n\n|b|c|road|\n", "a:b b:c c:");
    assert_rows("t.txt", "- --\n-- -\n", "-:-- --:-");
}

#[test]
fn korean_names_of_columns_are_known() {
    for header in ["번호,출발,도착", "순번,출발역,도착역", "거리,출발지,목적지", "출발시간,시작 정점,끝 정점"]
    {
        assert_rows("t.csv", &format!("{header}\n1,가,나\n2,나,다\n"), "가:나 나:다 다:");
    }
    let reversed = "도착,출발\n가,나\n나,다\n";
    assert_refused(&reader(), "t.csv", reversed, 1, "Header(Names)");
    assert_eq!(rows(&read(&directed().header(Header::Names), "t.csv", reversed)), "나:가 가: 다:나");
    assert_rows("t.csv", "번호,친구,거리\n1,2,5\n2,3,4\n", "1:2 2:3 3:");
    assert_rows("t.txt", "출발 가\n가 도착\n", "출발:가 가:도착 도착:");
}

#[test]
fn python_and_java_values_are_read_as_they_print() {
    for text in [
        "defaultdict(<class 'list'>, {1: [2], 2: [3]})",
        "AdjacencyView({1: {2: {}}, 2: {3: {}}})",
        "EdgeView([(1, 2), (2, 3)])",
        "tensor([[1, 2],\n        [2, 3]])",
        "array([[1, 2],\n       [2, 3]], dtype=int32)",
        "edges = np.array([[1, 2], [2, 3]], dtype=int)",
        "[(np.int64(1), np.int64(2)), (np.str_('2'), np.float64(3.))]",
        "{1=[2], 2=[3]}",
        "edges = [1 2; 2 3];\n",
        "[[\x0c1\x0c, 2], [2, \u{2003}3]]",
    ] {
        assert_rows("t.txt", text, "1:2 2:3 3:");
    }
}

#[test]
fn whole_numbers_with_exponents_are_ids() {
    assert_rows("t.csv", "\"from\",\"to\"\n99999,1e+05\n100000,100001\n", "99999:100000 100000:100001 100001:");
    assert_rows("t.txt", "1.0000000e+00 2.e+00\n2 1.2e+01\n", "1:2 2:12 12:");
    assert_rows("t.txt", "1e5 100000\n", "1e5:100000 100000:");
}

#[test]
fn ids_that_a_spreadsheet_rounded_are_refused() {
    let rounded = "from,to\n1,2\n1.23457E+15,1\n1.23457E+15,2\n";
    assert_refused(&reader(), "t.csv", rounded, 3, "rounded");
    assert_asks(&reader(), "t.csv", rounded, [&[Setting::GraphFormat(Format::Csv)]]);
    assert_eq!(read(&reader().format(Format::Csv), "t.csv", rounded).names().len(), 3);
    assert_refused(&reader(), "t.csv", "from;to\n5;6\n6;1,2E+11\n", 3, "rounded");
    assert_refused(&reader(), "t.csv", "from,to\n5,6\n6,1.23E+05\n", 3, "rounded");
    assert_rows("t.csv", "from,to\n1.23456789012E+11,1E+00\n1,1.005E+03\n", "1:1005 1005: 123456789012:1");
}

#[test]
fn a_list_has_the_vertices_that_begin_like_a_comment() {
    let file = read(&reader(), "t.csv", "from,to\na,#go\n#go,b\n");
    let input = |text: &'static str| Input::from_bytes("list", text.as_bytes());
    assert_eq!(file.names().read_vertices(input("# sources\na\n#go\n")).unwrap(), (vec![0, 1], Vec::new()));
    assert_eq!(file.names().read_pairs(input("a,b\n#go,b\n")).unwrap(), (vec![(0, 2), (1, 2)], Vec::new()));
}

#[test]
fn a_row_that_begins_like_a_comment_is_a_question() {
    let tagged = "from,to\nrust,go\n\n#go,c\n";
    for text in [tagged, "from,to\n#go,c\n", "#go,c,1\nrust,go,2\ngo,c,3\n"] {
        assert_asks(&reader(), "t.csv", text, [&[Setting::Comments(true)], &[Setting::Comments(false)]]);
    }
    assert_eq!(rows(&read(&directed().comments(true), "t.csv", tagged)), "rust:go go:");
    assert_eq!(rows(&read(&directed().comments(false), "t.csv", tagged)), "rust:go go: #go:c c:");
    assert_eq!(rows(&read(&directed().comments(false), "t", "# tags\n#a b\n#c b\n")), "#a:b b: #c:b");
    assert_eq!(noted_lines(&read(&reader(), "t.csv", "from,to\n1,2\n#2,3\n")), [1, 3]);
    assert_rows("t.csv", "#made today\n#from,to\na,b\n# c,d\n", "a:b b:");
    assert_rows("t.csv", "from,to\nrust,#go\n#go,c\n", "rust:#go #go:c c:");
    assert_rows("t.csv", "from,to\n\"#go\",c\n", "#go:c c:");
}

#[test]
fn numbered_columns_above_names_are_ambiguous() {
    for text in ["0,1\na,b\nb,c\n", "0,1,2\na,b,5\nb,c,6\n"] {
        assert_refused(&reader(), "t.csv", text, 1, "Header(Names)");
        assert_eq!(rows(&read(&directed().header(Header::Names), "t.csv", text)), "a:b b:c c:");
    }
}

#[test]
fn counts_are_found_as_judges_write_them() {
    let counted = directed().header(Header::Counts);
    for (text, line, expected) in [
        ("Sample Input\n4 2\n1 2 7\n2 3 7\n", 2, "1:2 2:3 3: 4:"),
        ("2 3 1\n1 2 4\n2 1 2\n1 1 7\n", 1, "1:2,1 2:1"),
        ("3 2\n1\n1 2 5\n2 3 6\n", 1, "1:2 2:3 3:"),
    ] {
        let file = read(&directed(), "t.txt", text);
        assert_eq!((rows(&file).as_str(), noted_lines(&file).pop()), (expected, Some(line)));
        assert_eq!(rows(&read(&counted, "t.txt", text)), expected);
    }
    assert_refused(&reader(), "t.txt", "3 2 1\n1 2 5\n2 3 6\n", 1, "Header(Counts)");
    assert_refused(&reader(), "t.txt", "Sample Input\n4 2\n1 2\n2 3\n", 2, "Header(Counts)");
    assert_refused(&reader().weighted(true), "t.txt", "1 2\n2 3\n", 1, "Weighted(false)");
}
