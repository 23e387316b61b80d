//! The library's errors, as one type.

/// Why an input was not solved: a budget ran out, or it is too large for the library.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
#[allow(missing_docs, reason = "each wraps the library's error of that name")]
pub enum SolveError {
    Search(#[from] neobi::Error),
    Graph(#[from] neobi::graph::GraphError),
    Grid(#[from] neobi::grid::GridError),
    Puzzle(#[from] neobi::puzzle::PuzzleError),
}

impl From<SolveError> for neobi_ask::Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Search(error) => error.into(),
            SolveError::Graph(error) => error.into(),
            SolveError::Grid(error) => error.into(),
            SolveError::Puzzle(error) => error.into(),
        }
    }
}

/// What the library answered, or why it did not.
pub type Solved<T> = Result<T, SolveError>;
