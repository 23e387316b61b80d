### Reports and errors of `neobi judge`.

## Verdicts

judge-verdict-passed = Right answer
judge-verdict-wrong-answer = Wrong answer
judge-verdict-crash = Crash
judge-verdict-time-limit = Time limit exceeded
judge-verdict-memory-limit = Memory limit exceeded
judge-verdict-output-limit = Output limit exceeded
judge-verdict-compile-error = Compile error

## The first line of a report

judge-passed-one = Passed, in { $slowest } s of the { $limit } s allowed.
judge-passed-all = Passed all { $cases } cases. The slowest took { $slowest } s of the { $limit } s allowed.
judge-failed = { $verdict } on case { $case }.
judge-nothing-printed = Nothing was printed.
judge-wrong-value = Value { $place } should be { $wanted }, not { $found }.
judge-output-too-short = The output ends before value { $place }, which should be { $wanted }.
judge-output-too-long = The output goes on after the answer, with { $found }.
judge-exit-status = It exited with status { $status }.
judge-ended-by-signal = It was ended by { $signal }.
judge-signal = signal { $number }
judge-out-of-time = It used more than { $limit } s of CPU time.
judge-blocked = It waited for more than { $limit } s without computing.
judge-out-of-memory = It held more than { $limit } MB.
judge-too-much-output = It printed more than { $limit } MB.

## Headings of a report. A colon follows each.

judge-input = Input
judge-input-minimal = Input, shrunk as far as it goes
judge-input-cut-short = Input, shrunk until time ran out (--shrink-time gives more)
judge-right-output = Right output
judge-your-output = Your output
judge-your-errors = Your standard error
judge-diagnosis = Diagnosis
judge-compiler-said = Compile error. The compiler said
judge-try-again = The input is in { $file }. To try it again
judge-find-again = To find it again

## In place of text under a heading

judge-nothing = (nothing)
judge-more-lines = ... { $count } more lines ...

## Finding a problem

judge-unknown-problem = no problem is called { $word }; `neobi judge list` shows them all
judge-misspelt-problem = no problem is called { $word }; did you mean { $nearest }? `neobi judge list` shows them all
judge-ambiguous-problem = { $word } could be { $matches }; give the number

## Building and running programs

judge-empty-command = the command is empty
judge-unclosed-quote = the command { $command } has an unclosed quote
judge-unknown-extension = { $name }: a source ends in .c, .cpp, .java, .kt, .py, .js, .go or .rs; to run a command, put it after --
judge-no-driver = { $name }: a solution function can be wrapped in C++, Java, Python and JavaScript only; add a main that reads one JSON value a line
judge-tool-missing = { $names } is not on PATH; install it, or give your own command after --
judge-no-main-method = { $name }: no class has a main method
judge-compiler-stopped = The compiler was stopped before it finished.
judge-does-not-compile =
    { $name } does not compile:
    { $output }
judge-cannot-make-folder = cannot make a temporary folder: { $reason }
judge-cannot-write-folder = cannot write to a temporary folder: { $reason }
judge-cannot-run = cannot run { $command }: { $reason }
judge-command-failed = the { $flag } command failed.
judge-command-failed-with-seed = the { $flag } command failed with seed { $seed }.

## `list`, `solve`, `gen` and `check`

judge-no-match = No problem matches { $word }.
judge-read =
    { $lines ->
        [one] { $lines } line of input to { $problem }
       *[other] { $lines } lines of input to { $problem }
    }
judge-no-explanation = there is no route to show, or the input is too large to show as a table
judge-wrote =
    { $count ->
        [one] Wrote { $count } pair of files to { $folder }
       *[other] Wrote { $count } pairs of files to { $folder }
    }
judge-cannot-write = cannot write { $name }: { $reason }
judge-file-exists = cannot write { $name }: it exists and holds something else; choose another folder with -o
judge-both-standard-input = INPUT and OUTPUT cannot both be standard input; name a file for one
judge-valid-input = The input is valid.
judge-output-is-right = The output is right.
judge-output-is-wrong = The output is wrong. { $reason }

## `stress`

judge-no-problem = name the problem first, as in `neobi judge stress 2636 Main.java`, or give --gen and --ref
judge-no-program = name your source file, or give a command after --
judge-source-and-command = give a source file or a command after --, not both
judge-problem-and-reference = --gen and --ref are for a problem that is not in the list; leave out PROBLEM, or leave them out
judge-reference-alone = --ref needs --gen, or --input for one input
judge-input-not-allowed = the judge may never give this input; `neobi judge check` says why
judge-limits = each input gets { $seconds } s and { $megabytes } MB
judge-cannot-start-thread = cannot start a thread: { $reason }
judge-cannot-save = cannot save the input as { $name }: { $reason }

## Progress

judge-writing = writing
judge-compiling = compiling
judge-hunting = case { $done } of { $cases }
judge-shrinking = shrinking: { $bytes } bytes
judge-diagnosing = comparing with known mistakes
