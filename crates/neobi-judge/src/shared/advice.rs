//! Advice for the mistakes that recur from problem to problem.

use super::First;
use crate::lang::{Message, say};
use crate::problem::{Mistake, Problem};

pub fn sides_swapped<P: Problem>(
    first: First,
    is_oblong: impl Fn(&P) -> bool + Copy + Send + Sync + 'static,
) -> Mistake<P> {
    Mistake::only_when("sides-swapped", sides_mixed_up(first), is_oblong)
}

pub fn sides_mixed_up(first: First) -> Message {
    let (en, ko) = match first {
        First::Rows => ("rows first, then columns", "행의 수(세로), 열의 수(가로)"),
        First::Columns => ("columns first, then rows", "열의 수(가로), 행의 수(세로)"),
    };
    say(
        format!(
            "Only boards that are not square fail, so rows and columns are mixed up somewhere. The input gives {en}; check your loops and bounds too."
        ),
        format!(
            "정사각형이 아닌 입력에서만 틀리는 것을 보면 행과 열이 어딘가에서 뒤바뀌었습니다. 입력은 {ko} 순서로 주어지니, 반복문과 범위 검사도 함께 확인해 보세요."
        ),
    )
}

pub fn diagonals_joined() -> Message {
    say(
        "Cells that only touch at a corner are being joined. Here only up, down, left and right are neighbours.",
        "대각선으로 닿은 칸까지 연결하고 있습니다. 이 문제에서는 상하좌우 네 방향만 이웃입니다.",
    )
}

pub fn one_way_edges() -> Message {
    say(
        "Each edge is being followed in one direction only. Edges go both ways here: add b to a's list and a to b's.",
        "간선을 한쪽 방향으로만 따라가고 있습니다. 양방향 간선이므로 a의 인접 리스트에는 b를, b에는 a를 모두 넣어 주세요.",
    )
}

pub fn depth_first_distance() -> Message {
    say(
        "The distances are those of a depth-first search, whose first route need not be the shortest. Use a queue (BFS).",
        "깊이 우선 탐색(DFS)으로 처음 도달한 거리를 답으로 쓰고 있는데, 이 경로는 최단이 아닐 수 있습니다. 큐를 쓰는 BFS로 바꿔 주세요.",
    )
}

pub fn left_over_between_tests<P: Problem>(
    has_several: impl Fn(&P) -> bool + Copy + Send + Sync + 'static,
) -> Mistake<P> {
    let advice = say(
        "A test alone is right, but several in one input are not. Clear the board, the visited marks and the queue \
         before every test, and end each answer with a line break.",
        "테스트 케이스가 하나일 때는 맞고, 여러 개일 때만 틀립니다. 테스트 케이스마다 지도와 방문 배열, 큐를 모두 초기화하는지, \
         답마다 줄을 바꾸는지 확인해 보세요.",
    );
    Mistake::only_when("left-over-between-tests", advice, has_several)
}

pub fn start_is_goal() -> Message {
    say(
        "It goes wrong only when the start is already the goal. Test for the goal before the first move, \
         for instance when a state leaves the queue.",
        "시작 상태가 곧 목표인 경우에만 틀립니다. 큐에서 꺼낼 때 목표인지 검사하는 식으로, 한 번도 움직이지 않는 경우를 처리해 주세요.",
    )
}

/// A program that fails just where the right output is `word`.
pub fn no_answer<P: Problem>(word: &'static str) -> Mistake<P> {
    let advice = say(
        format!(
            "It goes wrong only when the goal cannot be reached. If the queue runs empty first, the answer is {word}."
        ),
        format!("목표에 도달할 수 없는 경우에만 틀립니다. 목표를 찾지 못한 채 큐가 비면 답은 {word}입니다."),
    );
    Mistake::only_when("no-answer", advice, move |input: &P| input.output().is_some_and(|output| output.trim() == word))
}

pub fn counts_from_one() -> Message {
    say(
        "The distance is always one too large: the start is counted as a move. Start from 0, or subtract 1 at the end.",
        "거리가 항상 1 큽니다. 시작 상태까지 한 번으로 세고 있으니, 0부터 세거나 마지막에 1을 빼 주세요.",
    )
}

pub fn sorted_as_text() -> Message {
    say(
        "Numbers are being sorted as text, so 10 comes before 2. Sort them as integers; in JavaScript, sort((a, b) => a - b).",
        "숫자를 문자열로 정렬해서 10이 2보다 앞에 옵니다. 정수로 정렬해 주세요(자바스크립트는 sort((a, b) => a - b)).",
    )
}

pub fn start_ignored() -> Message {
    say(
        "The search always starts at vertex 1. Start at the vertex that the input gives.",
        "항상 1번 정점에서 탐색을 시작하고 있습니다. 입력으로 주어진 시작 정점에서 출발해 주세요.",
    )
}

pub fn isolated_start() -> Message {
    say(
        "It goes wrong only when the start has no edge. Give every vertex an adjacency list, even an empty one, \
         and visit the start before looking at its neighbours.",
        "시작 정점에 연결된 간선이 없는 경우에만 틀립니다. 간선이 없는 정점에도 빈 인접 리스트를 만들어 두고, 이웃을 보기 전에 시작 정점부터 방문 처리해 주세요.",
    )
}

pub fn only_forwards() -> Message {
    say(
        "A group is followed only to the right and down, so one that bends is split. Follow it in all four directions.",
        "오른쪽과 아래로만 탐색해서, 꺾인 모양의 덩어리가 여러 개로 쪼개집니다. 상하좌우 네 방향을 모두 살펴 주세요.",
    )
}

pub fn marks_on_pop() -> Message {
    say(
        "A place is marked as visited only on pop, so it enters the queue, and is counted, several times. \
         Mark it when you push it.",
        "큐에서 꺼낼 때 방문 표시를 해서, 같은 곳이 큐에 여러 번 들어가 중복으로 처리됩니다. 큐에 넣을 때 바로 표시해 주세요.",
    )
}
