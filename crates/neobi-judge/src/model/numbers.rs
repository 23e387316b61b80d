//! The slips in lists of moves that are not on a board, in limits, and in the range of a number.

use std::ops::RangeInclusive;

use neobi_words::{Message, say};

use super::{Kind, Slips};
use crate::MessageId;

/// Stores a number in a narrow type, and reads it back.
type Wrap = fn(i64) -> i64;

/// The values that a program allows, and those that its arrays hold.
pub struct Allowed<'a> {
    slips: &'a Slips<'a>,
    tested: RangeInclusive<i64>,
    held: RangeInclusive<i64>,
}

impl Allowed<'_> {
    /// Whether the program goes on to `value`.
    pub fn contains(&self, value: i64) -> bool {
        if self.tested.contains(&value) && !self.held.contains(&value) {
            self.slips.out_of_bounds();
        }
        self.tested.contains(&value) && self.held.contains(&value)
    }
}

impl Slips<'_> {
    /// The moves that a program tries, in its order. Each is given with its name in symbols, such as `x + 1`.
    pub fn each_of<T: Copy>(&self, moves: &[(&'static str, T)]) -> Vec<T> {
        let advice = |way: usize| say!("advice-move-never-made", way = moves[way].0);
        let mut kept = self.in_any_order(moves);
        if let Some(way) = self.offer(Kind::Move, ("move-never-made", moves[0].0), moves.len(), &advice) {
            kept.remove(way);
        }
        kept.into_iter().map(|(_, item)| item).collect()
    }

    /// The values that a state may have, as a program tests them before it indexes an array with one.
    pub fn range(&self, range: RangeInclusive<i64>) -> Allowed<'_> {
        let (least, most) = range.clone().into_inner();
        let has = |name, advice: &dyn Fn(usize) -> Message| self.offer(Kind::Bound, (name, ""), 1, advice).is_some();
        let (mut tested, mut held) = (range.clone(), range);
        if has("least-shut", &|_| say!("advice-least-shut", least)) {
            tested = least + 1..=most;
        } else if has("most-shut", &|_| say!("advice-most-shut", most)) {
            tested = least..=most - 1;
        } else if has("below-least", &|_| say!("advice-below-least", least)) {
            tested = i64::MIN..=most;
        } else if has("above-most", &|_| say!("advice-above-most", most)) {
            held = least..=most - 1;
        }
        Allowed { slips: self, tested, held }
    }

    /// A limit from the statement or the input as a program applies it. `what` names it.
    pub fn limit(&self, value: i64, what: MessageId) -> i64 {
        let advice = |way| match (way, Message::new(what)) {
            (0, what) => say!("advice-limit-one-less", what),
            (1, what) => say!("advice-limit-one-more", what),
            (_, what) => say!("advice-limit-ignored", what),
        };
        self.offer(Kind::Cause, ("limit", what), 3, &advice).map_or(value, |way| [value - 1, value + 1, 1 << 40][way])
    }

    /// What becomes of a number in a type that is too small, if the program has one.
    pub(super) fn narrow_type(&self) -> Option<Wrap> {
        let types: [(i64, Wrap); 4] = [
            (127, |value| (value as i8).into()),
            (255, |value| (value as u8).into()),
            (32_767, |value| (value as i16).into()),
            (65_535, |value| (value as u16).into()),
        ];
        let advice = |way: usize| say!("advice-type-too-small", most = types[way].0);
        self.offer(Kind::Cause, ("type-too-small", ""), types.len(), &advice).map(|way| types[way].1)
    }

    /// `items` in the program's order, if its slip makes that matter: any order of up to four, or else any start and
    /// direction round the list.
    pub fn in_any_order<T: Copy>(&self, items: &[T]) -> Vec<T> {
        let (mut items, count) = (items.to_vec(), items.len());
        if !self.is_ordered() {
            return items;
        } else if count > 4 {
            let choice = self.habit("turn", 2 * count);
            items.rotate_left(choice % count);
            items[..if choice >= count { count } else { 0 }].reverse();
            return items;
        }
        let mut choice = self.habit("order", (1..=count).product());
        for first in 0..count {
            items[first..=first + choice % (count - first)].rotate_right(1);
            choice /= count - first;
        }
        items
    }
}
