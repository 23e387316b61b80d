//! Dijkstra's method and 0-1 search as learners write them, with their slips.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashSet;
use neobi_words::{Message, say};

use super::space::{Entry, Question, Record, Space, Stop};
use super::{Kind, Slips};

/// Values that programs take for infinity, and that some problem's costs pass.
const INFINITIES: [i64; 26] = [
    100_000, 10, 11, 99, 100, 101, 999, 1000, 1001, 9999, 10_000, 10_001, 20_000, 20_001, 32_767, 99_999, 100_001,
    200_000, 987_654, 999_999, 1_000_000, 1_000_001, 9_876_543, 9_999_999, 10_000_000, 10_000_001,
];

/// Which waiting state is taken next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Cheapest,
    Dearest,
    LowestState,
    Oldest,
    /// A deque with the free moves at its front.
    FreeFirst,
    /// A deque with the free moves at its back.
    FreeLast,
}

/// When a state's cost can no longer improve.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fixed {
    Never,
    OnPop,
    OnPush,
}

fn method(slips: &Slips<'_>) -> (Order, Fixed) {
    if let Some(way) = slips.one_of("advice-heap-order", 3) {
        [(Order::Dearest, Fixed::OnPop), (Order::Dearest, Fixed::Never), (Order::LowestState, Fixed::OnPop)][way]
    } else if slips.offer(Kind::Slow, ("heap-order-slow", ""), 1, &|_| say!("advice-heap-order")).is_some() {
        (Order::Dearest, Fixed::Never)
    } else if slips.has_in_order("advice-plain-queue") {
        (Order::Oldest, Fixed::OnPush)
    } else if slips.has_in_order("advice-deque-ends-swapped") {
        (Order::FreeLast, Fixed::OnPush)
    } else if slips.has_in_order("advice-cost-fixed-on-push") {
        ([Order::Cheapest, Order::FreeFirst][slips.habit("container", 2)], Fixed::OnPush)
    } else {
        (Order::Cheapest, Fixed::Never)
    }
}

/// Each waiting state with its rank in the order, and its cost.
type Waiting = BinaryHeap<Reverse<(i64, usize, i64)>>;

fn pop(waiting: &mut Waiting, order: Order, space: &dyn Space) -> Option<Entry> {
    if order != Order::LowestState {
        return waiting.pop().map(|Reverse((_, state, cost))| (state, cost));
    }
    let entries = waiting.iter().map(|&Reverse((_, state, cost))| (state, cost));
    let lowest = entries.min_by(|a, b| space.compare(a.0, b.0).then(a.1.cmp(&b.1)))?;
    waiting.retain(|&Reverse((_, state, _))| state != lowest.0);
    Some(lowest)
}

pub(super) fn search(slips: &Slips<'_>, question: &Question, space: &mut dyn Space) -> Record {
    let slow = |advice| slips.offer(Kind::Slow, (advice, ""), 1, &|_| Message::new(advice)).is_some();
    let ((order, fixed), stop) = (method(slips), slips.stop(question));
    let (keeps_stale, pushes_ties) = (slow("advice-stale-entries"), slow("advice-pushes-ties"));
    let (skips_fresh, forgets_sum) = (slips.has("advice-skips-fresh-entries"), slips.has("advice-cost-not-added"));
    let (ignores_costs, stops_on_push) = (slips.has("advice-costs-ignored"), slips.has_in_order("advice-goal-on-push"));
    let infinity =
        slips.has("advice-infinity-too-small").then(|| INFINITIES[slips.habit("infinity", INFINITIES.len())]);
    let (mut record, mut waiting, mut moves) = (Record::default(), BinaryHeap::new(), Vec::new());
    let (mut closed, mut pushes, source_is_unset) = (HashSet::default(), 0, slips.has("advice-source-cost-unset"));
    record.infinity = infinity;
    for &source in &question.sources {
        if !source_is_unset {
            record.write((source, 0), None);
        }
        closed.extend((fixed == Fixed::OnPush).then(|| space.mark(source)));
        waiting.push(Reverse((0, source, 0)));
    }
    while let Some((state, mut cost)) = pop(&mut waiting, order, space) {
        let best = record.distance(state).unwrap_or(cost);
        if fixed == Fixed::OnPop {
            if !closed.insert(space.mark(state)) {
                continue;
            }
            cost = best;
        } else if (cost > best && !keeps_stale) || skips_fresh {
            continue;
        }
        record.visits.push((state, cost));
        if space.is_goal(state) && record.goal.is_none_or(|(_, known)| cost < known) {
            record.goal = Some((state, cost));
            // The slips that cost only time are those of a program which searches to the end.
            if stop != Stop::AtTheEnd && slips.kind() != Some(Kind::Slow) {
                break;
            }
        }
        space.moves(state, &mut moves);
        if !slips.spend(moves.len() + 1) {
            break;
        }
        for &(next, step) in &moves {
            let total = if forgets_sum { 0 } else { cost } + if ignores_costs { 1 } else { step };
            let improves = record.distance(next).is_none_or(|known| total < known || (pushes_ties && total == known));
            if total > question.max_distance
                || !improves
                || (fixed == Fixed::OnPush && !closed.insert(space.mark(next)))
            {
                continue;
            }
            let total = total.min(infinity.unwrap_or(total));
            record.write((next, total), Some(state));
            if stops_on_push && space.is_goal(next) {
                record.goal = Some((next, total));
                return record;
            }
            pushes += 1;
            let rank = match order {
                Order::Cheapest => total,
                Order::Dearest => -total,
                Order::LowestState => 0,
                Order::FreeFirst if step == 0 => -pushes,
                Order::FreeLast if step != 0 => -pushes,
                Order::Oldest | Order::FreeFirst | Order::FreeLast => pushes,
            };
            waiting.push(Reverse((rank, next, total)));
        }
    }
    record
}
