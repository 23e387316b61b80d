//! The errors of real calls to the library, worded in Korean.

use neobi::disk::Disk;
use neobi::graph::{Direction, Graph};
use neobi::grid::{Cell, Grid, Shape};
use neobi::puzzle::{NumberMove, Slide};
use neobi::sentence::Sentence;
use neobi::{Search, try_from_fn};
use neobi_words::Message;

fn korean(sentence: Sentence) -> String {
    Message::from(sentence).get("ko".parse().unwrap())
}

#[test]
fn a_search_words_the_errors_of_its_space() {
    let grid = Grid::open(Shape::new(2, 3).unwrap());
    let error = Search::new(&grid, [Cell::new(5, 0)]).distances().unwrap_err();
    assert_eq!(error.to_string(), "cell 5,0 is off the 2 x 3 grid: rows go from 0 to 1");
    assert_eq!(error.sentence(), grid.check(Cell::new(5, 0)).unwrap_err().sentence());
    assert_eq!(korean(error.sentence()), "5,0 칸은 2 x 3 격자 밖에 있습니다. 행은 0부터 1까지입니다");

    let graph = Graph::from_edges(3, [(0, 1)], Direction::Directed).unwrap();
    let error = Search::new(&graph, [7]).distances().unwrap_err();
    assert_eq!(korean(error.sentence()), "7번 정점은 없습니다. 그래프의 정점은 3개이고 번호는 0부터입니다");
    let error = Search::new(&graph, [0]).max_states(1).distances().unwrap_err();
    assert_eq!(korean(error.sentence()), "상태 수의 한도에 이르렀습니다");

    let failing = try_from_fn(|_: &u8| Err::<[u8; 0], _>("no moves today"));
    assert_eq!(korean(Search::new(&failing, [0]).order().unwrap_err().sentence()), "no moves today");
}

#[test]
fn a_sentence_inside_another_is_worded_too() {
    let slide = Slide::new(2, 2).unwrap();
    assert!(
        korean(slide.board(&[1, 1, 2, 0]).unwrap_err().sentence())
            .starts_with("1번 조각이 두 번 나오고 3번 조각이 없습니다. ")
    );
    assert!(korean("^2".parse::<NumberMove>().unwrap_err().sentence()).starts_with("이동으로 읽을 수 없습니다: '^2'"));

    let error =
        Search::new(&slide, [slide.solved()]).layer_sizes_on_disk(&Disk::new().spill("Cargo.toml")).unwrap_err();
    assert_eq!(error.to_string(), "cannot use \"Cargo.toml\": this is a file; name a folder");
    assert_eq!(
        korean(error.sentence()),
        "\"Cargo.toml\" 경로를 사용할 수 없습니다: 폴더가 아니라 파일입니다. 폴더를 지정하세요"
    );
}
