//! One screenful: the heading, the scene, the queue, the legend and the keys.

use neobi_words::{Lang, Message, grouped, say};

use super::screen::{ColourDepth, Glyph, encode, glyphs, width};
use super::stage::Stage;
use crate::colour::Colour;
use crate::scene::{LegendEntry, Step};
use crate::{Scene, font};

type Row = Vec<Glyph>;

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
    glyphs(text, colour, Colour::NONE)
}

fn wrapped(text: &str, columns: usize, colour: Colour) -> Vec<Row> {
    font::wrap(text, columns as f32, |text| width(text) as f32).iter().map(|line| words(line, colour)).collect()
}

impl Frame<'_> {
    /// At most as many lines as there are rows, none wider than the columns.
    pub fn lines(&self, [columns, rows]: [usize; 2]) -> Vec<String> {
        let (scene, step) = (self.scene, &self.scene.steps[self.tick as usize]);
        let mut above = vec![words(&scene.title.get(self.lang), Colour::TEXT)];
        let by_layer = self.status.is_some_and(|status| status.by_layer);
        above.extend(wrapped(&step.caption(by_layer).get(self.lang), columns, Colour::TEXT));
        let mut below = Vec::new();
        if self.status.is_some() {
            // The scene must not jump when a caption takes another line.
            above.resize(1 + 160_usize.div_ceil(columns).clamp(2, 4), Row::new());
            below.extend(scene.queue.as_ref().map(|name| self.queue(&name.get(self.lang), step, columns)));
        }
        let controls = self.status.map_or(Vec::new(), |status| self.controls(status, columns));
        let mut extras = self.legend(columns);
        extras.extend(scene.notes.iter().flat_map(|note| wrapped(&note.get(self.lang), columns, Colour::MUTED)));
        // In a small window the scene matters more than the small print.
        extras.truncate(rows.saturating_sub(above.len() + below.len() + controls.len() + 2) / 4);
        below.extend(extras.into_iter().chain(controls));

        let room = rows.saturating_sub(above.len() + below.len());
        let (gap, is_plain) = (usize::from(room > 16), self.depth == ColourDepth::None);
        let stage = Stage::draw(scene, self.lang, self.tick, [columns, (room - 2 * gap).max(1)], is_plain);
        let all = [above, vec![Row::new(); gap], stage, vec![Row::new(); gap], below].concat();
        all.iter().take(rows).map(|row| encode(row, columns, self.depth)).collect()
    }

    fn queue(&self, name: &str, step: &Step, columns: usize) -> Row {
        let (mut row, mut left) = (words(&format!("{name}: "), Colour::TEXT), step.waiting);
        for entry in &step.queue {
            let chip = if self.depth == ColourDepth::None { entry.clone() } else { format!(" {entry} ") };
            if row.len() + width(&chip) + 8 > columns {
                break;
            }
            row.extend(glyphs(&chip, Colour::BLACK, Colour::FRONTIER).into_iter().chain([Glyph::BLANK]));
            left -= 1;
        }
        row.extend(words(&if left > 0 { format!("+{}", grouped(left)) } else { String::new() }, Colour::MUTED));
        row
    }

    fn legend(&self, columns: usize) -> Vec<Row> {
        let swatch = |key: &LegendEntry| -> Row {
            let mut row: Row = match (self.depth, &key.colours[..]) {
                (ColourDepth::None, colours) => {
                    colours.iter().map(|colour| Glyph::new(colour.glyph(), Colour::TEXT, Colour::NONE)).collect()
                }
                (_, &[colour]) => return glyphs("  ", Colour::TEXT, colour),
                (_, colours) => return colours.iter().map(|&colour| Glyph::new(' ', Colour::TEXT, colour)).collect(),
            };
            row.dedup();
            row
        };
        // The rings around a graph's ends are not drawn here.
        let is_drawn =
            |colour| self.scene.marks.iter().any(|mark| !mark.is_decoration && mark.timeline.at(u32::MAX) == colour);
        let keys = self.scene.legend.iter().filter(|key| !key.is_transient || self.status.is_some());
        let keys =
            keys.filter(|key| !matches!(key.colours[0], Colour::START | Colour::GOAL) || is_drawn(key.colours[0]));
        flow(
            keys.map(|key| [swatch(key), words(&format!(" {}", key.label.get(self.lang)), Colour::TEXT)].concat()),
            columns,
        )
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
        match rows.last_mut().filter(|row| row.len() + 3 + entry.len() <= columns) {
            Some(row) => row.extend([Glyph::BLANK; 3].into_iter().chain(entry)),
            None => rows.push(entry),
        }
    }
    rows
}
