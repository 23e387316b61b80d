### What the playground's server says. The page's own words are in page.ftl.

web-not-found = there is nothing here; the playground is at /
web-foreign = the playground answers only its own page, at { $url }
web-too-long = the playground takes up to { $mebibytes } MiB; the command can draw more with --draw
web-late = the request did not arrive in time
web-failed = the playground failed on this request
web-bad-request = the request is malformed: { $reason }
web-too-much-work = this search is too large for the playground; the command can draw it with --draw
web-bad-painting = a grid has rows of one length, and up to { $limit } cells
web-cannot-paint-volume = a 3-D grid cannot be painted; `neobi grid` draws its slices with --draw
web-cannot-paint-rooms = a maze of rooms cannot be painted; `neobi grid` draws it with --draw
web-drag-ends = drag S and E to where they belong
web-past-the-rules = `neobi judge solve` draws inputs past the judge's rules
web-ignored-weights = The edges have weights, which count only if "Distance" is set to them.

## A reader's settings, as the page's controls

web-set-header =
    "The first line is" set to { $header ->
        [counts] the counts
        [names] column names
       *[none] an edge
    }
web-set-direction =
    "Direction" set to { $directed ->
        [true] one way
       *[false] both ways
    }
web-set-weights =
    "Distance" set to { $weighted ->
        [true] weights
       *[false] moves
    }
web-use-command = the neobi command's flags
