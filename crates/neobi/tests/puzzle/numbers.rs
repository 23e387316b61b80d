use fastrand::Rng;
use neobi::Search;
use neobi::puzzle::{NumberMove, Numbers};

use crate::plain::{self, checked};

fn numbers(moves: &str, range: std::ops::RangeInclusive<i64>) -> Numbers {
    Numbers::new(moves.split(',').map(|text| text.parse().unwrap()), range).unwrap()
}

/// The rules once more, on moves given as a sign, an operand and a cost.
fn apply(number: i64, (sign, operand, _): (char, i64, u64)) -> Option<i64> {
    match sign {
        '+' => Some(number + operand),
        '-' => Some(number - operand),
        '*' => Some(number * operand),
        _ => (number % operand == 0).then(|| number / operand),
    }
}

#[test]
fn distances_costs_and_counts_match_plain_relaxation() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1500 {
        let step = |rng: &mut Rng| (rng.choice(['+', '-', '*', '/']).unwrap(), rng.i64(-3..7), rng.u64(..4));
        let moves = (0..rng.usize(1..5)).map(|_| step(&mut rng)).filter(|&(sign, by, _)| (sign, by) != ('/', 0));
        let (moves, range) = (moves.collect::<Vec<_>>(), rng.i64(-30..=0)..=rng.i64(0..40));
        let parse = |(sign, operand, cost): &_| format!("{sign}{operand}:{cost}").parse::<NumberMove>().unwrap();
        let puzzle = Numbers::new(moves.iter().map(parse), range.clone()).unwrap();
        let (from, to) = (rng.i64(range.clone()), rng.i64(range.clone()));

        // After each number of moves: the sequences that end at each number, and the least cost of one.
        let place = |number: i64| (number - range.start()) as usize;
        let nowhere = vec![(0_u128, u64::MAX); range.clone().count()];
        let (mut ends, mut fewest, mut cheapest) = (nowhere.clone(), None, u64::MAX);
        ends[place(from)] = (1, 0);
        for length in 0..nowhere.len() as u32 {
            let (ways, cost) = ends[place(to)];
            (fewest, cheapest) = (fewest.or((ways > 0).then_some((length, ways))), cheapest.min(cost));
            for (number, (ways, cost)) in range.clone().zip(std::mem::replace(&mut ends, nowhere.clone())) {
                for &step in moves.iter().filter(|_| ways > 0) {
                    let Some(next) = apply(number, step).filter(|next| range.contains(next)) else { continue };
                    let end = &mut ends[place(next)];
                    *end = (end.0.saturating_add(ways), end.1.min(cost + step.2));
                }
            }
        }

        let search = Search::new(&puzzle, [from]);
        assert_eq!(checked(&puzzle, search.path_to(&to), &[from], |&end| end == to), fewest.map(|fewest| fewest.0));
        assert_eq!(search.count_paths([to]).unwrap().to_string(), fewest.map_or(0, |fewest| fewest.1).to_string());
        assert_eq!(search.layer_sizes().unwrap(), plain::layer_sizes(&puzzle, &[from], 999));
        let path = search.weighted::<u64>().path_to(&to).unwrap();
        let paid = path.as_ref().map(|path| path.moves(&puzzle).unwrap().iter().map(|step| step.cost()).sum());
        assert_eq!([path.map(|path| path.distance()), paid], [fewest.map(|_| cheapest); 2], "{puzzle:?} {from} {to}");
    }
}

#[test]
fn nothing_wraps_round_at_the_ends_of_64_bits() {
    let puzzle = numbers("+1,-1,*2,*-1,/-1", i64::MIN..=i64::MAX);
    assert_eq!(plain::successors(&puzzle, &i64::MIN), [i64::MIN + 1]);
    assert_eq!(Search::new(&puzzle, [i64::MAX]).path_to(&i64::MIN).unwrap().unwrap().distance(), 2);
    Search::new(&puzzle, [i64::MIN, i64::MAX, 0]).verify(500).unwrap();
}

#[test]
fn a_wide_range_costs_what_is_touched() {
    let distance = |moves, to| {
        let puzzle = numbers(moves, 0..=i64::MAX);
        Search::new(&puzzle, [2]).max_states(100_000).path_to(&to).unwrap().map(|path| path.distance())
    };
    assert_eq!(distance("-1,+1,*2", i64::MAX / 2), Some(62));
    assert_eq!(distance("-2,+2,*2", i64::MAX / 2), None);
}
