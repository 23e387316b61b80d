//! One screenful: the heading, the scene, the queue, the legend and the keys.

use neobi_words::{Lang, Message, grouped, say};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use super::plot::{Plot, unit};
use super::rulers::with_rulers;
use super::style::{ColourDepth, styled};
use crate::colour::Colour;
use crate::legend::LegendEntry;
use crate::queue::{Entry, Queue};
use crate::{Scene, font};

type Row = Line<'static>;

pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub lang: Lang,
    pub depth: ColourDepth,
    pub tick: u32,
    /// `None` for a frame that is printed rather than played.
    pub status: Option<Status>,
}

#[derive(Clone, Copy)]
pub struct Status {
    pub is_playing: bool,
    pub speed: f32,
    pub by_layer: bool,
}

fn words(text: &str, colour: Colour) -> Row {
    styled(text, colour, Colour::NONE).into()
}

fn wrapped(text: &str, columns: usize, colour: Colour) -> Vec<Row> {
    font::wrap(text, columns as f32, |text| Span::raw(text).width() as f32)
        .iter()
        .map(|line| words(line, colour))
        .collect()
}

impl Frame<'_> {
    /// A buffer as wide as `screen`, and no taller.
    pub fn draw(&self, screen: Rect) -> Buffer {
        let (columns, rows) = (usize::from(screen.width), usize::from(screen.height));
        let (scene, step) = (self.scene, &self.scene.steps[self.tick as usize]);
        let mut above = vec![words(&scene.title.get(self.lang), Colour::TEXT)];
        let by_layer = self.status.is_some_and(|status| status.by_layer);
        above.extend(wrapped(&step.caption(by_layer).get(self.lang), columns, Colour::TEXT));
        let mut below = Vec::new();
        if self.status.is_some() {
            // The scene must not jump when a caption takes another line.
            above.resize(1 + 160_usize.div_ceil(columns).clamp(2, 4), Row::default());
            below.extend(scene.queue.as_ref().map(|name| self.queue(&name.get(self.lang), &step.queue, columns)));
        }
        let controls = self.status.map_or(Vec::new(), |status| self.controls(status, columns));
        let mut extras = self.legend(columns);
        extras.extend(scene.printed_lists(self.lang).flat_map(|list| wrapped(&list, columns, Colour::TEXT)));
        extras.extend(scene.notes.iter().flat_map(|note| wrapped(&note.get(self.lang), columns, Colour::MUTED)));
        // The legend and the notes get at most a quarter of the free rows.
        extras.truncate(rows.saturating_sub(above.len() + below.len() + controls.len() + 2) / 4);
        below.extend(extras.into_iter().chain(controls));

        let room = rows.saturating_sub(above.len() + below.len());
        let (gap, is_plain) = (usize::from(room > 16), self.depth == ColourDepth::None);
        let room = [columns, (room - 2 * gap).max(1)];
        let mut plot = Plot::draw(scene, self.lang, self.tick, room, is_plain);
        // Captions name cells only while it plays.
        if let Some(board) = scene.board.as_ref().filter(|_| self.status.is_some()) {
            plot = with_rulers(plot, board, unit(scene, room, is_plain), room);
        }
        let (top, bottom) = (above.len() + gap, above.len() + usize::from(plot.area.height) + 2 * gap);
        let mut buffer = Buffer::empty(Rect { height: (bottom + below.len()) as u16, ..screen });
        for (y, line) in (0..).zip(&above).chain((bottom as u16..).zip(&below)) {
            buffer.set_line(0, y, line, screen.width);
        }
        plot.area.positions().for_each(|at| buffer[(at.x, top as u16 + at.y)] = plot[at].clone());
        buffer.resize(buffer.area.intersection(screen));
        buffer
    }

    fn queue(&self, name: &str, queue: &Queue, columns: usize) -> Row {
        let mut row = words(&format!("{name} ({}): ", grouped(queue.length)), Colour::TEXT);
        let padding = if self.depth == ColourDepth::None { "" } else { " " };
        let span = |entry: &Entry<'_>| match entry {
            Entry::State(state) => styled(format!("{padding}{state}{padding}"), Colour::BLACK, Colour::FRONTIER),
            Entry::Gap(count) => styled(count, Colour::MUTED, Colour::NONE),
        };
        for entry in queue.fitted(columns as f32 - row.width() as f32, |entry| span(entry).width() as f32 + 1.0) {
            row.extend([span(&entry), " ".into()]);
        }
        row
    }

    fn legend(&self, columns: usize) -> Vec<Row> {
        let describe = |entry: &LegendEntry| -> Row {
            let swatch = |&colour: &Colour| match self.depth {
                ColourDepth::None => styled(colour.glyph(), Colour::TEXT, Colour::NONE),
                _ => styled(if entry.colours.len() == 1 { "  " } else { " " }, Colour::TEXT, colour),
            };
            let mut row: Row = entry.colours.iter().map(swatch).collect();
            row.spans.dedup();
            row + Span::raw(format!(" {}", entry.label.get(self.lang)))
        };
        // The rings around a graph's ends are not drawn here.
        let is_drawn =
            |colour| self.scene.marks.iter().any(|mark| !mark.is_decoration && mark.timeline.at(u32::MAX) == colour);
        let entries = self.scene.legend.iter().filter(|entry| !entry.is_transient || self.status.is_some());
        let is_ring = |colour| matches!(colour, Colour::SOURCE | Colour::GOAL) && !is_drawn(colour);
        flow(entries.filter(|entry| !is_ring(entry.colours[0])).map(describe), columns)
    }

    fn controls(&self, Status { is_playing, speed, by_layer }: Status, columns: usize) -> Vec<Row> {
        let (tick, last) = (self.tick, self.scene.last_tick());
        let state = if is_playing { say!("view-playing") } else { say!("view-paused") };
        let position = say!("view-position", tick, last, speed = speed.to_string());
        let has_layers = self.scene.has_layers();
        let unit = has_layers.then(|| if by_layer { say!("view-by-layer") } else { say!("view-by-state") });
        let status = Message::join([state, position].into_iter().chain(unit), "  ");
        let keys = [
            Some(say!("view-press-to-quit")),
            Some(say!("view-press-to-play")),
            Some(say!("view-press-to-step")),
            Some(say!("view-press-to-speed")),
            has_layers.then(|| say!("view-press-to-layers")),
            Some(say!("view-press-to-jump")),
        ];
        let keys = keys.into_iter().flatten().map(|key| words(&key.get(self.lang), Colour::MUTED));
        let mut rows = vec![words(&status.get(self.lang), Colour::TEXT)];
        rows.extend(flow(keys, columns).into_iter().take(2));
        rows
    }
}

/// Sets entries side by side, in as many rows as they need.
fn flow(entries: impl Iterator<Item = Row>, columns: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for entry in entries {
        match rows.last_mut().filter(|row| row.width() + 3 + entry.width() <= columns) {
            Some(row) => row.extend([Span::raw("   ")].into_iter().chain(entry)),
            None => rows.push(entry),
        }
    }
    rows
}
