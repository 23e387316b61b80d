//! Sliding tiles, pancakes, the cube and other rearrangements, move by move.

use neobi::Path;
use neobi::puzzle::{Arrangement, Board, Permutation, Slide};
use neobi_words::{Message, say};

use super::solution::{MAX_MOVES, solution};
use crate::Scene;
use crate::colour::Colour;
use crate::legend::LegendEntry;
use crate::mark::{Align, Mark, Point};
use crate::timeline::Timeline;
use crate::words::short_name;

/// The starting board and the moving board side by side, so that a still shows both ends.
struct BoardPair {
    /// Of one board.
    size: Point,
    /// From the start to the moving board.
    shift: Point,
}

impl BoardPair {
    const TOP: f32 = 0.6;

    fn new(size: Point) -> Self {
        Self { size, shift: if size[0] > 2.0 * size[1] { [0.0, size[1] + 0.9] } else { [size[0] + 0.9, 0.0] } }
    }

    fn total_size(&self) -> Point {
        [self.size[0] + self.shift[0], self.size[1] + self.shift[1] + Self::TOP]
    }

    /// Where a point of a board lies, on the start or on the moving board.
    fn place(&self, [x, y]: Point, is_moving: bool) -> Point {
        let [across, down] = if is_moving { self.shift } else { [0.0; 2] };
        [x + across, y + down + Self::TOP]
    }

    fn headings(&self, scene: &mut Scene) {
        let size = (self.total_size()[0] / 36.0).clamp(0.24, 0.5);
        let heading = |is_moving, text, timeline| {
            Mark::label(self.place([0.05, -0.32], is_moving), size, Align::Left, text, timeline)
        };
        scene.marks.push(heading(false, say!("view-heading-start"), Colour::MUTED.into()));
        let last = scene.last_tick() - 1;
        for tick in 0..=last {
            let timeline = Timeline::since(tick, Colour::MUTED).until((tick < last).then_some(tick + 1));
            scene.marks.push(heading(true, say!("view-heading-after-move", step = tick), timeline));
        }
    }

    /// Draws a piece on both boards. It is highlighted at each tick that moves it.
    fn piece(&self, scene: &mut Scene, label: &str, size: Point, colour: Colour, places: &[Point]) {
        let moved = (1..).zip(places.windows(2)).filter(|(_, ends)| ends[0] != ends[1]);
        let highlighted = moved.fold(Timeline::from(colour), |timeline, (tick, _)| {
            timeline.then(tick, Colour::FRONTIER).then(tick + 1, colour)
        });
        let track: Vec<Point> = places.iter().map(|&place| self.place(place, true)).collect();
        for (timeline, at, track) in
            [(colour.into(), self.place(places[0], false), &[][..]), (highlighted, [0.0; 2], &track[..])]
        {
            let text = Mark::fitted(at, 0.46 * size[1].max(0.7), 0.8 * size[0], label, timeline.for_text());
            scene.marks.extend([Mark::rounded(at, size, 0.14, timeline), text].map(|mark| mark.along(track)));
        }
    }
}

fn moved_legend() -> LegendEntry {
    LegendEntry::square(Colour::FRONTIER, say!("view-legend-moved")).transient(true)
}

/// The tiles of `slide` from `start`, along `path` if there is one.
pub fn slide(slide: &Slide, start: Board, path: Option<&Path<Board>>) -> Scene {
    let ((rows, columns), alone) = (slide.shape(), [start]);
    let boards: Vec<Vec<u8>> = path.map_or(&alone[..], Path::states).iter().map(|&board| slide.tiles(board)).collect();
    let find = |tiles: &[u8], tile: u8| tiles.iter().position(|&other| other == tile).unwrap_or_default();
    let moves: Option<Vec<String>> =
        path.and_then(|path| path.moves(slide)).map(|names| names.iter().map(ToString::to_string).collect());
    let pair = BoardPair::new([columns as f32 + 0.2, rows as f32 + 0.2]);
    let mut scene = solution(say!("view-slide-title"), pair.total_size(), moves.as_deref(), |done| {
        let (tile, name) = (boards[done][find(&boards[done + 1], 0)], moves.as_ref().map_or("", |moves| &moves[done]));
        say!("view-tile-slides", name, tile)
    });
    pair.headings(&mut scene);
    for is_moving in [false, true] {
        scene.marks.push(
            Mark::rounded(pair.place(pair.size.map(|side| side / 2.0), is_moving), pair.size, 0.22, Colour::OPEN)
                .decoration(),
        );
    }
    for tile in 1..(rows * columns) as u8 {
        let centre = |cell: usize| [(cell % columns) as f32 + 0.6, (cell / columns) as f32 + 0.6];
        let places: Vec<Point> = boards.iter().take(MAX_MOVES + 1).map(|tiles| centre(find(tiles, tile))).collect();
        pair.piece(&mut scene, &tile.to_string(), [0.9; 2], Colour::TILE, &places);
    }
    scene.legend = vec![LegendEntry::square(Colour::TILE, say!("view-legend-tile")), moved_legend()];
    scene
}

/// The pieces of `puzzle` from `start`, along `path` if there is one.
pub fn permutation(puzzle: &Permutation, start: &Arrangement, path: Option<&Path<Arrangement>>) -> Scene {
    let states = path.map_or(std::slice::from_ref(start), Path::states);
    let states: Vec<Vec<&str>> = states.iter().take(MAX_MOVES + 1).map(|state| puzzle.labels(state)).collect();
    let moves: Option<Vec<String>> =
        path.and_then(|path| path.moves(puzzle)).map(|names| names.iter().map(ToString::to_string).collect());
    let (solved, count) = (puzzle.labels(&puzzle.solved()), states[0].len());
    let new_scene = |title: Message, pair: &BoardPair| {
        let mut scene = solution(title, pair.total_size(), moves.as_deref(), |done| {
            let name = short_name(moves.as_ref().map_or("", |moves| &moves[done]));
            let changed = states[done].iter().zip(&states[done + 1]).filter(|(before, after)| before != after).count();
            say!("view-positions-change", name, count = changed)
        });
        pair.headings(&mut scene);
        scene
    };
    let cube = Permutation::pocket_cube();
    if solved == cube.labels(&cube.solved()) {
        let pair = BoardPair::new([8.6, 6.4]);
        return stickers(new_scene(say!("view-cube-title"), &pair), &pair, &states);
    }
    let is_stack =
        Permutation::pancakes(count).is_ok_and(|stack| count <= 40 && stack.move_names().eq(puzzle.move_names()));
    let across = if count <= 12 { count } else { (2 * count).isqrt().max(12) };
    let pair = BoardPair::new(if is_stack {
        [1.0 + 0.5 * count as f32, 0.7 * count as f32]
    } else {
        [across as f32, count.div_ceil(across) as f32]
    });
    let mut scene = new_scene(if is_stack { say!("view-pancakes-title") } else { say!("view-puzzle-title") }, &pair);
    let mut kinds = solved.clone();
    kinds.retain({
        let mut seen = std::collections::HashSet::new();
        move |label| seen.insert(*label)
    });
    for (piece, slots) in tracks(&states).iter().enumerate() {
        let label = states[0][piece];
        let kind = kinds.iter().position(|&other| other == label).unwrap_or_default();
        let centre = |&slot: &usize| match is_stack {
            true => [pair.size[0] / 2.0, 0.7 * (slot as f32 + 0.5)],
            false => [(slot % across) as f32 + 0.5, (slot / across) as f32 + 0.5],
        };
        let size = if is_stack { [1.4 + 0.5 * kind as f32, 0.6] } else { [0.9; 2] };
        // Amber marks what has just moved, so the yellow categories are not used.
        let colour = if kinds.len() <= 5 && !is_stack {
            Colour::category([0, 3, 2, 5, 6][kind])
        } else {
            Colour::shade(kind as f64, kinds.len() as f64)
        };
        pair.piece(&mut scene, &short_name(label), size, colour, &slots.iter().map(centre).collect::<Vec<_>>());
    }
    scene.legend = vec![moved_legend()];
    scene
}

/// Each piece's position in each state. Of equal pieces, those that can stay do, and the rest take the nearest place.
fn tracks(states: &[Vec<&str>]) -> Vec<Vec<usize>> {
    let mut tracks: Vec<Vec<usize>> = (0..states[0].len()).map(|slot| vec![slot]).collect();
    for (tick, step) in states.windows(2).enumerate() {
        let mut free: Vec<usize> = (0..tracks.len()).filter(|&slot| step[0][slot] != step[1][slot]).collect();
        for track in &mut tracks {
            let (here, label) = (track[tick], step[0][track[tick]]);
            let fitting = (0..free.len()).filter(|&at| step[1][free[at]] == label && step[1][here] != label);
            let nearest = fitting.min_by_key(|&at| free[at].abs_diff(here));
            track.push(nearest.map_or(here, |at| free.swap_remove(at)));
        }
    }
    tracks
}

/// The cube unfolded. Stickers change colour in place, since a turn cannot be drawn as a slide.
fn stickers(mut scene: Scene, pair: &BoardPair, states: &[Vec<&str>]) -> Scene {
    const FACES: [(&str, Point); 6] = [
        ("U", [1.0, 0.0]),
        ("R", [2.0, 1.0]),
        ("F", [1.0, 1.0]),
        ("D", [1.0, 2.0]),
        ("L", [0.0, 1.0]),
        ("B", [3.0, 1.0]),
    ];
    let colours =
        [Colour::OPEN, Colour::RED, Colour::category(2), Colour::category(4), Colour::category(1), Colour::BLUE];
    for (is_moving, states) in [(false, &states[..1]), (true, states)] {
        for slot in 0..24 {
            let [across, down] = FACES[slot / 4].1;
            let at = pair
                .place([2.2 * across + (slot % 2) as f32 + 0.5, 2.2 * down + (slot / 2 % 2) as f32 + 0.5], is_moving);
            for ((face, _), colour) in FACES.into_iter().zip(colours) {
                let showing = (0..)
                    .zip(states)
                    .map(|(tick, state)| (tick, if state[slot] == face { colour } else { Colour::NONE }));
                let timeline =
                    showing.fold(Timeline::default(), |timeline, (tick, colour)| timeline.then(tick, colour));
                let letter = Mark::fitted(at, 0.46, 0.8, face, timeline.for_text());
                scene.marks.extend([Mark::rounded(at, [0.92; 2], 0.14, timeline), letter]);
            }
        }
    }
    scene.legend = FACES
        .into_iter()
        .zip(colours)
        .map(|((face, _), colour)| LegendEntry::square(colour, Message::verbatim(face)))
        .collect();
    scene
}
