//! The baselines: queues over a flat array with a border of walls.
//!
//! Each has the moves unrolled, no bounds checks, huge pages, and a queue of two layers that stays in the cache. Each
//! also comes with and without a branch on whether a neighbour is new, and the faster counts. Results keep the border.

use bench_grids::Map;
use neobi::grid::{Cell, Shape};

pub const UNREACHED: u32 = u32::MAX;
const WALL: u32 = UNREACHED - 1;

/// Zeros on huge pages.
pub fn huge<T: Copy + Default>(len: usize) -> Vec<T> {
    let mut values = vec![T::default(); len];
    #[cfg(target_os = "linux")]
    {
        let start = values.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(4096).min(len * size_of::<T>());
        // SAFETY: the range lies in the vector, and this advice changes no contents.
        unsafe { libc::madvise(start.add(skipped).cast(), len * size_of::<T>() - skipped, libc::MADV_HUGEPAGE) };
    }
    values
}

/// Where cells lie in an array with a border.
#[derive(Clone, Copy)]
pub struct Padded {
    shape: Shape,
    row: usize,
    layer: usize,
    first: usize,
}

impl Padded {
    pub fn new(shape: Shape) -> Self {
        let row = shape.columns() + 2;
        let layer = row * (shape.rows() + 2);
        Self { shape, row, layer, first: row + 1 + if shape.is_3d() { layer } else { 0 } }
    }

    fn len(self) -> usize {
        self.place(Cell::new_3d(self.shape.layers() - 1, self.shape.rows() - 1, self.shape.columns())) + self.first
    }

    pub fn place(self, cell: Cell) -> usize {
        self.first + cell.layer * self.layer + cell.row * self.row + cell.column
    }

    /// The 4, 8, 6 or 26 moves.
    fn moves<const N: usize>(self) -> [isize; N] {
        let all = (0..27).map(|n: isize| [n / 9 - 1, n / 3 % 3 - 1, n % 3 - 1]);
        let mut wanted = all.filter(|change| {
            let length: isize = change.iter().map(|part| part.abs()).sum();
            length > 0 && (length == 1 || N >= 8) && (change[0] == 0 || self.shape.is_3d())
        });
        [(); N].map(|()| {
            let [layers, rows, columns] = wanted.next().expect("the moves suit the shape");
            layers * self.layer as isize + rows * self.row as isize + columns
        })
    }

    /// The map, with `border` round it.
    fn fill<T: Copy + Default>(self, map: &Map, border: T, value: impl Fn(u8) -> T) -> Vec<T> {
        let (mut cells, mut done) = (huge(self.len()), 0);
        for (line, bytes) in map.bytes.chunks(self.shape.columns()).enumerate() {
            let start = self.place(Cell::new_3d(line / self.shape.rows(), line % self.shape.rows(), 0));
            cells[done..start].fill(border);
            cells[start..].iter_mut().zip(bytes).for_each(|(cell, &byte)| *cell = value(byte));
            done = start + bytes.len();
        }
        cells[done..].fill(border);
        cells
    }

    /// A padded field's distances, in scan order.
    pub fn inner(self, field: &[u32]) -> impl Iterator<Item = u64> {
        self.shape
            .cells()
            .map(move |cell| field[self.place(cell)])
            .map(|at| if at == WALL { UNREACHED } else { at }.into())
    }
}

/// Searches `cells`, setting each `unseen` one to `mark(depth)`. Returns the layers' sizes if they are `WANTED`.
#[inline(always)]
fn search<T: Copy + PartialEq, const N: usize, const BRANCH: bool, const WANTED: bool>(
    padded: Padded,
    cells: &mut [T],
    sources: &[Cell],
    unseen: T,
    mark: impl Fn(u32) -> T,
) -> Vec<u64> {
    let (moves, mut layers) = (padded.moves::<N>(), Vec::new());
    let (mut front, mut next, mut count): (Vec<u32>, Vec<u32>, _) = (vec![0; cells.len()], vec![0; cells.len()], 0);
    for place in sources.iter().map(|&source| padded.place(source)) {
        front[count] = place as u32;
        count += usize::from(std::mem::replace(&mut cells[place], mark(0)) == unseen);
    }
    let mut depth = 0;
    while count > 0 {
        layers.extend(WANTED.then_some(count as u64));
        depth += 1;
        let (mark, mut found) = (mark(depth), 0);
        for &from in &front[..count] {
            for change in moves {
                let to = (from as usize).wrapping_add_signed(change);
                // SAFETY: the border keeps each move in the array, and no layer holds as many cells as that.
                let (cell, slot) = unsafe { (cells.get_unchecked_mut(to), next.get_unchecked_mut(found)) };
                let is_new = *cell == unseen;
                if !BRANCH || is_new {
                    *cell =
                        if size_of::<T>() == 1 { mark } else { std::hint::select_unpredictable(is_new, mark, *cell) };
                    *slot = to as u32;
                    found += usize::from(is_new);
                }
            }
        }
        (front, next, count) = (next, front, found);
    }
    layers
}

pub fn layers<const N: usize, const BRANCH: bool>(map: &Map, sources: &[Cell]) -> Vec<u64> {
    let padded = Padded::new(map.shape);
    search::<u8, N, BRANCH, true>(padded, &mut padded.fill(map, 0, |byte| u8::from(byte != 0)), sources, 1, |_| 0)
}

pub fn distances<const N: usize, const BRANCH: bool>(map: &Map, sources: &[Cell]) -> Vec<u32> {
    let padded = Padded::new(map.shape);
    let mut field = padded.fill(map, WALL, |byte| WALL + u32::from(byte != 0));
    search::<u32, N, BRANCH, false>(padded, &mut field, sources, UNREACHED, |depth| depth);
    field
}

/// How many cells melt each hour, if one side on air is enough: a 0-1 search from outside.
pub fn melt<const BRANCH: bool>(map: &Map) -> Vec<u64> {
    const EMPTY: u8 = 1;
    const SOLID: u8 = 2;
    let padded = Padded::new(map.shape);
    let (moves, mut cells) = (padded.moves::<4>(), padded.fill(map, 0, |byte| EMPTY + u8::from(byte != 0)));
    let (mut air, mut melting): (Vec<u32>, Vec<u32>) = (huge(cells.len()), huge(cells.len()));
    let (mut airs, mut melts, mut hours) = (0, 0, Vec::new());
    let mut expose = |to: usize, air: &mut [u32], airs: &mut usize, melting: &mut [u32], melts: &mut usize| {
        // SAFETY: the border keeps each move in the array, and a cell joins one list once.
        unsafe {
            let cell = cells.get_unchecked_mut(to);
            if !BRANCH || *cell != 0 {
                (*air.get_unchecked_mut(*airs), *melting.get_unchecked_mut(*melts)) = (to as u32, to as u32);
                *airs += usize::from(*cell & EMPTY);
                *melts += usize::from(*cell / SOLID);
                *cell = 0;
            }
        }
    };
    let (rows, columns) = (map.shape.rows(), map.shape.columns());
    let sides = (0..rows).flat_map(|row| [(row, 0), (row, columns - 1)]);
    for cell in sides.chain((0..columns).flat_map(|column| [(0, column), (rows - 1, column)])) {
        expose(padded.place(cell.into()), &mut air, &mut airs, &mut melting, &mut melts);
    }
    loop {
        let mut head = 0;
        while head < airs {
            let from = air[head] as usize;
            head += 1;
            for change in moves {
                expose(from.wrapping_add_signed(change), &mut air, &mut airs, &mut melting, &mut melts);
            }
        }
        if melts == 0 {
            return hours;
        }
        hours.push(melts as u64);
        (air, melting, airs, melts) = (melting, air, melts, 0);
    }
}
