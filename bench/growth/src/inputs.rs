//! Inputs of any size. They are streamed, since a child's peak memory starts at ours.

use std::io::{Result, Write};

use fastrand::Rng;

pub type Out<'a> = &'a mut dyn Write;
/// Writes an input with about this many edges, cells or items.
pub type Writer = fn(Out<'_>, usize) -> Result<()>;

pub fn vertices(edges: usize) -> usize {
    edges / 5
}

/// A ring through the vertices from 1, and then random edges, each with a weight.
pub fn edges(out: Out<'_>, count: usize, write: fn(Out<'_>, usize, usize, u32) -> Result<()>) -> Result<()> {
    let (mut rng, vertices) = (Rng::with_seed(1), vertices(count));
    (0..count).try_for_each(|edge| {
        let target = if edge < vertices { (edge + 1) % vertices } else { rng.usize(..vertices) };
        write(out, edge % vertices + 1, target + 1, rng.u32(1..1000))
    })
}

pub fn plain_edges(out: Out<'_>, count: usize) -> Result<()> {
    edges(out, count, |out, a, b, weight| writeln!(out, "{a} {b} {weight}"))
}

pub fn korean_table(out: Out<'_>, count: usize) -> Result<()> {
    write!(out, "from;to;weight\r\n")?;
    edges(out, count, |out, a, b, weight| write!(out, "\"역 {a}\";\"역 {b}\";{weight},5\r\n"))
}

pub fn chain(out: Out<'_>, count: usize) -> Result<()> {
    (1..=count).try_for_each(|vertex| writeln!(out, "{vertex} {}", vertex + 1))
}

/// Each vertex's ten neighbours on a ring, after what `lead` writes.
pub fn lists(out: Out<'_>, count: usize, lead: fn(usize) -> String) -> Result<()> {
    let vertices = vertices(count);
    (0..vertices).try_for_each(|vertex| {
        let offsets = [1, 7, 49, 343, 2401].into_iter().flat_map(|offset| [offset, vertices - offset]);
        let neighbours: Vec<_> = offsets.map(|offset| ((vertex + offset) % vertices + 1).to_string()).collect();
        writeln!(out, "{}{}", lead(vertex + 1), neighbours.join(" "))
    })
}

pub fn metis(out: Out<'_>, count: usize) -> Result<()> {
    writeln!(out, "{} {count}", vertices(count)).and_then(|()| lists(out, count, |_| String::new()))
}

pub fn multiline(out: Out<'_>, count: usize) -> Result<()> {
    (1..=count).try_for_each(|vertex| writeln!(out, "{vertex} 1\n{} {{}}", vertex + 1))
}

pub fn nodes(out: Out<'_>, edges: usize, write: fn(Out<'_>, usize) -> Result<()>) -> Result<()> {
    (1..=vertices(edges)).try_for_each(|vertex| write(out, vertex))
}

/// Nodes and then edges, with what stands before, between and after them.
pub fn xml(out: Out<'_>, count: usize, [before, between, after]: [&str; 3]) -> Result<()> {
    writeln!(out, "{before}")?;
    nodes(out, count, |out, vertex| writeln!(out, r#"<node id="{vertex}"/>"#))?;
    writeln!(out, "{between}")?;
    edges(out, count, |out, a, b, _| writeln!(out, r#"<edge source="{a}" target="{b}"/>"#))?;
    writeln!(out, "{after}")
}

/// A lattice of a tenth as many edges, in which every eighth street is fast, so that it has a hierarchy.
pub fn roads(out: Out<'_>, count: usize) -> Result<()> {
    let (mut rng, side) = (Rng::with_seed(1), (count / 20).isqrt());
    (0..side * (side - 1)).try_for_each(|edge| {
        let (street, along) = (edge / (side - 1), edge % (side - 1));
        let mut minutes = || rng.u32(100..200) >> (street.trailing_zeros() / 3).min(3);
        writeln!(out, "{} {} {}", street * side + along, street * side + along + 1, minutes())?;
        writeln!(out, "{} {} {}", along * side + street, (along + 1) * side + street, minutes())
    })
}

/// A graph whose vertices times its edges grow as `count` does.
pub fn all_pairs_edges(out: Out<'_>, count: usize) -> Result<()> {
    plain_edges(out, 30 * count.isqrt())
}

/// Rows of a square with a fifth walls, and none on its rim.
fn rows(cells: usize) -> impl Iterator<Item = Vec<bool>> {
    let (mut rng, side) = (Rng::with_seed(1), cells.isqrt());
    let is_rim = move |at: usize| at == 0 || at == side - 1;
    (0..side).map(move |row| (0..side).map(|column| is_rim(row) || is_rim(column) || rng.u8(..5) > 0).collect())
}

/// How a grid is spelled: a wall, an open cell, and what stands before a row, between cells and after it.
pub fn cells(out: Out<'_>, count: usize, [wall, open, before, between, after]: [&str; 5]) -> Result<()> {
    rows(count).try_for_each(|row| {
        let cells: Vec<_> = row.into_iter().map(|is_open| if is_open { open } else { wall }).collect();
        write!(out, "{before}{}{after}", cells.join(between))
    })
}

pub fn digits(out: Out<'_>, count: usize) -> Result<()> {
    cells(out, count, ["0", "1", "", "", "\n"])
}

/// Characters, with keys, doors, stops and portals along the top row, and a fire in the last.
pub fn marked(out: Out<'_>, count: usize) -> Result<()> {
    let side = count.isqrt();
    rows(count).enumerate().try_for_each(|(place, row)| {
        let mut row: Vec<_> = row.into_iter().map(|is_open| if is_open { b'.' } else { b'#' }).collect();
        let marks: &[u8] = if place == 0 {
            b"@a*bA*cB*C@"
        } else if place == side - 1 {
            b"F"
        } else {
            b""
        };
        for (at, &mark) in marks.iter().enumerate() {
            row[side * (at + 1) / (marks.len() + 1)] = mark;
        }
        out.write_all(&row).and_then(|()| writeln!(out))
    })
}

pub fn rooms(out: Out<'_>, count: usize) -> Result<()> {
    let (mut rng, side) = (Rng::with_seed(1), count.isqrt());
    let mut line = |pieces: [&str; 2], is_rim: bool| -> String {
        (0..side)
            .map(|column| pieces[usize::from(is_rim || (column == 0 && pieces[1] == "|  ") || rng.u8(..5) == 0)])
            .collect()
    };
    (0..side)
        .try_for_each(|row| writeln!(out, "{}+\n{}|", line(["+  ", "+--"], row == 0), line(["   ", "|  "], false)))?;
    writeln!(out, "{}+", "+--".repeat(side))
}

pub fn costs(out: Out<'_>, count: usize) -> Result<()> {
    let mut rng = Rng::with_seed(2);
    rows(count).try_for_each(|row| {
        writeln!(out, "{}", Vec::from_iter(row.iter().map(|_| format!("{:.4}", 1.0 + rng.f32()))).join(","))
    })
}

pub fn npy(out: Out<'_>, count: usize) -> Result<()> {
    let header = format!("{{'descr': '|u1', 'fortran_order': True, 'shape': ({0}, {0}), }}", count.isqrt());
    out.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    writeln!(out, "{header:117}")?;
    cells(out, count, ["\0", "\x01", "", "", ""])
}

pub fn png(out: Out<'_>, count: usize) -> Result<()> {
    let mut file = png::Encoder::new(out, count.isqrt() as u32, count.isqrt() as u32).write_header()?;
    let mut pixels = file.stream_writer()?;
    rows(count).try_for_each(|row| pixels.write_all(&Vec::from_iter(row.iter().map(|&lit| 255 * u8::from(lit)))))?;
    Ok(pixels.finish()?)
}
