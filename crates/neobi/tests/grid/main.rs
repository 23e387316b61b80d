//! The grid kernels, each against the plain queue or a naive twin.

mod components;
mod melting;
mod partitions;
mod routes;
mod rules;
mod samples;
mod waves;
mod weighted;
