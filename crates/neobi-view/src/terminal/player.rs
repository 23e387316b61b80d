//! The loop of the player: it draws a frame, and waits for a key or the next step.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use neobi_words::Lang;
use ratatui_core::buffer::Buffer;

use super::Ending;
use super::frame::{Frame, Status};
use super::style::ColourDepth;
use super::sys::Session;
use crate::Scene;

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const DEFAULT_SPEED: usize = 3;
/// How often a paused player looks at the terminal's size, in case no event says that it changed.
const IDLE: Duration = Duration::from_millis(500);

struct Player<'a> {
    scene: &'a Scene,
    stops: Vec<u32>,
    tick: u32,
    speed: usize,
    by_layer: bool,
    /// When the next step is due, unless it is paused.
    due: Option<Instant>,
}

pub fn play(session: &Session, scene: &Scene, lang: Lang, depth: ColourDepth) -> io::Result<Ending> {
    let mut player =
        Player { scene, stops: scene.stops(false), tick: 0, speed: DEFAULT_SPEED, by_layer: false, due: None };
    player.resume();
    let mut shown = Buffer::default();
    loop {
        let status =
            Status { is_playing: player.due.is_some(), speed: SPEEDS[player.speed], by_layer: player.by_layer };
        let screen = session.area();
        let mut next = Frame { scene, lang, depth, tick: player.tick, status: Some(status) }.draw(screen);
        next.resize(screen);
        session.draw(&shown, &next, depth)?;
        shown = next;
        match session.event_within(player.due.map_or(IDLE, |due| due.saturating_duration_since(Instant::now())))? {
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return Ok(Ending::Interrupted),
                // The second is the same key in a Korean input mode.
                KeyCode::Char('q' | 'ㅂ') | KeyCode::Esc => return Ok(Ending::Finished),
                code => player.press(code),
            },
            Some(Event::Resize(..)) => shown = Buffer::default(),
            _ if player.due.is_some_and(|due| due <= Instant::now()) => {
                player.step_forward();
                player.schedule();
            }
            _ => {}
        }
    }
}

impl Player<'_> {
    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') | KeyCode::Enter if self.due.is_none() => self.resume(),
            KeyCode::Char(' ') | KeyCode::Enter => self.due = None,
            KeyCode::Right => {
                self.step_forward();
                self.due = None;
            }
            KeyCode::Left => self.pause_at(self.stops.iter().copied().rfind(|&stop| stop < self.tick).unwrap_or(0)),
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.pause_at(self.scene.last_tick()),
            KeyCode::Char('+' | '=') | KeyCode::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') | KeyCode::Down => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('l' | 'ㅣ') if self.scene.has_layers() => {
                self.by_layer = !self.by_layer;
                self.stops = self.scene.stops(self.by_layer);
            }
            _ => {}
        }
    }

    fn pause_at(&mut self, tick: u32) {
        (self.tick, self.due) = (tick, None);
    }

    fn resume(&mut self) {
        if self.tick == self.scene.last_tick() {
            self.tick = 0;
        }
        self.schedule();
    }

    fn step_forward(&mut self) {
        self.tick = self.stops.iter().copied().find(|&stop| stop > self.tick).unwrap_or(self.tick);
    }

    fn schedule(&mut self) {
        let pause = Duration::from_secs_f32(Scene::seconds_per_stop(self.stops.len()) / SPEEDS[self.speed]);
        self.due = (self.tick < self.scene.last_tick()).then(|| Instant::now() + pause);
    }
}
