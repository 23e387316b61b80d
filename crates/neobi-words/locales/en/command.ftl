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
