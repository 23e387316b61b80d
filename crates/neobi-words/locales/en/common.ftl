### Words that several parts share.

common-choices = use { $choices }
common-or = { $others } or { $last }
common-and = { $others } and { $last }
common-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## The parts of an error

common-line = line { $line }
common-cause-and-remedy = { $cause }; { $remedy }
common-comma-or = { $others }, or { $last }
common-reading = read it with { $readings }
common-readings = say which with { $readings }
common-advice-or-reading = { $advice }, or read it with { $readings }
