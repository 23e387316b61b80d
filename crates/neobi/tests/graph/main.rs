//! Graphs: every kernel against the plain queue or plain Dijkstra of `steps()`, on seeded random input.

mod alternatives;
mod avoided_edges;
mod budgets;
mod building;
mod components;
mod diameter;
mod hierarchy;
mod samples;
mod trees;
mod unweighted;
mod weighted;
