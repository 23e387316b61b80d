### Judging a program in the page of the static site.

## The panel

editor-heading = Your program
editor-language = Programming language
editor-other-language = C++, Java and others
editor-elsewhere = The page runs Python and JavaScript. For C, C++, Java, Kotlin, Go and Rust, install neobi and give it your file:
editor-keys = Ctrl+Enter or ⌘Enter judges. Tab indents; Esc and then Tab leaves the box.
editor-judge = Judge
editor-stop = Stop
editor-show-line = Go to the line

## Drafts

editor-drafts = Draft
editor-unsaved = New draft
editor-from-link = From the link
editor-new = New draft
editor-remove = Delete draft
editor-remove-sure = Delete this draft? It cannot be brought back.
editor-link = Share
editor-link-copied = A link to this program is copied.
editor-link-in-address = The address of this page now holds this program. Copy it from the address bar.
editor-linked = This program came in a link. It runs only if you press Judge, and your own drafts stay as they are.
editor-export = Export my work
editor-import = Import
editor-imported = The file's drafts and passed problems were added to yours.
editor-import-newer = A later release of neobi wrote this file, so nothing was imported.
editor-import-damaged = This file is damaged, or is not an export of neobi. Nothing was imported.
editor-not-stored = The browser's storage is full or blocked. Export your work before you close this page.
editor-newer-stored = A later release of neobi has stored work in this browser. It is kept, but not shown or exported here.

## While judging

editor-loading-python = Loading Python, 13 MB the first time
editor-starting = Starting
editor-no-module = No verdict: your program imports a module that the page does not have. Check its spelling, or install neobi and give it your file.
editor-module = Module
editor-command = Command
editor-stopped = Stopped.
editor-failed = The program could not be judged. Check the connection, and try again.

## Progress and the report. The panel is given only the messages above this line.

editor-hunting = Case { $done } of { $cases }
editor-shrinking = Found a failing input. Shrinking it: { $bytes } bytes
editor-diagnosing = Comparing with known mistakes
editor-compiler-said = The compiler said
editor-input-cut-short = Input, shrunk until time ran out
editor-out-of-stack = Its recursion used up the stack.
editor-scaled = Times are a judge's. A browser is slower, so limits were up to { $scale } times as long here.
editor-no-function = The program has no function called { $function }, so it was run as one that reads one JSON value a line.
editor-left-out-for-time = Large cases left out, because the program did not finish them in the time that this browser can give: { $cases }.
editor-left-out-for-memory = Large cases left out, because the program needed more memory than a browser can give: { $cases }.
editor-left-out-for-stack = Cases left out, because the recursion went deeper than a browser allows: { $cases }.
editor-left-out-why = They are not failures, but the program may still fail them at a judge. This command tries them: { $command }
editor-undecided = No verdict: the browser could finish only { $passed } of { $cases } cases.
editor-and-more = { $cases } and { $count } more
