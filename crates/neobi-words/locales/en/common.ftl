### Words that several parts share.

common-unknown-language = use { $known }
common-or = { $others } or { $last }
common-and = { $others } and { $last }
common-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
