### Grids with rules: keys, walls to break, turns and the like.

## Refusals and notes. $first and $second are flags.

rules-clash = { $first } cannot go with { $second }: { $cause }
rules-drop-one = leave out one of them
rules-add-other = add { $second }, or leave out { $first }
rules-no-heights = no cell holds a number, so none has a height
rules-heights-and-costs = a cell's number cannot be both its height and its cost
rules-equal-values = a move joins only cells of equal value, so none climbs or comes to a door
rules-no-smoothing = a straight line would not follow the rules; leave out the smoothing or the rules
rules-use-the-image = this map is in metres, so read its image instead
rules-check-mark = name what the cells hold, in the same case, or leave out the rule
rules-other-question = a grid with rules has no order of visits, nearest sources or search tree, since a cell can be reached in several states
rules-most-tracked = a search can keep track of at most { $limit } stops and keys together, whatever its budget
rules-no-letters = no cell holds a key or a door
rules-check-letters = write keys in lower case and their doors in capitals, or leave out the rule
rules-no-key = these doors have no key, and stay shut: { $doors }
rules-ends-at-last-stop = there is no goal, so the path ends at the last cell that it must visit

## What happens on a path

rules-tally = On the way: { $parts }.
rules-breaks =
    { $count ->
        [one] 1 wall broken
       *[other] { $count } walls broken
    }
rules-keys =
    { $count ->
        [one] 1 key taken
       *[other] { $count } keys taken
    }
rules-doors =
    { $count ->
        [one] 1 door opened
       *[other] { $count } doors opened
    }
rules-stops =
    { $count ->
        [one] 1 stop visited
       *[other] { $count } stops visited
    }
rules-portals =
    { $count ->
        [one] 1 portal taken
       *[other] { $count } portals taken
    }
rules-turns =
    { $count ->
        [one] 1 quarter turn
       *[other] { $count } quarter turns
    }
rules-do-break = break a wall
rules-do-portal = come out of a portal
rules-do-door = open door { $door }
rules-do-key = take key { $key }
rules-do-turn = turn
rules-do-turn-back = turn back
rules-do-visit = visit a stop
rules-at-start = at the start, { $cell }: { $actions }
rules-at-move = move { $step }, at { $cell }: { $actions }
rules-walls-reached =
    { $count ->
        [one] One cell that was reached is a wall.
       *[other] Of those reached, { $count } are walls.
    }
rules-distances = { $states } reached: { $open } of the { $all } open ones, and { $walls } in walls.

## Pictures

rules-title = The shortest way under the rules
rules-title-reach = How far each cell is under the rules
rules-caption-start = The path starts at { $cell }.
rules-caption-move = Move { $range }: to { $cell }.
rules-caption-actions = Move { $range }, at { $cell }: { $actions }.
rules-legend-key = key
rules-legend-door = door
rules-legend-stop = stop
rules-legend-portal = portal
rules-legend-broken = broken wall
rules-legend-turn = turn
rules-legend-rest = where a slide stops
rules-legend-hazard = hazard
rules-legend-burnt = where it has been
rules-legend-walker = where the path is
rules-legend-heights = height { $low } to { $high }
rules-legend-costs = cost { $low } to { $high }
rules-note-moves = In an image, a badge has the move that comes to its cell.
rules-note-heights = A cell has its height, in a corner where its middle is taken.
rules-note-costs = A cell has the cost of entering it, in a corner where its middle is taken.
rules-note-arrivals = A number is the step in which the hazard comes to its cell.
rules-note-least = A cell shows its least distance, whatever was held or broken on the way.
