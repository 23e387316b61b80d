//! Grid files.
