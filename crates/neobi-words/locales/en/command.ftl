### What every command may say.

command-error = error: { $message }
command-note = note: { $message }
command-stopped = stopped: { $message }
command-out-of-memory = the system has no more memory for this process; free some, or raise its ulimit
command-type-input = no file was named, so type or paste the input, then press { $keys }
command-type-input-windows = Ctrl-Z and Enter
command-no-stdout = cannot write to standard output: { $reason }
command-nothing-to-draw = there is no search here to draw

## Progress, and --verbose

command-reading = reading { $name }
command-kernel = kernel: { $kernel }
command-read-in = read { $summary } in { $seconds } s
command-answered-after = answered after { $seconds } s
command-drawn-after = drawn after { $seconds } s
command-progress = { $task }: depth { $depth }, { $states } states, { $rate }/s, { $memory }
command-progress-left = { $task }: { $done } of { $total }, about { $left } left
command-progress-share = { $task }: { $done } of { $total }

## A budget that ran out

command-limit = { $limit } before there was an answer; raise --{ $flag } to go further
command-lower-bound = If there is a path, its distance is at least { $bound }.
command-finished-layers = These layers were finished:
command-try-spill = --spill DIR would keep the states on disk

## Flags that change nothing, or do not go together

command-ignored-weights = the file has weights, which count only with --weighted
command-ignored-reverse = --reverse changes nothing, since the graph is undirected; --directed makes edges one-way
command-ignored-corners = --corners changes nothing here: it applies only to --moves 8
command-two-standard-inputs = standard input can be read only once; name a file for every input but one

## Remedies, which follow a cause. $form is how a cell is written.

command-give-mark = give { $flag }-mark what a cell holds, or use { $flag }
command-choose-open = choose an open cell with { $flag } { $form }, or swap walls and open cells with --invert
command-lower-radius = choose a place farther from the walls, or a smaller --radius
command-give-source = give --from { $form } or --from-mark X, or put an S in the grid
command-avoid-less = take it out of --avoid
command-smaller-table = give fewer sources or goals, or raise --memory-limit
command-widen-range = widen it with --range LOW..HIGH
command-choose-range = allow it with a wider --range LOW..HIGH, or rule it out with --range 0..100000
command-drop-count = give one of its moves a cost, or drop --count
command-list-instead = give its moves a cost above 0, or list the paths between two ends with --all and no --count

## Writing files

command-cannot-write = cannot write { $name }: { $reason }
command-is-input = it is the input; choose another name
command-no-array = this result is no array; use .csv, .tsv or .json
command-too-large-for-array = a distance is too large for a signed integer; write .csv or .json instead
command-names-taken = the array's names go there, but it holds something else; move it, or choose another name
command-names-file = the names are in { $name }
command-escaped-names =
    put ' before { $count } { $count ->
        [one] name
       *[other] names
    } that a spreadsheet would run as a formula; --raw turns that off
command-indexed = Stored { $size }, in { $name }.
command-index-of-moves = the weights are not stored, so ask this index with --unweighted; to store them, make it with --weighted
command-index-of-weights = this index speeds up questions with --weighted; for those that count moves, make one with --unweighted
command-no-hierarchy = a routing index would not pay on this graph, so only the graph and its names are stored
command-cannot-show = cannot show the picture: { $reason }; --draw writes it to a file
command-no-cache = the tables could not be saved in { $folder }: { $reason }; set NEOBI_CACHE_DIR to a folder that can be written, or they are built each time

## Clusters

command-cluster-weighted = a cluster counts edges only; leave out --weighted, or search in one process
command-cluster-costs = the file has costs, and a cluster counts edges only; give --unweighted, or search in one process
command-cluster-picture = a picture needs the whole graph; leave out --show and --draw, or search in one process
command-no-such-rank = --rank { $rank } is not in { $name }, whose members are 0 to { $last }
command-waiting-for-members = waiting for the members
command-cluster-progress = searching: depth { $depth }, { $states } states
command-member-process = member { $rank } is process { $process }
command-members-sent = the members sent { $bytes } bytes, { $each } a state

## The playground

command-cannot-listen = cannot listen on that port: { $reason }; choose another with --port
command-serving = The playground is at { $url }
command-how-to-stop = press Ctrl-C to stop it
