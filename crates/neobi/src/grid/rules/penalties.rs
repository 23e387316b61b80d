//! The penalties of [`bound`](super::bound), by subgradient steps (Held, Wolfe and Crowder 1974).

/// More than the rounding error of a sum, as a share of its terms.
pub(super) const SLACK: f64 = 1e-11;

/// The spans among some items, of which there is at least one.
pub(super) struct Chain {
    pub first: Vec<f64>,
    pub last: Vec<f64>,
    /// A row for each item.
    pub between: Vec<f64>,
}

impl Chain {
    /// The best penalties that so many rounds find, with their bound less its first span.
    pub fn tighten(&self, mut penalties: Vec<f64>, rounds: usize) -> (Vec<f64>, f64) {
        let count = penalties.len();
        let (mut best, mut best_total) = ((penalties.clone(), 0.0), f64::NEG_INFINITY);
        let (mut excess, mut direction, mut outside) = (vec![0.0; count], vec![0.0; count], Vec::new());
        let (mut gain, decay) = if rounds > 100 { (0.3, 0.98) } else { (0.03, 0.85) };
        for _ in 0..rounds {
            let [first, rest] = self.measure(&penalties, &mut excess, &mut outside);
            if first + rest > best_total {
                best.0.copy_from_slice(&penalties);
                (best.1, best_total) = (rest, first + rest);
            }
            if !best_total.is_finite() || excess.iter().all(|&excess| excess == 0.0) {
                break;
            }
            // Keeping a part of the last direction damps the zigzag between two trees.
            direction.iter_mut().zip(&excess).for_each(|(direction, excess)| *direction = 0.5 * *direction + excess);
            let norm = direction.iter().map(|direction| direction * direction).sum::<f64>().max(1.0);
            let step = gain * best_total.abs() / norm;
            penalties.iter_mut().zip(&direction).for_each(|(penalty, direction)| *penalty += step * direction);
            gain *= decay;
        }
        // Large penalties cancel each other, but their rounding errors do not.
        best.1 -= SLACK * best.0.iter().map(|penalty| penalty.abs()).sum::<f64>();
        best
    }

    /// The least first span, and the rest of the bound. `excess` gets how many more spans than two meet each item.
    fn measure(&self, penalties: &[f64], excess: &mut [f64], outside: &mut Vec<(f64, usize, usize)>) -> [f64; 2] {
        excess.fill(-2.0);
        let [first, last] = [&self.first, &self.last].map(|spans| {
            let spans = spans.iter().zip(penalties).map(|(span, penalty)| span + penalty).enumerate();
            let (item, span) =
                spans.fold((0, f64::INFINITY), |least, next| if next.1 < least.1 { next } else { least });
            excess[item] += 1.0;
            span
        });
        // Prim's method. Each item outside the tree has its least span into it, and that span's other end.
        let (count, mut newest, mut rest) = (penalties.len(), 0, last - 2.0 * penalties.iter().sum::<f64>());
        outside.clear();
        outside.extend((1..count).map(|item| (f64::INFINITY, item, 0)));
        while !outside.is_empty() {
            let (row, mut nearest) = (&self.between[newest * count..][..count], (f64::INFINITY, 0));
            for (place, (least, item, end)) in outside.iter_mut().enumerate() {
                let span = row[*item] + penalties[*item] + penalties[newest];
                (*least, *end) = std::hint::select_unpredictable(span < *least, (span, newest), (*least, *end));
                nearest = std::hint::select_unpredictable(*least < nearest.0, (*least, place), nearest);
            }
            let (span, item, end) = outside.swap_remove(nearest.1);
            excess[item] += 1.0;
            excess[end] += 1.0;
            (rest, newest) = (rest + span, item);
        }
        [first, rest]
    }
}
