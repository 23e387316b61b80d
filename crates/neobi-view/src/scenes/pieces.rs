//! Sliding tiles, pancakes, the cube and other rearrangements, move by move.

use neobi::Path;
use neobi::puzzle::{Arrangement, Board, Permutation, Slide};

use super::boards::{MAX_MOVES, solution};
use crate::ink::{Ink, Paint};
use crate::mark::{Align, Mark, Point};
use crate::scene::Key;
use crate::words::short;
use crate::{Scene, Text, text};

/// The start stays in view beside the moving board, so that a still shows both ends.
struct Stage {
    /// Of one board.
    size: Point,
    /// From the start to the moving board.
    shift: Point,
}

impl Stage {
    const TOP: f32 = 0.6;

    fn new(size: Point) -> Self {
        Self { size, shift: if size[0] > 2.0 * size[1] { [0.0, size[1] + 0.9] } else { [size[0] + 0.9, 0.0] } }
    }

    fn whole(&self) -> Point {
        [self.size[0] + self.shift[0], self.size[1] + self.shift[1] + Self::TOP]
    }

    /// Where a point of a board lies, on the start or on the moving board.
    fn place(&self, [x, y]: Point, is_moving: bool) -> Point {
        let [across, down] = if is_moving { self.shift } else { [0.0; 2] };
        [x + across, y + down + Self::TOP]
    }

    fn headings(&self, scene: &mut Scene) {
        let size = (self.whole()[0] / 36.0).clamp(0.24, 0.5);
        let heading =
            |is_moving, text, paint| Mark::label(self.place([0.05, -0.32], is_moving), size, Align::Left, text, paint);
        scene.marks.push(heading(false, text!("start", "시작"), Ink::MUTED.into()));
        let last = scene.last_tick() - 1;
        for tick in 0..=last {
            let paint = Paint::since(tick, Ink::MUTED).until(if tick == last { u32::MAX } else { tick + 1 });
            scene.marks.push(heading(true, text!("after move {tick}", "{tick}번 이동한 뒤"), paint));
        }
    }

    /// Draws a piece on both boards. It is lit at each tick that moves it.
    fn piece(&self, scene: &mut Scene, label: &str, size: Point, ink: Ink, places: &[Point]) {
        let moved = (1..).zip(places.windows(2)).filter(|(_, pair)| pair[0] != pair[1]);
        let lit = moved.fold(Paint::from(ink), |paint, (tick, _)| paint.then(tick, Ink::FRONTIER).then(tick + 1, ink));
        let track: Vec<Point> = places.iter().map(|&place| self.place(place, true)).collect();
        for (paint, at, track) in [(ink.into(), self.place(places[0], false), &[][..]), (lit, [0.0; 2], &track[..])] {
            let lettering = Mark::fitted(at, 0.46 * size[1].max(0.7), 0.8 * size[0], label, paint.lettering());
            scene.marks.extend([Mark::rounded(at, size, 0.14, paint), lettering].map(|mark| mark.along(track)));
        }
    }
}

fn moved_key() -> Key {
    Key::square(Ink::FRONTIER, text!("just moved", "방금 움직임")).passing(true)
}

/// The tiles of `slide` from `start`, along `path` if there is one.
pub fn slide(slide: &Slide, start: Board, path: Option<&Path<Board>>) -> Scene {
    let ((rows, columns), alone) = (slide.shape(), [start]);
    let boards: Vec<Vec<u8>> = path.map_or(&alone[..], Path::states).iter().map(|&board| slide.tiles(board)).collect();
    let find = |tiles: &[u8], tile: u8| tiles.iter().position(|&other| other == tile).unwrap_or_default();
    let moves: Option<Vec<String>> =
        path.and_then(|path| path.moves(slide)).map(|names| names.iter().map(ToString::to_string).collect());
    let stage = Stage::new([columns as f32 + 0.2, rows as f32 + 0.2]);
    let mut scene = solution(text!("Sliding puzzle", "슬라이딩 퍼즐"), stage.whole(), moves.as_deref(), |done| {
        let (tile, name) = (boards[done][find(&boards[done + 1], 0)], moves.as_ref().map_or("", |moves| &moves[done]));
        text!(
            "the blank goes {name}, so tile {tile} slides into its place.",
            "빈칸이 {name} 쪽으로 가고, {tile}번 타일이 그 자리로 옵니다."
        )
    });
    stage.headings(&mut scene);
    for is_moving in [false, true] {
        scene.marks.push(
            Mark::rounded(stage.place(stage.size.map(|side| side / 2.0), is_moving), stage.size, 0.22, Ink::OPEN)
                .trim(),
        );
    }
    for tile in 1..(rows * columns) as u8 {
        let centre = |cell: usize| [(cell % columns) as f32 + 0.6, (cell / columns) as f32 + 0.6];
        let places: Vec<Point> = boards.iter().take(MAX_MOVES + 1).map(|tiles| centre(find(tiles, tile))).collect();
        stage.piece(&mut scene, &tile.to_string(), [0.9; 2], Ink::TILE, &places);
    }
    scene.legend = vec![Key::square(Ink::TILE, text!("tile", "타일")), moved_key()];
    scene
}

/// The pieces of `puzzle` from `start`, along `path` if there is one.
pub fn permutation(puzzle: &Permutation, start: &Arrangement, path: Option<&Path<Arrangement>>) -> Scene {
    let states = path.map_or(std::slice::from_ref(start), Path::states);
    let states: Vec<Vec<&str>> = states.iter().take(MAX_MOVES + 1).map(|state| puzzle.labels(state)).collect();
    let moves: Option<Vec<String>> =
        path.and_then(|path| path.moves(puzzle)).map(|names| names.iter().map(ToString::to_string).collect());
    let (solved, count) = (puzzle.labels(&puzzle.solved()), states[0].len());
    let tell = |title: Text, stage: &Stage| {
        let mut scene = solution(title, stage.whole(), moves.as_deref(), |done| {
            let name = short(moves.as_ref().map_or("", |moves| &moves[done]));
            let changed = states[done].iter().zip(&states[done + 1]).filter(|(before, after)| before != after).count();
            text!("{name} changes {changed} positions.", "{name} 동작으로 {changed}곳이 바뀝니다.")
        });
        stage.headings(&mut scene);
        scene
    };
    let cube = Permutation::pocket_cube();
    if solved == cube.labels(&cube.solved()) {
        let stage = Stage::new([8.6, 6.4]);
        return stickers(tell(text!("Pocket cube", "2×2×2 큐브"), &stage), &stage, &states);
    }
    let is_stack =
        Permutation::pancakes(count).is_ok_and(|stack| count <= 40 && stack.move_names().eq(puzzle.move_names()));
    let across = if count <= 12 { count } else { (2 * count).isqrt().max(12) };
    let stage = Stage::new(if is_stack {
        [1.0 + 0.5 * count as f32, 0.7 * count as f32]
    } else {
        [across as f32, count.div_ceil(across) as f32]
    });
    let mut scene = tell(if is_stack { text!("Pancakes", "팬케이크") } else { text!("Puzzle", "퍼즐") }, &stage);
    let mut kinds = solved.clone();
    kinds.retain({
        let mut seen = std::collections::HashSet::new();
        move |label| seen.insert(*label)
    });
    for (piece, slots) in follow(&states).iter().enumerate() {
        let label = states[0][piece];
        let kind = kinds.iter().position(|&other| other == label).unwrap_or_default();
        let centre = |&slot: &usize| match is_stack {
            true => [stage.size[0] / 2.0, 0.7 * (slot as f32 + 0.5)],
            false => [(slot % across) as f32 + 0.5, (slot / across) as f32 + 0.5],
        };
        let size = if is_stack { [1.4 + 0.5 * kind as f32, 0.6] } else { [0.9; 2] };
        // Amber is for what has just moved, so kinds skip their own yellows.
        let ink = if kinds.len() <= 5 && !is_stack {
            Ink::kind([0, 3, 2, 5, 6][kind])
        } else {
            Ink::shade(kind as f64, kinds.len() as f64)
        };
        stage.piece(&mut scene, &short(label), size, ink, &slots.iter().map(centre).collect::<Vec<_>>());
    }
    scene.legend = vec![moved_key()];
    scene
}

/// Each piece's position in each state. Of equal pieces, those that can stay do, and the rest take the nearest place.
fn follow(states: &[Vec<&str>]) -> Vec<Vec<usize>> {
    let mut tracks: Vec<Vec<usize>> = (0..states[0].len()).map(|slot| vec![slot]).collect();
    for (tick, pair) in states.windows(2).enumerate() {
        let mut free: Vec<usize> = (0..tracks.len()).filter(|&slot| pair[0][slot] != pair[1][slot]).collect();
        for track in &mut tracks {
            let (here, label) = (track[tick], pair[0][track[tick]]);
            let fitting = (0..free.len()).filter(|&at| pair[1][free[at]] == label && pair[1][here] != label);
            let nearest = fitting.min_by_key(|&at| free[at].abs_diff(here));
            track.push(nearest.map_or(here, |at| free.swap_remove(at)));
        }
    }
    tracks
}

/// The cube unfolded. Stickers change colour in place, since a turn is no slide in the plane.
fn stickers(mut scene: Scene, stage: &Stage, states: &[Vec<&str>]) -> Scene {
    const FACES: [(&str, Point); 6] = [
        ("U", [1.0, 0.0]),
        ("R", [2.0, 1.0]),
        ("F", [1.0, 1.0]),
        ("D", [1.0, 2.0]),
        ("L", [0.0, 1.0]),
        ("B", [3.0, 1.0]),
    ];
    let inks = [Ink::OPEN, Ink::RED, Ink::kind(2), Ink::kind(4), Ink::kind(1), Ink::BLUE];
    for (is_moving, states) in [(false, &states[..1]), (true, states)] {
        for slot in 0..24 {
            let [across, down] = FACES[slot / 4].1;
            let at = stage
                .place([2.2 * across + (slot % 2) as f32 + 0.5, 2.2 * down + (slot / 2 % 2) as f32 + 0.5], is_moving);
            for ((face, _), ink) in FACES.into_iter().zip(inks) {
                let showing =
                    (0..).zip(states).map(|(tick, state)| (tick, if state[slot] == face { ink } else { Ink::NONE }));
                let paint = showing.fold(Paint::default(), |paint, (tick, ink)| paint.then(tick, ink));
                let letter = Mark::fitted(at, 0.46, 0.8, face, paint.lettering());
                scene.marks.extend([Mark::rounded(at, [0.92; 2], 0.14, paint), letter]);
            }
        }
    }
    scene.legend = FACES.into_iter().zip(inks).map(|((face, _), ink)| Key::square(ink, Text::same(face))).collect();
    scene
}
