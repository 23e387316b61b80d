//! Every problem has a picture, and so has a counterexample.

use neobi::Budget;
use neobi_judge::{catalog, plan, scenes};
use neobi_view::{Format, Style, terminal};

use super::support::Scratch;

/// The English caption of each tick, and the answer, of a command's page.
fn captions(command: &str, input: &str) -> Vec<String> {
    let scratch = Scratch::new();
    scratch.run_with_input(&format!("{command} --draw x.html"), input).exits(0);
    let page = scratch.read("x.html");
    let json = page.split_once("id=\"content\">").unwrap().1.split_once("</script>").unwrap().0;
    let scene: serde_json::Value = serde_json::from_str(json).unwrap();
    scene["steps"].as_array().unwrap().iter().map(|step| step["caption"][0].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_number_line_tells_of_every_number_that_a_program_would_queue() {
    for command in ["judge solve 1697", "judge solve 12851", "judge solve 13913", "puzzle numbers --from 5 --to 17"] {
        let (mut queue, mut taken, captions) = (vec![5], 0, captions(command, "5 17\n"));
        while queue[taken] != 17 {
            let (number, caption) = (queue[taken], &captions[taken + 1]);
            let mut new = vec![number - 1, number + 1, 2 * number];
            new.dedup();
            new.retain(|next| *next >= 0 && !queue.contains(next));
            let named = caption.split(". ").nth(1).unwrap().split(" new").next().unwrap();
            let named = Vec::from_iter(named.split([' ', ',']).filter_map(|word| word.parse::<i64>().ok()));
            assert!(caption.starts_with(&format!("Took {number},")) && named == new, "{command}: {caption}");
            queue.extend(new);
            taken += 1;
        }
    }
    // Free doublings run far past the picture, and most of those steps are skipped.
    let captions = captions("judge solve 13549", "5 17\n");
    assert!(captions.len() < 100 && captions.iter().any(|caption| caption.starts_with("Took 20,")), "{captions:?}");
}

#[test]
fn two_pieces_show_their_search_and_why_it_fails() {
    let won = captions("judge solve 16197", "3 4\n####\n#oo.\n####\n");
    assert!(won[1].starts_with("Took (1,1)(1,2),") && won[1].contains("(1,1)(1,1) and (1,2)(1,3) are new"), "{won:?}");
    assert!(won[won.len() - 2].starts_with("Move 2 of 2: right."), "{won:?}");
    let answer = |problem: &str, input: &str| captions(&format!("judge solve {problem}"), input).pop().unwrap();
    assert!(answer("13460", "3 5\n#####\n#BRO#\n#####\n").contains("the queue ran empty after 1 state"));
    let far = answer("16197", "3 15\n###############\n...........o#o#\n###############\n");
    assert!(far.contains("no solution within 10 moves") && far.contains("It takes 12") && far.ends_with("-1"), "{far}");
}

#[test]
fn an_output_is_in_the_answer_or_is_explained() {
    for entry in catalog::all() {
        for case in (0..3).map(|seed| plan::small(entry, seed)) {
            let output = case.solve(&Budget::new()).unwrap();
            let scene = super::scenes::json(&scenes::of(entry, &case, &output, &Budget::new()).unwrap());
            let answer = scene["answer"][0].as_str().unwrap().replace(',', "");
            let answer = answer.split("Output: ").next().unwrap().replace("The output is under the picture.", "");
            let first = output.split_whitespace().next().unwrap_or_default();
            let says = answer.split([' ', '.', ':']).any(|word| word == first) || answer.contains("output");
            assert!(says || first == "0" || entry.info.id == "1707", "{}: {answer} / {output}", entry.info.id);
        }
    }
}

#[test]
fn a_long_output_is_printed_under_the_picture() {
    let input = format!("2 20\n2{}\n{}1\n", " 1".repeat(19), "1 ".repeat(19));
    let frame = Scratch::new().run_with_input("judge solve 14940 --show", &input).exits(0).stdout;
    let words = Vec::from_iter(frame.split_whitespace()).join(" ");
    assert!(words.contains("Output: 0 1 2") && words.contains("18 19 / 1 2") && words.ends_with("19 20"), "{frame}");
}

#[test]
fn every_problem_draws_its_corner_cases_and_random_inputs() {
    let (budget, korean) = (Budget::new(), "ko".parse().unwrap());
    for entry in catalog::all() {
        let planned = plan::Plan::new(entry, 1, 1000);
        let corners = (0..10).map(|index| planned.case(index).1);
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
    assert!(
        ["Shortest path: 3 moves", "one more", "Output: 4", "*1", "*2"].iter().all(|part| frame.contains(part)),
        "{frame}"
    );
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
