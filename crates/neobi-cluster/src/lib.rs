//! A search spread over processes, on timely dataflow. Each state belongs to one member, by its hash.
//!
//! This crate is internal: its interface, and what its processes say to each other, may change in any release.
//!
//! ```text
//! command (supervise) -- pipes -- member (serve) == timely, over TCP == member (serve) -- pipes -- command
//! ```
//!
//! The command reads the input and prints the answer. Members are its children, so that it can say why one died and end
//! the others. It starts all the members of a cluster on one machine, or one member of a cluster on several.

mod census;
mod dataflow;
mod graph;
mod handshake;
mod hosts;
mod job;
mod link;
mod member;
mod pipe;
mod signals;
mod socket;
mod supervisor;
mod wording;

pub use hosts::Hosts;
pub use job::{Fault, Folders, GraphQuestion, Limits, Puzzle, Work};
pub use member::{OUT_OF_MEMORY, serve};
pub use supervisor::{Answer, Children, Cluster, Members, Observer};
