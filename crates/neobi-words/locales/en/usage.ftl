### The help of `neobi judge`.

## `list`

usage-list = List the problems, or search them by number or title
usage-list-examples =
    Examples:
      neobi judge list
      neobi judge list 숨바꼭질
usage-list-word = Part of a number, a short name or a title

## `solve`

usage-solve = Print the right output for an input
usage-solve-examples =
    Examples:
      neobi judge solve 2636 input.txt
      echo 5 17 | neobi judge solve 1697 --explain
usage-problem = A number (2636), a short name (cheese) or a title; `neobi judge list` shows them
usage-solve-file = The input, as the judge gives it or as it was pasted [default: standard input]
usage-solve-explain = Also show the route, the moves or the table behind the answer

## `gen`

usage-gen = Print a valid input, or write many with their outputs
usage-gen-examples =
    Examples:
      neobi judge gen 7576 --seed 3
      neobi judge gen 7576 --size max --count 3 -o tests
usage-gen-seed = Picks the input. A seed gives the same one within a release
usage-gen-size = Small enough to read, or at the judge's limits
usage-gen-count = How many to write, from consecutive seeds
usage-gen-output = Write NAME.in and NAME.out into this folder. No file is overwritten

## `check`

usage-check = Hold an input to the judge's limits, and an output to the right answers
usage-check-examples =
    Examples:
      neobi judge check 2636 input.txt
    { "  " }./a.out < input.txt | neobi judge check 13913 input.txt -
usage-check-input = The input, which must keep to the judge's layout and limits
usage-check-output = What a program printed for it; - is standard input

## `stress`

usage-stress = Find the smallest input that breaks your program, and name the mistake
usage-stress-examples =
    Examples:
      neobi judge stress 2636 Main.java
      neobi judge stress 7576 -- pypy3 tomato.py
      neobi judge stress --gen 'python3 gen.py' --ref ./slow -- ./fast

    The program runs with your own rights: this is no sandbox.
usage-stress-problem = A number (2636), a short name (cheese) or a title. Leave it out with --ref
usage-stress-source = Your program, in C, C++, Java, Kotlin, Python, JavaScript, Go or Rust
usage-stress-command = Or the command that runs it
usage-stress-seed = Picks the inputs
usage-stress-cases = How many inputs to try [default: 120 to 500, by how soon the language starts]
usage-stress-time = The CPU time for each input [default: the judge's, widened for the language]
usage-stress-memory = The resident memory for each input, as in 256M [default: the judge's, widened for the language]
usage-stress-shrink-time = When to settle for the smallest failing input so far [default: 60, or 10 for a long one]
usage-stress-input = Try only this input
usage-stress-no-save = Do not save a failing input to a file
usage-stress-gen = For any other problem: a command or source that prints an input, given a seed as its last argument
usage-stress-ref = For any other problem: a command or source that prints the right output
usage-expected-time = expected more than 0 seconds
usage-expected-memory = expected 1M or more, with its unit, as in 256M
