//! Right programs in each language, and the same with one mistake planted.

use serde_json::Value;

use crate::has;
use crate::support::Scratch;
use crate::tools::is_on_path;

/// A right program with each `(from, to)` replaced once.
fn planted(name: &str, edits: &[(&str, &str)]) -> Scratch {
    let path = format!("{}/../neobi-judge/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"));
    let source = edits.iter().fold(std::fs::read_to_string(path).unwrap(), |source, (from, to)| {
        assert_eq!(source.matches(from).count(), 1, "{from}");
        source.replace(from, to)
    });
    Scratch::new().with(name, source)
}

#[track_caller]
fn fails(scratch: &Scratch, arguments: &str, verdict: &str, diagnosis: &str) -> Value {
    let found = scratch.run(&format!("judge stress {arguments} --json")).exits(1).json();
    assert_eq!(found["verdict"], verdict, "{found:#}");
    assert!(found["diagnosis"].as_str().is_some_and(|text| text.contains(diagnosis)), "{found:#}");
    found
}

#[test]
fn cpp() {
    if !has("g++") {
        return;
    }
    assert_eq!(planted("cheese.cpp", &[]).run("judge stress 2636 cheese.cpp --json").exits(0).json()["cases"], 500);

    let unmarked = planted("cheese.cpp", &[("seen[r][c] = 1;", "seen[r][c] = !board[r][c];")]);
    fails(&unmarked, "2636 cheese.cpp", "wrong-answer", "within the same hour");
    let swapped = planted("cheese.cpp", &[("&rows, &columns", "&columns, &rows")]);
    fails(&swapped, "2636 cheese.cpp", "wrong-answer", "rows and columns");

    let unknown = planted("cheese.cpp", &[("hours, last)", "hours, last + (last == 3))")]);
    let found = unknown.run("judge stress 2636 cheese.cpp --json").exits(1).json();
    assert!(found["diagnosis"].is_null() && found["expected"] == "1\n3\n" && found["actual"] == "1\n4\n", "{found:#}");

    let broken = planted("cheese.cpp", &[("int main() {", "int main( {")])
        .run("judge stress 2636 cheese.cpp --json")
        .exits(1)
        .json();
    assert!(
        broken["verdict"] == "compile-error" && broken["stderr"].as_str().unwrap().contains("cheese.cpp:26"),
        "{broken:#}"
    );
}

#[test]
fn java_with_any_package_and_class() {
    if !has("javac") {
        return;
    }
    planted("Coins.java", &[]).run("judge stress 16197 Coins.java --cases 5").exits(0);
    // Java starts slowly, so the input is given rather than found and shrunk.
    let eleven = "3 14\n##############\n..........o#o#\n##############\n";
    let scratch = planted("Coins.java", &[("< 10", "<= 10")]).with("in", eleven);
    let found = fails(&scratch, "16197 Coins.java --input in --lang ko", "wrong-answer", "11번");
    assert_eq!((&found["expected"], &found["actual"]), (&"-1\n".into(), &"11\n".into()));
}

#[test]
fn python() {
    if !has("python3") {
        return;
    }
    planted("maze.py", &[]).run("judge stress 2178 maze.py --cases 25").exits(0);
    let on_pop = [
        ("            seen.add((r, c))\n", ""),
        ("queue.popleft()\n", "queue.popleft()\n    seen.add((row, column))\n"),
    ];
    fails(
        &planted("maze.py", &on_pop),
        "2178 maze.py --cases 40 --case-memory 40M --case-time 20",
        "memory-limit",
        "on pop",
    );
    let shallow = planted("cabbage.py", &[("10_000", "1000")]);
    fails(&shallow, "1012 cabbage.py --cases 20 --shrink-time 0", "crash", "recursion");
}

#[test]
fn rows_that_are_one_list_are_named_with_their_line() {
    if !has("python3") {
        return;
    }
    let source = "n, m = map(int, input().split())\nfar = [[0] * m] * n\nfar[0][0] = n\nprint(far[-1][0])\n";
    fails(&Scratch::new().with("a.py", source), "2178 a.py --shrink-time 0", "wrong-answer", "Line 2 makes every row");
}

#[test]
fn a_slip_is_named_as_likely_when_the_program_differs_only_at_an_edge() {
    if !has("python3") {
        return;
    }
    // One too small, but right on one of the smallest mazes.
    let scratch = planted("maze.py", &[("(0, 0, 1)", "(0, 0, int(board == ['11', '01']))")]);
    let found = fails(&scratch, "2178 maze.py --shrink-time 0", "wrong-answer", "one too small");
    assert!(found["diagnosis"].as_str().unwrap().starts_with("Nearly all"), "{found:#}");
}

#[test]
fn misreading_the_second_test_is_told_from_clearing_nothing() {
    if !has("python3") {
        return;
    }
    // It reads one line too many after a test, so the next one loses its header.
    let misreads = planted("cabbage.py", &[("    print(groups)", "    print(groups)\n    sys.stdin.readline()")]);
    let found = fails(&misreads, "1012 cabbage.py", "crash", "how much input each one reads");
    assert!(!found["diagnosis"].as_str().unwrap().contains("Clear"), "{found:#}");
}

#[test]
fn the_report_saves_the_input_beside_other_files_and_replays_it() {
    if !has("python3") {
        return;
    }
    let scratch = planted("maze.py", &[("(0, 0, 1)", "(0, 0, 0)")]).with("counterexample-2178.txt", "mine");
    let report = scratch.run("judge stress 2178 maze.py").exits(1).stdout;
    for part in [
        "Wrong answer on case 1.",
        "  2 2\n  11\n  11\n",
        "Right output:\n  3\n",
        "Your output:\n  2\n",
        "A best route",
        "one too small",
    ] {
        assert!(report.contains(part), "{part}: {report}");
    }
    assert_eq!(
        (&*scratch.read("counterexample-2178.txt"), &*scratch.read("counterexample-2178-2.txt")),
        ("mine", "2 2\n11\n11\n")
    );
    let replay = report.lines().last().unwrap().trim().strip_prefix("neobi ").unwrap();
    assert!(scratch.run(replay).exits(1).stdout.contains("one too small"));
}

#[test]
fn a_function_gets_its_driver_under_the_sanitizers_too() {
    if has("g++") {
        let source = "int solution(int n, std::vector<std::vector<int>> e) { puts(\"hi\"); return e.size(); }";
        let scratch = Scratch::new().with("a.cpp", source).with("in", "3\n[[1,2],[1,3]]\n");
        scratch.run("judge stress 49189 a.cpp --input in").exits(0);
    }
}

#[test]
fn other_languages_are_compiled_and_run() {
    let sources = [
        ("gcc", "a.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }"),
        ("rustc", "a b.rs", "fn main() { println!(\"1\"); }"),
        (
            "node",
            "a.js",
            "require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt'); console.log(1);",
        ),
    ];
    for (_, name, source) in sources.into_iter().filter(|(tool, ..)| has(tool)) {
        let found =
            Scratch::new().with(name, source).run_args(&["judge", "stress", "1697", name, "--json"]).exits(1).json();
        assert!(found["cases"] == 2 && found["input"] == "0 0\n" && found["actual"] == "1\n", "{name}: {found:#}");
    }
}

#[cfg(unix)]
#[test]
fn a_tool_that_only_offers_to_install_itself_is_no_fault_of_the_source() {
    use std::os::unix::fs::symlink;

    let scratch = Scratch::new().with("a.py", "print(1)");
    symlink("/usr/bin/false", scratch.path("python3")).unwrap();
    let mut command = scratch.command(&["judge", "stress", "1697", "a.py"]);
    crate::support::Run::of(command.env("PATH", scratch.path(""))).refuses(&["cannot run", "python3"]);
}

#[test]
fn a_crash_shows_the_users_line_in_every_language() {
    let sources = [
        ("python3", "a.py", "import heapq\ndef f():\n    heapq.heappop([])\nf()"),
        (
            "javac",
            "b.java",
            "class A {\npublic static void main(String[] a) {\nnew java.util.ArrayDeque<A>().pop(); } }",
        ),
        ("node", "a.js", "function f(a) {\n\nreturn a[1][1]; }\nf([]);"),
        ("rustc", "a.rs", "fn main() {\nlet a: Vec<u8> = Vec::new();\nprintln!(\"{}\", a[1]); }"),
        ("go", "a.go", "package main\nvar a []int\nfunc main() { println(a[1]) }"),
        ("kotlinc", "a.kt", "fun main() {\nval a = ArrayDeque<Int>()\nprintln(a.removeFirst()) }"),
    ];
    let is_installed = |tool| if matches!(tool, "go" | "kotlinc") { is_on_path(tool) } else { has(tool) };
    for (_, name, source) in sources.into_iter().filter(|(tool, ..)| is_installed(tool)) {
        let scratch = Scratch::new().with(name, source).with("1.in", "").with("1.out", "");
        let report = scratch.run(&format!("judge stress --tests . {name}")).exits(1).stdout;
        assert!(report.contains(&format!("Where it crashed:\n  {name}:3: ")), "{report}");
    }
}

#[test]
fn the_judges_names_are_defined() {
    let sources = [
        ("gcc", "a.c", "#if !defined(BOJ) || !ONLINE_JUDGE\n#error\n#endif\nint main(void) { return 0; }"),
        (
            "javac",
            "A.java",
            "class A { public static void main(String[] a) { System.getProperty(\"BOJ\").concat(System.getProperty(\"ONLINE_JUDGE\")); } }",
        ),
    ];
    for (_, name, source) in sources.into_iter().filter(|(tool, ..)| has(tool)) {
        Scratch::new()
            .with(name, source)
            .with("1.in", "")
            .with("1.out", "")
            .run(&format!("judge stress --tests . {name}"))
            .exits(0);
    }
}

#[test]
fn any_other_problem_takes_a_generator_and_a_reference() {
    if !has("python3") {
        return;
    }
    let scratch =
        Scratch::new().with("gen.py", "import sys\nprint(sys.argv[-1])").with("ref.py", "print(int(input()) % 7)");
    let scratch = scratch.with("my.py", "print(input())").with("broken.py", "raise SystemExit('no luck')");
    let stress = |generator| {
        scratch.run_args(&[
            "judge", "stress", "--json", "--seed", "3", "--gen", generator, "--ref", "ref.py", "--", "python3", "my.py",
        ])
    };
    let found = stress("python3 gen.py --size 5").exits(1).json();
    assert!(found["cases"] == 5 && found["input"] == "7\n" && found["diagnosis"].is_null(), "{found:#}");
    scratch.run(found["replay"].as_str().unwrap().strip_prefix("neobi ").unwrap()).exits(1);
    stress("broken.py").refuses(&["--gen", "seed 3", "no luck"]);
}

#[test]
fn edges_that_are_kept_are_named_though_they_lead_outside_an_array() {
    if has("g++") {
        let scratch = planted("bipartite.cpp", &[("    for (auto& list : lists) list.clear();\n", "")]);
        let found = scratch.run("judge stress 1707 bipartite.cpp --json").exits(1).json();
        assert!(found["diagnosis"].as_str().is_some_and(|text| text.starts_with("The edges of earlier")), "{found:#}");
    }
}
