//! Walls, costs, marks and default ends.

use neobi::Search;
use neobi::grid::Cell;
use neobi::read::Input;
use neobi::read::grid::{EndsRule, GridReader};

use crate::{assert_reads_with, assert_refused, assert_refused_with, notes, read, read_with};

fn costs(reader: &GridReader, text: &str) -> Vec<Option<f64>> {
    let grid = read_with(&reader.clone().weighted(true), text).into_grid();
    grid.shape().cells().map(|cell| grid.cost(cell).filter(|_| grid.is_open(cell))).collect()
}

#[test]
fn a_value_without_a_meaning_is_named() {
    assert_refused("....\n.%..\n", &["f:2:", "cell 1,1", "'%'", "Wall("]);
    assert_refused("1 0\n\n-1 1\n", &["f:3:", "Wall(\"-1\")"]);
    assert_refused("1,NaN\n1,1\n", &["f:1:", "'nan'"]);
    assert_refused(".\x1b\n..\n", &["\\u{1b}"]);
}

#[test]
fn options_say_what_is_open() {
    let (text, new) = ("1 0 -1 x\n2.5 # . 1\n", GridReader::new);
    assert_reads_with(&new().wall("-1"), text, "1101/1111");
    assert_reads_with(&new().wall("-1.0").wall("#"), text, "1101/1011");
    assert_reads_with(&new().open("1").open("x"), text, "1001/0001");
    assert_reads_with(&new().wall("-1").open("x"), text, "1001/1011");
    assert_reads_with(&new().open("1").invert(true), text, "0111/1110");
    assert_reads_with(&new().open("1").mark("x"), text, "1001/0001");
    assert_reads_with(&new().invert(true).mark("2"), "012\n", "101");
    assert_reads_with(&new().threshold(0.5), "0.2 0.5 -3\n", "010");
    assert_refused_with(&new().wall("1").open("1.0"), text, &["both"]);
    assert_refused_with(&new().wall("#@"), ".#@\n", &["each character"]);
    assert!(notes(&read_with(&new().wall("x"), ".X\n")).contains("no cell holds 'x'"));
}

#[test]
fn a_number_is_the_cost_of_entering() {
    let new = GridReader::new;
    assert_eq!(costs(&new(), "S9#\n"), [Some(1.0), Some(9.0), None]);
    assert_eq!(costs(&new().wall("0"), "2.5 0 #\n"), [Some(2.5), None, None]);
    assert_eq!(costs(&new().free("0"), "2 0 #\n"), [Some(2.0), Some(0.0), None]);
    assert_eq!(costs(&new().wall("-1").wall("inf"), "2 -1 inf\n"), [Some(2.0), None, None]);
    assert!(!read_with(&new().weighted(true).wall("0.5"), "1.0 2 0.5\n").grid().has_real_costs());
}

#[test]
fn whole_costs_are_exact() {
    let grid = read_with(&GridReader::new().weighted(true), "1 9007199254740993 2\n").into_grid();
    let path = Search::new(&grid, [Cell::new(0, 0)]).weighted::<u64>().path_to(&Cell::new(0, 2));
    assert_eq!(path.unwrap().unwrap().distance(), 9_007_199_254_740_995);
}

#[test]
fn a_cost_that_is_doubtful_or_impossible_is_refused() {
    let weighted = GridReader::new().weighted(true);
    assert_refused_with(&weighted, "15\n10\n", &["f:2:", "Wall(\"0\")", "Free(\"0\")"]);
    assert_refused_with(&weighted.clone().wall("9"), "190\n", &["Free(\"0\")"]);
    for cost in ["-2", "nan", "x"] {
        assert_refused_with(&weighted, format!("1 1 {cost}\n"), &[cost, "not a cost"]);
        assert_refused_with(&weighted.clone().wall("0"), format!("1 0 {cost}\n"), &[cost, "not a cost"]);
    }
}

#[test]
fn for_melting_a_hash_is_solid() {
    let melting = GridReader::new().melting(true);
    assert_reads_with(&melting, "#. \n210\n", "100/110");
    assert_reads_with(&melting.clone().open("C"), "C#1\n", "100");
    assert_refused_with(&melting, "C#.\n", &["'C'", "Solid("]);
}

#[test]
fn default_ends_are_marks_then_openings_then_corners() {
    let check = |text: &str, rule, sources: &[(usize, usize)], goals: &[(usize, usize)]| {
        let ends = read(text).default_ends();
        let pairs = |cells: &[Cell]| cells.iter().map(|cell| (cell.row, cell.column)).collect::<Vec<_>>();
        assert_eq!(
            (ends.rule(), &pairs(ends.sources())[..], &pairs(ends.goals())[..]),
            (rule, sources, goals),
            "{text}"
        );
    };
    check("#.#\nE.S\n#G#\n", EndsRule::Marks, &[(1, 2)], &[(1, 0), (2, 1)]);
    check("###\n...\n###\n", EndsRule::Openings, &[(1, 0)], &[(1, 2)]);
    check("##.\n#.#\n.##\n", EndsRule::Openings, &[(0, 2)], &[(2, 0)]);
    check("#..#\n#..#\n##.#\n", EndsRule::Openings, &[(0, 1), (0, 2)], &[(2, 2)]);
    check("#.#\n...\n###\n", EndsRule::Corners, &[(0, 0)], &[(2, 2)]);
    check("10111\n10101\n11111\n00001\n11111\n", EndsRule::Corners, &[(0, 0)], &[(4, 4)]);
    check("S..\n", EndsRule::Corners, &[(0, 0)], &[(0, 2)]);
    assert_eq!(read("[[[1,1]],[[1,1]]]").default_ends().goals(), [Cell::new_3d(1, 0, 1)]);
    assert_eq!(read_with(&GridReader::new().wall("G"), ".SG.\n").default_ends().rule(), EndsRule::Corners);
}

#[test]
fn advice_for_unknown_values_reads_the_whole_file() {
    let advice = |text: &str| {
        let error = GridReader::new().read(Input::from_bytes("f", text.as_bytes())).unwrap_err();
        format!("{:?}", error.readings())
    };
    assert_eq!(advice("#####\n#P#Q#\n#   #\n"), r##"[[Wall("#"), SourceMark("P"), GoalMark("Q")]]"##);
    assert_eq!(advice("S#E\n.#.\n.*.\n"), r##"[[Wall("#")]]"##);
    assert_eq!(advice("XXXX\nXOOX\nXXXX\n"), r#"[[Wall("X")]]"#);
    assert_eq!(advice("0 0 -1\n0 -1 0\n"), r#"[[Wall("-1")]]"#);
    assert_eq!(advice("S,1,E\n,1,\n,,\n"), r#"[[Wall("1")]]"#);
    assert_eq!(advice("WWLL\nLLWW\n"), r#"[[Wall("W")]]"#);
    assert_eq!(advice("0***\n*00*\n***0\n"), r#"[[Wall("*")]]"#);
    assert_refused("..%\n.#.\n", &["'.' (4)", "'#' (1)", "'%' (1)"]);
}

#[test]
fn two_lone_letters_are_the_ends() {
    for text in ["#A#B#\n#   #\n", "#s#e#\n#...#\n", "0,S,0,F,0\n0,1,1,1,0\n"] {
        let ends = read(text).ends().unwrap();
        assert_eq!((ends.sources(), ends.goals()), (&[Cell::new(0, 1)][..], &[Cell::new(0, 3)][..]), "{text}");
    }
}

#[test]
fn ends_that_the_file_contradicts_are_refused() {
    assert!(read("...\n.S.\n...\n").ends().unwrap_err().cause().contains("one end"));
    let walled = "1011111\n1000001\n1111101\n1000001\n1011111\n1000001\n1111101\n";
    assert!(read(walled).ends().unwrap_err().cause().contains("walls are 1"));
    let unbordered = "1000000\n0111110\n0000000\n0111111\n0000000\n1111110\n0000001\n";
    assert!(read(unbordered).ends().unwrap_err().cause().contains("walls are 1"));
    assert_refused("1S11111\n1000001\n1111101\n1000001\n1011111\n1000001\n11111E1\n", &["walls are 1"]);
    assert_refused("S000000\n1111110\n0000000\n0111111\n0000000\n1111110\nE000000\n", &["walls are 1"]);
    assert_eq!(read_with(&GridReader::new().wall("1"), walled).ends().unwrap().rule(), EndsRule::Openings);
}

#[test]
fn a_small_maze_is_a_question_only_on_the_strongest_signs() {
    assert_refused("111111\n1S0001\n111101\n1E0001\n111111\n", &["walls are 1"]);
    assert_refused("1S111\n10001\n11101\n10001\n1E111\n", &["walls are 1"]);
    for text in ["01000\n01010\n00010\n11010\n00000\n", "10111\n10001\n11101\n10000\n11111\n"] {
        assert!(read(text).ends().unwrap_err().cause().contains("walls are 1"), "{text}");
    }
    for text in [&"11011\n".repeat(5), "S00\n000\n00E\n", "100\n000\n001\n", "01000\n01110\n00010\n"] {
        assert!(read(text).ends().is_ok(), "{text}");
    }
}

#[test]
fn a_file_says_what_its_open_cells_hold() {
    use neobi::read::grid::OpenCells::{Numbers, Values};
    let held = |text| read(text).open_cells();
    assert_eq!(held("1 0 inf\n1 1 0\n"), Some(Values(vec!["1".into()])));
    assert_eq!(held("S..#\n"), Some(Values(vec!["'.'".into(), "'S'".into()])));
    assert_eq!(held("5 6 7\n8 9 0\n"), Some(Numbers(5.0, 9.0)));
    assert_eq!(held("0 0\n"), None);
}

#[test]
fn corridors_of_zeros_are_a_question_even_if_ones_join_the_marks_too() {
    let rows = ["S000000", "1111110", "1F00000", "1101111", "0000000", "1010101", "1010101"];
    let text =
        rows.iter().map(|row| Vec::from_iter(row.chars().map(String::from)).join(",") + "\n").collect::<String>();
    assert_refused(&text, &["walls are 1"]);
    assert!(read_with(&GridReader::new().wall("1"), &text).ends().is_ok());
}
