//! The grid kernels, each against the plain queue or a naive twin.

mod components;
mod definitions;
mod melting;
mod partitions;
mod radius;
mod regions;
mod routes;
mod rule_search;
mod rule_twin;
mod samples;
mod smoothing;
mod spacing;
mod waves;
mod weighted;
