//! What the generators promise.

use std::collections::BTreeSet;

use neobi::Budget;
use neobi_judge::catalog::{all, find};
use neobi_judge::plan::{self, Kind, Plan};

use crate::small_cases;

#[test]
fn inputs_come_in_order_and_all_are_allowed() {
    for entry in all() {
        let (plan, mut before) = (Plan::new(entry, 3, 100), Kind::Corner);
        for index in 0..100 {
            let (kind, case) = plan.case(index);
            // The plan itself checks the largest, and panics if a generator keeps breaking the limits.
            assert!(kind == Kind::Largest || case.is_allowed(), "{} {kind:?} {index}", entry.info.id);
            assert!(kind >= before || kind == Kind::Medium, "{} {kind:?} {index}", entry.info.id);
            before = kind;
            if !kind.is_large() {
                case.explain(&Budget::new().threads(1)).unwrap();
            }
        }
        assert_eq!(before, Kind::Largest);
    }
}

#[test]
fn a_seed_fixes_the_input_and_seeds_differ() {
    for entry in all() {
        let texts = || (0..20).map(|seed| plan::small(entry, seed).text()).collect::<BTreeSet<_>>();
        assert!(texts() == texts() && texts().len() >= 12, "{}", entry.info.id);
    }
}

#[test]
fn a_plan_of_any_length_begins_with_a_small_input() {
    for cases in 1..30 {
        assert!(small_cases(find("cheese").unwrap(), 1, cases).len() * 5 >= cases * 4);
    }
}

#[test]
fn boards_need_every_number_of_moves_up_to_twelve() {
    let budget = Budget::new().threads(1);
    // An explanation is arrows, or one arrow and its count.
    let count = |word: &str| word.split_once('×').map_or(1, |(_, count)| count.parse().unwrap());
    for (problem, seed) in ["coins", "marbles"].into_iter().flat_map(|problem| [(problem, 0), (problem, 1)]) {
        let cases = small_cases(find(problem).unwrap(), seed, 60);
        let explained = cases.iter().filter_map(|case| case.explain(&budget).unwrap());
        let lengths: BTreeSet<usize> = explained.map(|moves| moves.body.split_whitespace().map(count).sum()).collect();
        assert!(lengths.iter().copied().eq(1..=12), "{problem}: {lengths:?}");
    }
}

#[test]
fn every_problems_signature_has_a_parameter_for_each_line_of_its_input() {
    for (entry, signature) in all().iter().filter_map(|entry| Some((entry, entry.info.signature?))) {
        let input = plan::small(entry, 1).text();
        let depths = input.lines().map(|line| line.len() - line.trim_start_matches('[').len());
        let declared = signature.parameters().map(|parameter| parameter.cpp().matches('<').count());
        assert!(depths.eq(declared) && !signature.head().cpp().is_empty(), "{}", entry.info.id);
    }
}
