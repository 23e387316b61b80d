//! Breadth-first search as learners write it, with the slips in its queue, its marks and its distances.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::space::{Method, Question, Record, Space, Stop};
use super::{Prediction, Slips};

/// A search that marks nothing is assumed to finish only if its goal is this near.
const MAX_UNMARKED_DISTANCE: i64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    Stack,
    Recursion,
    SourceUnmarked,
    MarksOnPop,
    NeverMarks,
    BreaksAtVisited,
    FirstNeighbourOnly,
    NeverPushes,
    CountsPops,
    DistanceNotCarried,
    OneAtATime,
    SeedsUnchecked,
    MarksKept,
}

fn flaw(slips: &Slips<'_>, question: &Question) -> Option<Flaw> {
    let is_groups = question.method == Method::Groups;
    let flaws = [
        (Flaw::Stack, !is_groups && slips.has_in_order("advice-stack")),
        (Flaw::Recursion, !is_groups && slips.has_in_order("advice-depth-first")),
        (Flaw::SourceUnmarked, slips.has_in_order("advice-source-unmarked")),
        (Flaw::MarksOnPop, slips.has_in_order("advice-marks-on-pop")),
        (Flaw::NeverMarks, slips.has("advice-never-marks")),
        (Flaw::BreaksAtVisited, slips.has_in_order("advice-breaks-at-visited")),
        (Flaw::FirstNeighbourOnly, slips.has_in_order("advice-first-neighbour-only")),
        (Flaw::NeverPushes, slips.has("advice-never-pushes")),
        (Flaw::CountsPops, !is_groups && slips.has_in_order("advice-counts-pops")),
        (Flaw::DistanceNotCarried, !is_groups && slips.has("advice-distance-not-carried")),
        (Flaw::OneAtATime, !is_groups && question.sources.len() > 1 && slips.has("advice-one-source-at-a-time")),
        (Flaw::SeedsUnchecked, is_groups && slips.has("advice-seeds-unchecked")),
        (Flaw::MarksKept, slips.has_in_order("advice-marks-not-cleared")),
    ];
    flaws.into_iter().find(|&(_, is_made)| is_made).map(|(flaw, _)| flaw)
}

pub(super) fn search(slips: &Slips<'_>, question: &Question, space: &mut dyn Space) -> Record {
    let (flaw, stop) = (flaw(slips, question), slips.stop(question));
    let is = |wanted| flaw == Some(wanted);
    let mut marks = if is(Flaw::MarksKept) { slips.left_over.take().0 } else { HashMap::default() };
    let (mut record, mut queue, mut moves, mut met_again) = (Record::default(), VecDeque::new(), Vec::new(), false);
    let is_apart = question.method == Method::Groups || is(Flaw::OneAtATime);
    // A program reads a distance from its queue, or from an array that a later push may have overwritten.
    let reads_array = is(Flaw::MarksOnPop) && slips.habit("distances", 2) == 1;
    'search: for sources in question.sources.chunks(if is_apart { 1 } else { usize::MAX }) {
        if is_apart && !is(Flaw::SeedsUnchecked) && marks.contains_key(&space.mark(sources[0])) {
            continue;
        }
        record.groups.push(record.visits.len());
        for &source in sources {
            record.write((source, 0), None);
            queue.push_back((source, 0, None));
            if !is(Flaw::SourceUnmarked) {
                marks.insert(space.mark(source), 0);
            }
        }
        let is_stack = is(Flaw::Stack) || is(Flaw::Recursion);
        while let Some((state, mut distance, parent)) = if is_stack { queue.pop_back() } else { queue.pop_front() } {
            if is(Flaw::MarksOnPop) || is(Flaw::Recursion) {
                let was_marked = marks.insert(space.mark(state), distance).is_some();
                if is(Flaw::Recursion) && parent.is_some() {
                    if was_marked {
                        continue;
                    }
                    record.write((state, distance), parent);
                }
            }
            if is(Flaw::CountsPops) {
                distance = record.visits.len() as i64;
            } else if reads_array {
                distance = record.distance(state).unwrap_or(distance);
            }
            record.visits.push((state, distance));
            if record.goal.is_none() && space.is_goal(state) {
                record.goal = Some((state, distance));
                if stop != Stop::AtTheEnd {
                    break 'search;
                }
            }
            if distance >= question.max_distance || (is(Flaw::NeverPushes) && parent.is_some()) {
                continue;
            }
            space.moves(state, &mut moves);
            if !slips.spend(moves.len() + 1) {
                break 'search;
            } else if is(Flaw::Recursion) {
                queue.extend(moves.iter().rev().map(|&(next, _)| (next, distance + 1, Some(state))));
                continue;
            }
            for &(next, _) in &moves {
                let (mark, distance) = (space.mark(next), if is(Flaw::DistanceNotCarried) { 1 } else { distance + 1 });
                if marks.contains_key(&mark) {
                    met_again = true;
                    if is(Flaw::BreaksAtVisited) {
                        break;
                    }
                    continue;
                }
                marks.extend((!is(Flaw::MarksOnPop)).then_some((mark, distance)));
                record.write((next, distance), Some(state));
                queue.push_back((next, distance, Some(state)));
                if stop == Stop::OnPush && space.is_goal(next) {
                    record.goal = Some((next, distance));
                    break 'search;
                } else if is(Flaw::FirstNeighbourOnly) {
                    break;
                }
            }
        }
    }
    if stop == Stop::AtTheEnd {
        record.goal = record.goal.and_then(|(goal, _)| Some((goal, record.distance(goal)?)));
    }
    // The search above did mark. Without marks it finds the same goal, if it lives to.
    if is(Flaw::NeverMarks) && met_again {
        match record.goal {
            None if question.max_distance == i64::MAX => slips.never_ends(),
            Some((_, distance)) if distance <= MAX_UNMARKED_DISTANCE => {}
            _ => slips.end(Prediction::TooLong),
        }
    }
    leave(slips, marks, !queue.is_empty(), is(Flaw::MarksKept));
    record
}

/// Notes what a search leaves behind, for a program that clears nothing before the next.
fn leave(slips: &Slips<'_>, marks: HashMap<u64, i64>, is_unfinished: bool, are_kept: bool) {
    if are_kept {
        slips.left_over.replace((marks, is_unfinished));
        return;
    } else if !slips.in_tests.get() {
        return;
    }
    slips.fails_if("advice-left-over", || {
        let (earlier, was_unfinished) = &mut *slips.left_over.borrow_mut();
        let is_disturbed = *was_unfinished || marks.keys().any(|mark| earlier.contains_key(mark));
        earlier.extend(marks);
        *was_unfinished |= is_unfinished;
        is_disturbed
    });
}
