//! Depth tables and optimal solutions, beside plain searches and the `pathfinding` crate.
//!
//! `bench/run puzzles [WORD...] [PATH]`. The path, which needs a `/` in it, is a file of 4 x 4 boards: see [`boards`].

mod alone;
mod boards;
mod census;
mod fifteen;
mod manhattan;
mod rules;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [flag, name] if flag == alone::FLAG => alone::serve(name),
        _ => {
            census::run();
            fifteen::run(arguments.iter().find(|argument| argument.contains('/')).map(String::as_str));
        }
    }
}
