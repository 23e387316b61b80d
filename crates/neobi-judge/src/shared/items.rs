//! Macros that forward items of [`Problem`](crate::problem::Problem) to the value that a problem wraps.

/// A problem's `smaller` and `size`, taken from its one field. A board is also given the call that shrinks it.
macro_rules! shrinks {
    () => {
        shrinks!(smaller());
    };
    ($method:ident($($simpler:expr)?)) => {
        fn smaller(&self) -> Candidates<'_, Self> {
            Box::new(self.0.$method($($simpler)?).map(Self))
        }

        fn size(&self) -> usize {
            self.0.size()
        }
    };
}
pub(crate) use shrinks;

/// A problem's `scene` and `explain`, taken from its one field, or from the value that a closure makes of it.
macro_rules! shows {
    () => {
        shows!(|input| input.0);
    };
    (|$input:ident| $shown:expr) => {
        fn scene(&self, budget: &Budget) -> Solved<Scene> {
            let $input = self;
            $shown.scene(budget)
        }

        fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
            let $input = self;
            $shown.explain(budget)
        }
    };
}
pub(crate) use shows;
