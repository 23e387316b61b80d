//! The scene of each answer.

use neobi::Budget;
use neobi_ask::puzzle::{Solution, Solved};
use neobi_ask::question::{ComponentAnswer, Components, Pair, Path, PathAnswer};
use neobi_ask::{Answer, Distance, Query, Subject};
use neobi_words::say;

use super::pieces::permutation;
use super::regions::with_smoothed;
use super::ruled_distances::ruled_distances;
use super::ruled_path::ruled_path;
use super::{Drawn, Names, coins, islands, labelled, map, melt, slide, territories};

/// The picture of any answer to `query`.
pub fn of(query: &Query, answer: &Answer, budget: &Budget<'_>) -> Drawn {
    let names = &|vertex| name_in(&query.subject, vertex);
    match (answer, &query.subject) {
        (Answer::Path(PathAnswer { path, smoothed: Some(smoothed), .. }), Subject::Grid(grid)) => {
            Ok(with_smoothed(search(query, path.as_ref(), None, budget)?, &grid.grid, smoothed))
        }
        (Answer::Path(answer), _) => search(query, answer.path.as_ref(), None, budget),
        (Answer::Alternatives(paths), _) => {
            let scene = search(query, paths.first(), None, budget)?;
            Ok(if paths.len() > 1 { scene.noted(say!("view-first-alternative", count = paths.len())) } else { scene })
        }
        (Answer::Spread(spread), _) => {
            search(&query.clone().within(spread.steps.map(Distance::Whole)), None, None, budget)
        }
        (Answer::Components(ComponentAnswer { components: Components::Grid(found), .. }), Subject::Grid(grid)) => {
            Ok(labelled(&grid.grid, found))
        }
        (Answer::Central(central), _) => super::central(query, central, names, budget),
        (Answer::Separation(separation), _) => super::separation(query, separation, budget),
        (Answer::Around(near), _) => super::around(query, near, names, budget),
        (Answer::StrongComponents(_), Subject::Graph(graph)) => super::strong_components(&graph.view, names, budget),
        (Answer::Components(_), subject) => components(subject, None, budget),
        (Answer::Distances(field), Subject::Grid(_)) if field.nearest.is_some() => {
            territories(query, &|source| source, None, budget)
        }
        (Answer::Pairs(pairs), subject) => {
            match pairs.iter().find(|pair| pair.ends.iter().all(|&end| subject.is_open(end))) {
                Some(Pair { ends: [source, goal], path, .. }) => {
                    Ok(search(&query.between(*source, *goal), path.as_ref(), None, budget)?
                        .noted(say!("view-first-pair")))
                }
                None => of(query, &Answer::Info, budget),
            }
        }
        (Answer::Diameter(Some(diameter)), _) => {
            Ok(solved(&query.between(diameter.ends[0], diameter.ends[1]), None, budget)?
                .titled(say!("view-diameter-title")))
        }
        (Answer::Melt(answer), Subject::Grid(grid)) => melt(&grid.grid, answer.sides, budget),
        (Answer::Info | Answer::Diameter(None), Subject::Graph(graph)) => {
            super::components::network(&graph.view, names, budget)
        }
        (Answer::Info, Subject::Grid(grid)) => Ok(map(&grid.grid)),
        _ => search(query, None, None, budget),
    }
}

fn name_in(subject: &Subject, vertex: u32) -> String {
    let Subject::Graph(graph) = subject else { unreachable!("only a graph has vertices") };
    graph.name(vertex).into_owned()
}

/// The search of `query`, ending in `path`. Without `names`, vertices go by the subject's.
fn search(query: &Query, path: Option<&Path>, names: Option<Names<'_>>, budget: &Budget<'_>) -> Drawn {
    match &query.subject {
        Subject::Graph(graph) => {
            let own = |vertex| name_in(&query.subject, vertex);
            super::graph::graph(&graph.view, names.unwrap_or(&own), query, path, budget)
        }
        Subject::Grid(grid) => match (&grid.rules, path) {
            (Some(rules), Some(path)) => ruled_path(grid, rules, query, path, budget),
            (Some(rules), None) => ruled_distances(grid, rules, query, budget),
            (None, _) => super::grid::grid(grid, query, path, budget),
        },
    }
}

/// The search of a query that has not been answered yet, with its path if it has goals.
pub fn solved(query: &Query, names: Option<Names<'_>>, budget: &Budget<'_>) -> Drawn {
    let path = if query.goals.is_empty() && !query.is_tour() { None } else { query.path(budget)? };
    search(query, path.as_ref(), names, budget)
}

/// The components of a graph, or the islands of a grid.
pub fn components(subject: &Subject, names: Option<Names<'_>>, budget: &Budget<'_>) -> Drawn {
    match subject {
        Subject::Graph(graph) => {
            super::components::components(&graph.view, names.unwrap_or(&|vertex| name_in(subject, vertex)), budget)
        }
        Subject::Grid(grid) => islands(&grid.grid, budget),
    }
}

/// The moves of any puzzle's solution.
pub fn solution(solution: &Solution, budget: &Budget<'_>) -> Drawn {
    match &solution.solved {
        Solved::Slide(puzzle, source, path) => Ok(slide(puzzle, *source, path.as_ref())),
        Solved::Permutation(puzzle, source, path) => Ok(permutation(puzzle, source, path.as_ref())),
        Solved::Numbers(task) => super::numbers::numbers(task, solution, budget),
        Solved::Coins(puzzle, source, path) => coins(puzzle, source, path.as_ref(), solution.max_depth, budget),
    }
}
