//! What the generators promise.

use std::collections::BTreeSet;

use neobi::Budget;
use neobi_judge::catalog::{ALL, find};
use neobi_judge::plan::{self, Kind, Plan};
use neobi_judge::problems::coins::TwoCoins;
use neobi_judge::problems::marbles::{self, Marbles};

use crate::small_cases;

#[test]
fn inputs_come_in_order_and_all_are_allowed() {
    for entry in ALL {
        let (plan, mut before) = (Plan::new(entry, 3, 100), Kind::Corner);
        for index in 0..100 {
            let (kind, case) = plan.case(index).unwrap();
            assert!(case.is_allowed(), "{} {kind:?} {index}", entry.info.id);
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
    for entry in ALL {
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
    for seed in 0..5 {
        let coins = small_cases(find("coins").unwrap(), seed, 60);
        let presses = coins.iter().filter_map(|case| case.typed::<TwoCoins>()?.route(12, &budget).unwrap());
        assert!(presses.map(|path| path.distance()).collect::<BTreeSet<_>>().into_iter().eq(1..=12));
        let boards = small_cases(find("marbles").unwrap(), seed, 60);
        let tilts = boards.iter().filter_map(|case| marbles::route(&case.typed::<Marbles>()?.0, 12, &budget).unwrap());
        assert!(tilts.map(|path| path.distance()).collect::<BTreeSet<_>>().into_iter().eq(1..=12));
    }
}
