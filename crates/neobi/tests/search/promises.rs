use std::convert::Infallible;

use fastrand::Rng;
use neobi::{Error, Ranked, Reversible, Search, Space, Weighted};

use crate::spaces::{Net, Scatter};

/// A ring of 5,000 whose rank and predecessor functions can be swapped for wrong ones.
struct Ring {
    rank: fn(u64) -> u64,
    before: fn(u64) -> Vec<u64>,
}

const RIGHT: Ring = Ring { rank: |x| x, before: |x| vec![(x + 4999) % 5000] };

impl Space for Ring {
    type State = u64;
    type Error = Infallible;

    fn successors(&self, x: &u64, mut emit: impl FnMut(u64)) -> Result<(), Infallible> {
        emit((x + 1) % 5000);
        Ok(())
    }
}

impl Weighted<u8> for Ring {
    fn weighted_successors(&self, x: &u64, mut emit: impl FnMut(u64, u8)) -> Result<(), Infallible> {
        self.successors(x, |next| emit(next, 2))
    }
}

impl Reversible for Ring {
    fn predecessors(&self, &x: &u64, emit: impl FnMut(u64)) -> Result<(), Infallible> {
        (self.before)(x).into_iter().for_each(emit);
        Ok(())
    }
}

impl Ranked for Ring {
    fn rank_count(&self) -> u64 {
        5000
    }

    fn rank(&self, &x: &u64) -> u64 {
        (self.rank)(x)
    }

    fn unrank(&self, rank: u64) -> u64 {
        rank
    }
}

#[test]
fn true_promises_pass() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..100 {
        let net = Net::random(&mut rng, 1..20, &[1, 2]);
        net.promised(&[0]).verify(100).unwrap();
        net.promised(&[0]).weighted::<u64>().verify(100).unwrap();
    }
    Search::new(&Scatter { size: 1001, undirected: true }, [0]).undirected().ranked().verify(2000).unwrap();
    Search::new(&RIGHT, [0]).reversible().ranked().verify(usize::MAX).unwrap();
}

#[test]
fn false_promises_are_named() {
    let fault = |ring| Search::new(&ring, [0]).reversible().ranked().verify(100).unwrap_err().to_string();
    assert_eq!(fault(Ring { rank: |x| x.min(7), ..RIGHT }), "8 has rank 7, but that unranks to 7");
    assert_eq!(fault(Ring { rank: |x| x + 5000, ..RIGHT }), "0 has rank 5000, but the rank count is 5000");
    assert_eq!(
        fault(Ring { before: |_| vec![], ..RIGHT }),
        "1 move leads from 0 to 1, but the predecessors of 1 list 0"
    );
    assert!(fault(Ring { before: |x| vec![(x + 4999) % 5000, 77], ..RIGHT }).starts_with("0 moves lead from 77 to 0"));
}

#[test]
fn a_rank_out_of_range_is_an_error_and_no_panic() {
    let ring = Ring { rank: |x| if x == 900 { u64::MAX } else { x }, ..RIGHT };
    assert!(matches!(Search::new(&ring, [0]).ranked().layer_sizes(), Err(Error::Invalid(_))));
    assert_eq!(Search::new(&RIGHT, [0]).ranked().layer_sizes().unwrap(), vec![1; 5000]);
}

#[test]
fn a_missing_predecessor_is_named_in_a_search_with_costs() {
    let ring = Ring { before: |_| vec![], ..RIGHT };
    let fault = Search::new(&ring, [0]).reversible().weighted().verify(100).unwrap_err();
    assert_eq!(fault.to_string(), "1 move leads from 0 to 1, but the predecessors of 1 list 0");
}
