//! Monsters chase a player. One distance field a turn steers them all, and a door that shuts makes them go round.

use neobi::Search;
use neobi::grid::{Cell, Grid, Shape};

const MAP: [&str; 7] = [
    "#################",
    "#.......#.......#",
    "#.#####.#.#####.#",
    "#...............#",
    "#.#####.#.#####.#",
    "#...............#",
    "#################",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let shape = Shape::new(MAP.len(), MAP[0].len())?;
    let mut dungeon = Grid::from_fn(shape, |cell| MAP[cell.row].as_bytes()[cell.column] == b'.');
    let (door, hideout) = (Cell::new(3, 8), Cell::new(1, 15));
    let mut player = Cell::new(3, 6);
    let mut monsters = [Cell::new(1, 1), Cell::new(3, 1), Cell::new(1, 5)];
    let way_home = Search::new(&dungeon, [hideout]).distances()?;

    for turn in 1.. {
        let next = dungeon.downhill(&way_home, player).unwrap_or(player);
        if player == door {
            dungeon.set_open(door, false)?;
        }
        player = next;

        // A monster smells the player from 20 steps away, and the search costs only that much, on a map of any size.
        let scent = Search::new(&dungeon, [player]).max_depth(20).distances()?;
        for monster in &mut monsters {
            *monster = dungeon.downhill(&scent, *monster).unwrap_or(*monster);
        }

        println!("turn {turn}");
        draw(&dungeon, player, &monsters);
        if monsters.contains(&player) {
            println!("Caught after {turn} turns.");
            break;
        }
    }
    Ok(())
}

fn draw(dungeon: &Grid, player: Cell, monsters: &[Cell]) {
    let symbol = |cell| match cell {
        _ if monsters.contains(&cell) => 'M',
        _ if cell == player => '@',
        _ if dungeon.is_open(cell) => '.',
        _ => '#',
    };
    for row in 0..dungeon.shape().rows() {
        println!("{}", (0..dungeon.shape().columns()).map(|column| symbol(Cell::new(row, column))).collect::<String>());
    }
}
