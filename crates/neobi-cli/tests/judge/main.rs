//! `neobi judge`, through the real command.

mod commands;
mod course;
mod grading;
mod korean;
#[cfg(unix)]
mod limits;
mod processes;
mod programs;
#[cfg(unix)]
mod sanitizers;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../../neobi-judge/tests/judge/tools.rs"]
mod tools;

use tools::has;
