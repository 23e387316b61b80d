//! The `neobi` command.

fn main() {}
