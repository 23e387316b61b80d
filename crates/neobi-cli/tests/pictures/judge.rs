//! Every problem has a picture, and so has a counterexample.

use neobi::Budget;
use neobi_judge::{catalog, plan, scenes};
use neobi_view::{Format, Style, terminal};

use super::support::Scratch;

#[test]
fn every_problem_draws_its_corner_cases_and_random_inputs() {
    let (budget, korean) = (Budget::new(), "ko".parse().unwrap());
    for entry in catalog::ALL {
        let planned = plan::Plan::new(entry, 1, 1000);
        let corners = (0..10).map(|index| planned.case(index).unwrap().1);
        for case in corners.chain((0..3).map(|seed| plan::small(entry, seed))) {
            let scene = scenes::of(entry, &case, &case.solve(&budget).unwrap(), &budget).unwrap();
            let svg = String::from_utf8(scene.render(Format::Svg, Style::default())).unwrap();
            assert!(svg.contains(&entry.info.title().to_string()) && svg.contains("Output:"), "{case:?}");
            assert!(!svg.contains("NaN") && !svg.contains("\"inf"), "{case:?}");
            assert!(terminal::last_frame(&scene, korean).contains(&entry.info.title().get(korean)), "{case:?}");
        }
    }
}

#[test]
fn breaking_a_wall_crosses_from_one_slice_to_the_other() {
    let frame = Scratch::new().run_with_input("judge solve 2206 --show", "1 4\n0100\n").exits(0).stdout;
    assert!(["Shortest path: 3 moves", "Output: 4", "*1", "*2"].iter().all(|part| frame.contains(part)), "{frame}");
}

#[cfg(unix)]
#[test]
fn a_counterexample_shows_both_outputs() {
    let scratch = Scratch::new();
    let expected = scratch.run("judge stress 1697 --json --draw x.svg -- echo 77").exits(1).json()["expected"].clone();
    let (svg, expected) = (scratch.read("x.svg"), expected.as_str().unwrap().trim().to_owned());
    assert!(svg.contains("Counterexample to 1697") && svg.contains(&format!("Expected: {expected} ")), "{svg}");
    assert!(svg.contains("Your program: 77"));

    scratch
        .run_args(&["judge", "stress", "--gen", "echo own", "--ref", "cat", "--draw", "y.svg", "--", "echo", "77"])
        .exits(1);
    assert!(scratch.read("y.svg").contains(">own"));
}
