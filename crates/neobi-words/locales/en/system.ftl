### The operating system's errors. $text is the system's own English.

system-not-found = { $text }
system-permission-denied = { $text }
system-already-exists = { $text }
system-is-a-folder = { $text }
system-not-a-folder = { $text }
system-read-only = { $text }
system-disk-full = { $text }
system-out-of-memory = { $text }
system-other = { $text }
