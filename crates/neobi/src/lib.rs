//! Breadth-first search for graphs, grids and puzzles.
