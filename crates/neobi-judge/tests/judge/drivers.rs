//! Functions and methods are called with each type of argument, in each language that has a driver.

use neobi_judge::run::{Built, Ending, Limits, Program, Run, RunError, Runner, Signature};
use neobi_judge::stress::block_on;

const METHOD: Signature = Signature {
    java: "int count(char[][] grid, List<String> words, String[] codes, String word, int[][] table, int k)",
    is_method: true,
};
const INPUT: &str = "[[\"0\",\"1\"],[\"1\",\"7\"]]\n[\"ab\", \"cde\"]\n[]\n\"wxyz\"\n[[1, -2],[3]]\n9\n";

/// What a source does with an input, unless its compiler is missing.
fn run(name: &str, source: impl AsRef<[u8]>, signature: Signature, input: &str) -> Option<Run> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), source).unwrap();
    match Program::compile(&folder.path().join(name), Some(signature)) {
        Ok(Built::Ready(program)) => Some(block_on(program.run(input, Limits::UNSTATED, &|| false)).unwrap()),
        Err(RunError::Setup(error)) if error.to_string().contains("PATH") && std::env::var_os("CI").is_none() => None,
        other => panic!("{name}: {other:?}"),
    }
}

#[test]
fn a_method_gets_its_imports_and_every_type_of_argument() {
    // Each digit of the result comes from one argument.
    let sources = [
        (
            "a.py",
            "class Solution:
    def count(self, grid: List[List[str]], words, codes, word, table, k) -> int:
        print('trying', end='')
        deep = lambda n: n and deep(n - 1)
        digits = deque([int(grid[1][1]), len(words[1]), len(codes), len(word), -table[0][1], k + deep(5000)])
        return reduce(lambda a, b: a * 10 + b, digits) * pow(1, 1, 5) * (math.inf == inf)",
        ),
        (
            "a.cpp",
            "#define read 0
class Solution { public:
    int unset;
    int count(vector<vector<char>>& grid, vector<string>& words, vector<string> codes, string word,
              vector<vector<int>>& table, int k) {
        ios::sync_with_stdio(false); cout << \"trying\";
        deque<size_t> digits{grid[1][1] - 48u, words[1].size(), codes.size(), word.size(), 0u - table[0][1]};
        return accumulate(digits.begin(), digits.end(), unset, [](int a, int b) { return a * 10 + b; }) * 10 + k;
    }
};",
        ),
        (
            "a.java",
            "package mine; class Mine {
    int count(int a, int b, int c, int d, int e, int f) { return 0; }
    public int count(char[][] grid, List<String> words, String[] codes, String word, int[][] table, int k) {
        System.out.print(1);
        Pair<Integer, String> pair = new Pair<>(grid[1][1] - '0', words.get(1));
        return IntStream.of(pair.getKey(), pair.getValue().length(), codes.length, word.length(), -table[0][1], k)
            .reduce(0, (a, b) -> a * 10 + b);
    }
}",
        ),
        (
            "a.js",
            "var count = function(grid, words, codes, word, table, k) {
    const digits = new Queue([0, +grid[1][1], words[1].length, codes.length, word.length, -table[0][1]]);
    console.log(k);
    digits.enqueue(k).dequeue();
    return +digits.toArray().join('');
};",
        ),
    ];
    for (name, run) in sources.into_iter().filter_map(|(name, source)| Some((name, run(name, source, METHOD, INPUT)?)))
    {
        assert!(run.ending == Ending::Finished && run.output == "730429\n", "{name}: {run:?}");
    }
}

#[test]
fn a_function_is_found_however_it_is_declared_and_saved() {
    let signature = Signature { java: "int solution(int n)", is_method: false };
    let sources: [(&str, &[u8]); 8] = [
        ("a.mjs", b"import os from 'os';\nexport function solution(n) { return n + 1; }"),
        ("a.js", b"export default function solution(n) { return n + 1; }"),
        ("a.js", b"exports.solution = (n) => n + 1; if (require.main !== module) throw 0;"),
        ("a.py", b"from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass A:\n n: int\ndef solution(n): return A(n).n + 1"),
        ("a.py", b"# \xb3\xca\xba\xf1 \xbf\xec\xbc\xb1 \xc5\xbd\xbb\xf6\ndef solution(n): return n + len('\xb3\xca')"),
        ("a.py", b"# coding: cp949\ndef solution(n): return n + len('\xb3\xca\xba\xf1 \xc5\xbd\xbb\xf6') / 5"),
        ("a.py", b"def solution(n):\n print('x' * 20_000_000)\n return n + 1"),
        ("a.cpp", b"using namespace std;\nint left = 1;\nlong long solution(int n) { return n + left; }\nint main() {}"),
    ];
    for (index, (name, source)) in sources.into_iter().enumerate() {
        if let Some(run) = run(name, source, signature, "4\n") {
            assert!(run.ending == Ending::Finished && run.output == "5\n", "{index}: {run:?}");
        }
    }
}

#[test]
fn a_crash_names_the_users_line_and_none_of_the_drivers() {
    let signature = Signature { java: "int at(int[] row)", is_method: true };
    let sources = [
        ("a.py", "class Solution:\n def at(self, row): return self.get(row)\n def get(self, row): return row[5]"),
        (
            "a.java",
            "class Solution {\n public int at(int[] row) { return get(row); }\n int get(int[] r) { return r[5]; } }",
        ),
        ("a.js", "const at = (row) =>\n get(row);\nconst get = (row) => row[5][0];"),
    ];
    for (name, run) in
        sources.into_iter().filter_map(|(name, source)| Some((name, run(name, source, signature, "[1]\n")?)))
    {
        assert!(run.place.as_ref().is_some_and(|place| place.line == 3 && place.code.contains("[5]")), "{run:?}");
        assert!(run.errors.contains(name) && !run.errors.to_lowercase().contains("driver"), "{run:?}");
    }
}
