use fastrand::Rng;
use neobi::puzzle::Slide;
use neobi::read::{Input, ReadError, puzzle};

const RING: &str = "goal = \"a b c d\"\ninverses = true\n[moves]\nturn = \"(1 2 3 4)\"\nflip = \"(1,2)(3, 4)\"\n";

fn input(text: &str) -> Input<'_> {
    Input::from_bytes("in", text.as_bytes())
}

#[track_caller]
fn refused<T: std::fmt::Debug>(outcome: Result<T, ReadError>, line: u64, cause: &str) {
    let error = outcome.unwrap_err();
    assert!(error.line() == Some(line) && error.to_string().contains(cause), "{error}");
}

#[test]
fn a_board_is_read_however_it_is_written() {
    let boards = [
        "1 2 3/4 0 6/7 5 8",
        "123/406/758",
        "123406758",
        "[1 2 3; 4 0 6; 7 5 8]",
        "123;406;758",
        "1;2;3;4;0;6;7;5;8",
        ",0,1,2\n0,1,2,3\n1,4,0,6\n2,7,5,8\n",
        "1,2,3,4,0,6,7,5,8",
        "\u{feff}1;2;3\r\n\r\n4;0;6\r\n7;5;8\r\n",
        "Puzzle 12\n3 3\n1\t2\t3\r4\t0\t6\r7\u{a0}5\u{a0}8 ",
        "3\n123\n406\n758",
        "[[1 2 3]\n [4 0 6]\n [7 5 8]]",
        "board = np.array([[1, 2, 3], [4, 0, 6],\n[7, 5, 8]])",
        "int[][] board = {\n{1, 2, 3},\n{4, 0, 6},\n{7, 5, 8}\n};",
        "1.000e+00 2.000e+00 3.000e+00\n4.0 0.0 6.0\n7. 5. 8.",
    ];
    for text in boards {
        let setup = puzzle::slide(input(text)).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((setup.puzzle.shape(), setup.puzzle.tiles(setup.start)), ((3, 3), vec![1, 2, 3, 4, 0, 6, 7, 5, 8]));
    }
}

#[test]
fn a_first_line_is_a_size_only_when_it_is_no_row() {
    let shape = |text| puzzle::slide(input(text)).map(|setup| (setup.puzzle.shape(), setup.notes.len())).unwrap();
    assert_eq!(shape("2 2\n1 2\n3 0"), ((2, 2), 1));
    assert_eq!(shape("3 2\n1 0"), ((2, 2), 0));
    assert_eq!(shape("3 2\n1 4\n5 0"), ((3, 2), 0));
}

#[test]
fn a_board_of_a_known_puzzle_may_be_one_row() {
    let slide = Slide::new(2, 3).unwrap();
    assert_eq!(puzzle::board(input("1 2 3 4 5 0"), &slide).unwrap().0, slide.solved());
    let pattern = slide.pattern(&[Some(1), None, None, None, None, Some(0)]).unwrap();
    assert_eq!(puzzle::board_pattern(input("1??/??0"), &slide).unwrap().0, pattern);
    refused(puzzle::board(input("1 2/3 4/5 0"), &slide), 1, "is 3 x 2, but the puzzle is 2 x 3");
    refused(puzzle::board_pattern(input("1 ? ?\n? 1 ?"), &slide), 2, "tile 1 is there twice");
}

#[test]
fn a_bad_board_is_refused_at_its_fault() {
    let boards = [
        ("1 2 3\n4 4 6\n7 8 0", 2, "tile 4 is there twice, and 5 is missing"),
        ("3 3\n1 2 3\n4 4 6\n7 8 0", 3, "tile 4 is there twice"),
        ("1 2\n3 4", 2, "tile 4 is too large, and 0 is missing"),
        ("1 2 3\n4 5\n6 7 0", 2, "row is 2"),
        ("1 2\n3 x", 2, "expected a tile"),
        ("N/A,1,3\n4,0,2", 1, "expected a tile"),
        ("1 2\n-3 0", 2, "expected a tile"),
        ("1 2\n2.5 0", 2, "expected a tile"),
        ("1 2\n259 0", 2, "expected a tile"),
        ("1 2\n? 0", 2, "only in a goal"),
    ];
    boards.into_iter().for_each(|(text, line, cause)| refused(puzzle::slide(input(text)), line, cause));
}

#[test]
fn a_puzzle_file_keeps_its_moves_in_order() {
    for text in [RING.into(), RING.replace('\n', "\r\n"), RING.replace('\n', "\r"), format!("\u{feff}{RING}")] {
        let ring = puzzle::permutation(input(&text)).unwrap().puzzle;
        assert!(ring.move_names().eq(["turn", "flip", "turn'"]));
        for state in ["b a c d", "b,a, c,d", "bacd"] {
            assert_eq!(ring.labels(&puzzle::arrangement(input(state), &ring).unwrap().0), ["b", "a", "c", "d"]);
        }
    }
}

#[test]
fn a_bad_puzzle_file_is_refused_at_its_fault() {
    let faults = [
        ("(1 2 3 4)", "(1 2 5)", 4, "position 5 does not exist"),
        ("(1 2 3 4)", "(0 1)", 4, "position 0 does not exist"),
        ("(1 2 3 4)", "(1 2)(2 3)", 4, "named twice"),
        ("(1 2 3 4)", "(1 2", 4, "expected cycles"),
        ("(1 2 3 4)", "(a b)", 4, "the number of a position"),
        ("(1 2 3 4)", "", 4, "expected cycles"),
        ("\"(1 2 3 4)\"", "(1 2)", 4, "not TOML"),
        ("flip", "turn", 5, "not TOML"),
        ("flip", "inverse = true\nflip", 5, "expected cycles"),
        ("flip", "\"turn'\"", 2, "two moves are called"),
        ("inverses", "inverse", 2, "expected goal"),
        ("true", "\"yes\"", 2, "true or false"),
        ("a b c d", "a ? c d", 1, "cannot be a label"),
        ("a b c d", "", 1, "no pieces"),
    ];
    for (sound, faulty, line, cause) in faults {
        refused(puzzle::permutation(input(&RING.replace(sound, faulty))), line, cause);
    }
}

#[test]
fn a_coin_board_may_have_a_title_and_a_size() {
    for text in ["o.#\n#o.", "2 3\no.#\n#o.", "3 2\r\no . #\r\n# o .\r\n", "Two coins\n\n2\no,.,#\n#,o,."] {
        let setup = puzzle::coins(input(text), None).unwrap();
        assert_eq!((setup.puzzle.shape(), setup.puzzle.cells(&setup.start)), ((2, 3), vec![(0, 0), (1, 1)]));
    }
    let faults =
        [("o.\no", 2, "row is 1"), ("o.\n0o", 2, "for a coin"), ("3 3\noo.", 1, "size"), ("o.", 1, "only one coin")];
    faults.into_iter().for_each(|(text, line, cause)| refused(puzzle::coins(input(text), None), line, cause));
}

#[test]
fn damaged_text_is_read_or_refused_with_its_name() {
    let (mut rng, ring) = (Rng::with_seed(1), puzzle::permutation(input(RING)).unwrap().puzzle);
    let noise: Vec<char> = "0129 \n\r\t\"'\\/()[]{}=,;?#.oae-너\u{301}\u{a0}".chars().collect();
    for _ in 0..3000 {
        let samples = [RING, "2 3\n1 2 3\n4 0 5", "b = [[1, 2], [3, 0]]", "2 3\no.#\n#o.", "a ? c d"];
        let mut text: Vec<char> = rng.choice(samples).unwrap().chars().collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=text.len());
            let (end, stray) = (text.len().min(at + rng.usize(..3)), rng.choice(&noise).copied());
            text.splice(at..end, stray.filter(|_| rng.bool()));
        }
        let text = String::from_iter(text);
        let errors = [
            puzzle::slide(input(&text)).err(),
            puzzle::coins(input(&text), None).err(),
            puzzle::permutation(input(&text)).err(),
            puzzle::pattern(input(&text), &ring).err(),
        ];
        assert!(errors.iter().flatten().all(|error| error.name() == Some("in")), "{text:?}");
    }
}

#[test]
fn a_semicolon_between_rows_keeps_a_board_s_shape() {
    assert_eq!(puzzle::slide(input("1 2 0; 4 5 3")).unwrap().puzzle.shape(), (2, 3));
}

#[test]
fn a_coin_board_may_have_an_index_or_a_title_of_its_own_width() {
    for text in [",0,1\n0,o,o\n1,.,#\n", "동전\noo\n.#\n"] {
        assert_eq!(puzzle::coins(input(text), None).unwrap().puzzle.shape(), (2, 2), "{text}");
    }
}

#[test]
fn the_caller_s_limit_on_size_holds() {
    assert!(puzzle::slide(input("1 2/3 0").max_bytes(4)).unwrap_err().cause().contains("limit of 4 B"));
    assert!(puzzle::permutation(input(RING).max_bytes(4)).unwrap_err().cause().contains("limit of 4 B"));
}
