//! Reads a run in order, through a window of decoded keys.

use std::ops::Range;

use super::block::Decoder;
use super::error::KernelError;
use super::key::{Key, less};
use super::run::Run;

pub(super) struct Cursor<'r, const W: usize> {
    run: &'r Run<W>,
    unread: Range<usize>,
    decoder: Decoder<W>,
    keys: Vec<Key<W>>,
    window: Range<usize>,
    /// The keys that are decoded at a time. It is even.
    step: usize,
}

impl<'r, const W: usize> Cursor<'r, W> {
    /// Takes no memory until it is first filled.
    pub fn new(run: &'r Run<W>, blocks: Range<usize>, step: usize) -> Self {
        let step = step.min(run.keys.try_into().unwrap_or(step)).next_multiple_of(2).max(2);
        Self { run, unread: blocks, decoder: Decoder::new(), keys: Vec::new(), window: 0..0, step }
    }

    pub fn window(&self) -> &[Key<W>] {
        &self.keys[self.window.clone()]
    }

    /// Takes keys out of the window.
    pub fn take(&mut self, count: usize) -> &[Key<W>] {
        self.window.start += count;
        &self.keys[self.window.start - count..self.window.start]
    }

    /// Whether the window holds all that is left.
    pub fn is_at_end(&self) -> bool {
        self.decoder.is_spent() && self.unread.is_empty()
    }

    /// Makes the window hold a step of keys, or all that are left.
    pub fn fill(&mut self) -> Result<(), KernelError> {
        while self.window.len() < self.step && !self.is_at_end() {
            if self.decoder.is_spent() {
                let block = &self.run.blocks[self.unread.start];
                self.unread.start += 1;
                self.decoder.load(block.len(), |bytes| self.run.read(block, bytes))?;
            }
            self.keys.resize(2 * self.step, [0; W]);
            self.keys.copy_within(self.window.clone(), 0);
            let kept = self.window.len();
            self.window = 0..kept + self.decoder.decode(&mut self.keys[kept..kept + self.step]);
        }
        Ok(())
    }

    /// Passes over the keys below `least`, without reading blocks that hold no others. The window is then empty only at
    /// the end.
    pub fn seek(&mut self, least: &Key<W>) -> Result<(), KernelError> {
        while self.window().last().is_none_or(|last| less(last, least)) {
            self.window = 0..0;
            if self.is_at_end() {
                return Ok(());
            }
            let begin_in_time =
                self.run.blocks[self.unread.clone()].partition_point(|block| !less(least, &block.first));
            if begin_in_time > 0 {
                self.unread.start += begin_in_time - 1;
                self.decoder.abandon();
            }
            self.fill()?;
        }
        self.window.start += self.window().partition_point(|key| less(key, least));
        Ok(())
    }
}
