//! One screenful: the heading, the scene, the queue, the legend and the keys.

use super::screen::{Colours, Glyph, encode, glyphs, width};
use super::stage::Stage;
use crate::ink::Ink;
use crate::scene::{Key, Step};
use crate::words::grouped;
use crate::{Lang, Scene, font, text};

type Row = Vec<Glyph>;

pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub lang: Lang,
    pub colours: Colours,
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

fn words(text: &str, ink: Ink) -> Row {
    glyphs(text, ink, Ink::NONE)
}

fn wrapped(text: &str, columns: usize, ink: Ink) -> Vec<Row> {
    font::wrap(text, columns as f32, |text| width(text) as f32).iter().map(|line| words(line, ink)).collect()
}

impl Frame<'_> {
    /// At most as many lines as there are rows, none wider than the columns.
    pub fn lines(&self, [columns, rows]: [usize; 2]) -> Vec<String> {
        let (scene, step) = (self.scene, &self.scene.steps[self.tick as usize]);
        let mut above = vec![words(scene.title.get(self.lang), Ink::TEXT)];
        let by_layer = self.status.is_some_and(|status| status.by_layer);
        above.extend(wrapped(step.caption(by_layer).get(self.lang), columns, Ink::TEXT));
        let mut below = Vec::new();
        if self.status.is_some() {
            // The scene must not jump when a caption takes another line.
            above.resize(1 + 160_usize.div_ceil(columns).clamp(2, 4), Row::new());
            below.extend(scene.queue.as_ref().map(|name| self.queue(name.get(self.lang), step, columns)));
        }
        let controls = self.status.map_or(Vec::new(), |status| self.controls(status, columns));
        let mut extras = self.legend(columns);
        extras.extend(scene.notes.iter().flat_map(|note| wrapped(note.get(self.lang), columns, Ink::MUTED)));
        // In a small window the scene matters more than the small print.
        extras.truncate(rows.saturating_sub(above.len() + below.len() + controls.len() + 2) / 4);
        below.extend(extras.into_iter().chain(controls));

        let room = rows.saturating_sub(above.len() + below.len());
        let (gap, is_plain) = (usize::from(room > 16), self.colours == Colours::None);
        let stage = Stage::draw(scene, self.lang, self.tick, [columns, (room - 2 * gap).max(1)], is_plain);
        let all = [above, vec![Row::new(); gap], stage, vec![Row::new(); gap], below].concat();
        all.iter().take(rows).map(|row| encode(row, columns, self.colours)).collect()
    }

    fn queue(&self, name: &str, step: &Step, columns: usize) -> Row {
        let (mut row, mut left) = (words(&format!("{name}: "), Ink::TEXT), step.waiting);
        for entry in &step.queue {
            let chip = if self.colours == Colours::None { entry.clone() } else { format!(" {entry} ") };
            if row.len() + width(&chip) + 8 > columns {
                break;
            }
            row.extend(glyphs(&chip, Ink::BLACK, Ink::FRONTIER).into_iter().chain([Glyph::BLANK]));
            left -= 1;
        }
        row.extend(words(&if left > 0 { format!("+{}", grouped(left)) } else { String::new() }, Ink::MUTED));
        row
    }

    fn legend(&self, columns: usize) -> Vec<Row> {
        let swatch = |key: &Key| -> Row {
            let mut row: Row = match (self.colours, &key.inks[..]) {
                (Colours::None, inks) => inks.iter().map(|ink| Glyph::new(ink.glyph(), Ink::TEXT, Ink::NONE)).collect(),
                (_, &[ink]) => return glyphs("  ", Ink::TEXT, ink),
                (_, inks) => return inks.iter().map(|&ink| Glyph::new(' ', Ink::TEXT, ink)).collect(),
            };
            row.dedup();
            row
        };
        // The rings around a graph's ends are not drawn here.
        let is_drawn = |ink| self.scene.marks.iter().any(|mark| !mark.is_trim && mark.paint.at(u32::MAX) == ink);
        let keys = self.scene.legend.iter().filter(|key| !key.is_passing || self.status.is_some());
        let keys = keys.filter(|key| !matches!(key.inks[0], Ink::START | Ink::GOAL) || is_drawn(key.inks[0]));
        flow(
            keys.map(|key| [swatch(key), words(&format!(" {}", key.label.get(self.lang)), Ink::TEXT)].concat()),
            columns,
        )
    }

    fn controls(&self, Status { is_playing, speed, by_layer }: Status, columns: usize) -> Vec<Row> {
        let (tick, last) = (self.tick, self.scene.last_tick());
        let state = if is_playing { text!("playing", "재생 중") } else { text!("paused", "멈춤") };
        let mut status = state.and(text!(" step {tick}/{last}  speed x{speed}", " 단계 {tick}/{last}  속도 x{speed}"));
        if self.scene.has_layers() {
            status =
                status.and(if by_layer { text!(" by layer", " 층 단위") } else { text!(" by state", " 하나씩") });
        }
        let keys = [
            text!("q quit", "q 끝내기"),
            text!("space play/pause", "space 재생/멈춤"),
            text!("←/→ step", "←/→ 한 단계"),
            text!("+/- speed", "+/- 속도"),
            text!("l layers", "l 층 단위"),
            text!("home/end", "home/end"),
        ];
        let keys =
            keys.iter().map(|key| key.get(self.lang)).filter(|key| self.scene.has_layers() || !key.starts_with("l "));
        let mut rows = vec![words(status.get(self.lang), Ink::TEXT)];
        rows.extend(flow(keys.map(|key| words(key, Ink::MUTED)), columns).into_iter().take(2));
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
