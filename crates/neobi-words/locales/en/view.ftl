### The words of pictures. A distance or a name comes as text, and a count as a number.

## Counts and names of states

view-count-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
view-count-rooms =
    { $count ->
        [one] { $count } room
       *[other] { $count } rooms
    }
view-count-vertices =
    { $count ->
        [one] { $count } vertex
       *[other] { $count } vertices
    }
view-count-numbers =
    { $count ->
        [one] { $count } number
       *[other] { $count } numbers
    }
view-count-states =
    { $count ->
        [one] { $count } state
       *[other] { $count } states
    }
# $kind is cell, room, vertex, number or state, for a language that puts a noun beside the names.
view-named =
    { $kind ->
       *[other] { $names }
    }
view-and-more = { $names } and { $count } more

## A search, state by state

view-cheapest-first = Cheapest-first search
view-breadth-first = Breadth-first search
view-cheapest-path =
    { $moves ->
        [one] Cheapest path: distance { $cost }, in { $moves } move.
       *[other] Cheapest path: distance { $cost }, in { $moves } moves.
    }
view-fewest-moves =
    { $moves ->
        [one] Fewest moves: { $moves } move.
       *[other] Fewest moves: { $moves } moves.
    }
view-shortest-path =
    { $moves ->
        [one] Shortest path: { $moves } move.
       *[other] Shortest path: { $moves } moves.
    }
view-no-source = There is nowhere to start.
view-reached = { $states } reached, the farthest at distance { $greatest }.
view-no-path-within = There is no path within distance { $limit }.
view-queue-ran-empty = There is no path: the queue ran empty after { $states }.
view-queue = Queue
view-legend-queued = in the queue
view-legend-taken = just taken
view-queue-starts = The queue starts with { $names }, at distance 0.
view-took-cheapest = Took { $name }, the cheapest in the queue, so its distance { $distance } is final.
view-took-oldest = Took { $name }, at distance { $distance }, which had waited longest.
view-took-goal = It is the goal, and all that is nearer came first.
view-joins-queue =
    { $count ->
        [one] { $names } is new, so it joins the queue.
       *[other] { $names } are new, so they join the queue.
    }
view-joins-back =
    { $count ->
        [one] { $names } is new, so it joins the back, at distance { $distance }.
       *[other] { $names } are new, so they join the back, at distance { $distance }.
    }
view-cheaper-way = This way to { $names } is cheaper.
view-dead-end = No move leads on from it.
view-at-the-limit = It is at the limit, so the search goes no further from it.
view-all-seen = Its neighbours were all seen before.
view-distance-done = Everything within distance { $distance } is final. The queue holds { $states }.
view-layer-done = Layer { $distance } is done, so the queue holds exactly the next: { $states } at distance { $next }.
view-distance = distance { $distance }
view-distance-at-most = distance at most { $distance }
view-list-path = The path
view-list-order = Order of visits
view-legend-distances = distance 0 to { $greatest }
view-legend-path = shortest path
view-legend-source = start
view-legend-goal = goal

## A search, layer by layer

view-first-layer = The search starts with { $states } at distance 0.
view-cost-reaches = Spending up to { $cost } reaches { $states } more.
view-next-layer = Distance { $range }: { $states }, each new and one move from the layer before.
view-drawn-by-layer = This search is large, so it is drawn layer by layer.
view-drawn-by-span = This search is large, so each step adds { $span } to the distance.

## Bar charts

view-census-title = States at each distance
view-census-answer = { $states } within distance { $greatest }.
view-column-distance = distance
view-column-states = states

## Graphs

view-unseen-vertices = Not drawn: { $vertices } that the search never saw.
view-heading-unreached = no path
view-legend-tree-edge = tree edge
view-vertex-numbers = The number under a vertex is its best distance so far.
view-column-vertices = vertices
view-layers-as-bars = This graph is too large to draw, so the bars show its layers.
view-components-title = Components
view-components-answer =
    { $count ->
        [one] { $count } component. The largest has { $largest }.
       *[other] { $count } components. The largest has { $largest }.
    }
view-components-start = Look for a vertex that has no component yet.
view-component-found = { $name } has none, and a search from it fills component { $number }: { $vertices }.
view-components-found = Components { $first } to { $last } have { $vertices }.
view-component = component { $number }
view-legend-components = components
view-strong-title = Strong components
view-strong-answer =
    { $count ->
        [one] { $count } strong component. The largest has { $largest }.
       *[other] { $count } strong components. The largest has { $largest }.
    }
view-strong-found = What { $name } reaches, and is reached by, is component { $number }: { $vertices }.
view-around-title = Around { $name }
view-around-several-title = Around { $vertices }
view-around-sizes = A larger vertex has more edges here.
view-central-title =
    { $by ->
        [harmonic] Harmonic
        [betweenness] Betweenness
       *[closeness] Closeness
    } centrality, { $metric ->
        [moves] in moves
       *[cost] in costs
    }
view-central-answer = Highest of { $vertices }: { $highest }.
view-central-nothing = The graph has no vertices.
view-central-rank = Number { $rank } is { $name }, with { $score }.
view-central-sizes = A larger vertex has a higher score.
view-legend-scores = score { $low } to { $high }
view-legend-leaders = the top { $count }
view-column-vertex = vertex
view-column-score = score
view-score = score { $score }
view-some-names = Names are written where there is room. A page shows more of them as you zoom in.
view-scores-as-bars = This graph is too large to draw, so the bars show its highest scores. The lowest is { $low }.
view-separation-title = Pairs at each distance
view-column-pairs = ordered pairs
view-separation-step = Distance { $range }: { $count } of the pairs. That makes { $share }% so far.
view-separation-ranges = A range includes its lower end, and not its upper.
view-separation-sample = The mean is of all pairs. The bars count those that start at { $count } evenly chosen vertices.
view-some-edges = Of the { $all } pairs that edges join, { $count } are drawn.
view-no-arrows = The directions of the edges are not drawn.
view-graph-title = Graph
view-graph-size =
    { $edges ->
        [one] { $vertices } and { $edges } edge.
       *[other] { $vertices } and { $edges } edges.
    }
view-column-rank = rank
view-component-rank = Number { $rank } by size has { $vertices }.
view-legend-components-by-size = components, largest first
view-components-as-bars = This graph is too large to draw, so the bars show its largest components.

## Grids

view-slice = layer { $layer }
view-note-wrap = A dashed line is one move across the edge, which comes back in on the other side.
view-note-slices = A dashed line is one move from one of the boards to another.
view-dot-size =
    { $kind ->
        [room] Each dot stands for { $side } × { $side } rooms.
       *[cell] Each dot stands for { $side } × { $side } cells.
    }
view-legend-wall = wall
view-legend-costs = cost { $low } to { $high }
view-cost = cost { $cost }
view-cell-costs = The number in a corner is the cost of entering that cell. The others cost { $low }.
view-legend-newest-layer = newest layer
view-nearest-title = The nearest source
view-legend-owners = taken, by number of source; ties go to the lower
view-legend-watched = the cell in question
view-grid-title = Grid
view-grid-size = { $shape }, with { $cells } open.
view-legend-open = open

## Islands

view-islands-title = Islands
view-no-islands = There are no islands.
view-islands-answer =
    { $count ->
        [one] { $count } island. The largest has { $largest }.
       *[other] { $count } islands. The largest has { $largest }.
    }
view-islands-start = Scan row by row for land that has no island yet.
view-island-found = The scan meets new land, and a search from there floods island { $number }: { $cells }.
view-islands-found = Searches from new land flood islands { $first } to { $last }: { $cells }.
view-legend-islands = islands
view-regions-title = Regions
view-no-regions = There are no regions.
view-regions-answer =
    { $count ->
        [one] { $count } region. The largest has { $largest }.
       *[other] { $count } regions. The largest has { $largest }.
    }
view-regions-start = Scan row by row for a cell that has no region yet.
view-region-found = A search from a new cell floods the cells of its value, region { $number }: { $cells }.
view-regions-found = Searches from new cells flood regions { $first } to { $last }: { $cells }.
view-legend-regions = regions
view-legend-unseen-region = no region yet
view-legend-too-small = too small
view-legend-border = border between values
view-legend-near-wall = within the radius of a wall
view-legend-smoothed = pulled straight
view-smoothed = Pulled straight, its length is { $length }.
view-legend-unseen-land = land not yet found
view-legend-water = water

## Melting

view-melt-title = Melting cheese
view-nothing-to-melt = There is nothing to melt.
view-all-melted =
    { $hours ->
        [one] All melted after { $hours } hour, with { $cells } in the last.
       *[other] All melted after { $hours } hours, with { $cells } in the last.
    }
view-never-melts = { $cells } will never melt.
view-melt-start = A search from beyond the border finds the outside air.
view-hour-over = Hour { $hour } is over.
view-hole-opened = A hole has opened, and is now outside air.
view-no-cheese-left = No cheese is left.
view-melting-stops = What is left has too few sides in the air.
view-melts-next =
    { $sides ->
        [one] Next to melt: { $cells }, with at least { $sides } side in the air.
       *[other] Next to melt: { $cells }, with at least { $sides } sides in the air.
    }
view-cheese-at-start = The last picture is the cheese as it began.
view-cheese-with-hours = The last picture is the cheese as it began, with the hour in which each cell melts.
view-legend-cheese = cheese
view-legend-melting = about to melt
view-legend-air = outside air
view-legend-sealed-hole = sealed hole

## Fire

view-fire-title = Escape from a fire
view-no-way-out = There is no way out.
view-escaped =
    { $minutes ->
        [one] Out in { $minutes } minute, with the step off the rim.
       *[other] Out in { $minutes } minutes, with the step off the rim.
    }
view-fire-start = The fire and the runner start together.
view-fire-minute = Minute { $minute }: the fire moves first, which leaves the runner { $cells } to move on to.
view-legend-fire = fire
view-legend-burnt = burnt
view-legend-runner = where the runner can be
view-legend-runner-minutes = the runner's minutes

## The number line

view-number-distances = Under each number is its distance.
view-past-the-ends = The search also goes past the picture, to the numbers that … stands for.
view-skipped-numbers = Most of the steps that stay past the picture are skipped.
view-no-path = There is no path.
view-number-start = Start at { $number }.
view-number-move = Move { $step } of { $moves }: { $before } { $operation } gives { $number }.
view-number-after = After { $step } of { $moves } moves, the path is at { $number }.
view-line-for-each-move = The search is too wide to draw, so each row is the number line after a move.

## Solutions of puzzles

view-shortest-solution =
    { $moves ->
        [one] Shortest solution: { $moves } move.
       *[other] Shortest solution: { $moves } moves.
    }
view-no-solution = There is no solution.
view-unsolvable-start = The search found no way from here to the goal.
view-solution-start =
    { $moves ->
        [one] The start. The search has proved that fewer than { $moves } move will not do.
       *[other] The start. The search has proved that fewer than { $moves } moves will not do.
    }
view-solution-move = Move { $step } of { $moves }:
view-first-moves-only = Only the first { $moves } moves are drawn.
view-move-list = Moves: { $names }
view-moves-to-come = Moves to come

## Coins and marbles

view-marbles-title = Marbles
view-coins-title = Coins
view-rolling-states = A state is the row and column of each piece, and E is the win. A move that loses is not made. A cell has the colour of the first state with a piece on it.
view-rolling-limit = There is no solution within { $limit } moves: the search saw { $states }, and none wins.
view-rolling-exhausted = There is no solution: the queue ran empty after { $states }, from which every move loses or leads to one of them.
view-rolling-not-drawn = The search is too large to draw.
view-press-up = up.
view-press-down = down.
view-press-left = left.
view-press-right = right.
view-one-drops = Exactly one drops, which wins.
view-all-move = They all move.
view-some-held = That holds { $held } still, and moves the rest.
view-legend-hole = hole
view-legend-coin = coin
view-legend-red-marble = red marble
view-legend-blue-marble = blue marble

## Tiles and other pieces

view-slide-title = Sliding puzzle
view-cube-title = Pocket cube
view-pancakes-title = Pancakes
view-puzzle-title = Puzzle
view-heading-start = start
view-heading-after-move = after move { $step }
view-tile-slides = the blank goes { $name }, so tile { $tile } slides into its place.
view-positions-change =
    { $count ->
        [one] { $name } changes { $count } position.
       *[other] { $name } changes { $count } positions.
    }
view-legend-moved = just moved
view-legend-tile = tile

## The player in a terminal

view-playing = playing
view-paused = paused
view-position = step { $tick }/{ $last }  speed x{ $speed }
view-by-layer = by layer
view-by-state = by state
view-press-to-quit = q quit
view-press-to-play = space play/pause
view-press-to-step = ←/→ step
view-press-to-speed = +/- speed
view-press-to-layers = l layers
view-press-to-jump = home/end

## The command's remarks

view-first-alternative = This is the first of the { $count } paths.
view-first-pair = This is the first pair.
view-diameter-title = The diameter
view-budget-ran-out = A budget ran out after these layers.
view-query-line = This is the query on line { $line }.

## The judge's problems

view-problem-title = { $id } · { $title }
view-output = Output: { $output }
view-output-below = The output is under the picture.
view-list-output = Output
view-outputs-differ = Expected: { $expected }  ·  Your program: { $printed } ({ $verdict })
view-outputs-below = Both outputs are under the picture ({ $verdict }).
view-list-expected = Expected
view-list-printed = Your program
view-counterexample = Counterexample
view-counterexample-to = Counterexample to { $id } · { $title }
view-no-test = The input holds no test.
view-first-test = This is the first of { $count } tests.
view-corner-is-wall = A corner is a wall, so there is no path.
view-slice-unbroken = 0: no wall broken
view-slice-broken = 1: one wall broken
view-wall-costs = A wall costs 1, and a room 0.
view-legend-empty = empty
view-tomato-days = Ripe tomatoes are the starts, and a distance is a count of days.
view-fewest-past-limit = It takes { $moves }, which is more than the problem allows.

## How an output follows from a picture's answer

view-why-none = For that, the problem asks for { $output }.
view-why-never-reached = The search leaves some cell unchanged, and for that the problem asks for -1.
view-why-places = Line i of the output is the place of vertex i in the order of visits, or 0.
view-why-two-orders = The output's second line is this order of visits, and its first is a depth-first search's.
view-why-without-start = The output leaves out the start, so it is one less.
view-why-parents = The output is the parent of each vertex from 2 on.
view-why-farthest = The output is the lowest number in the last layer, its distance, and the layer's size.
view-why-last-layer-size = The output is the size of the last layer.
view-why-exact-layer = The output is the layer at the distance that is asked for, or -1 if it is empty.
view-why-best-start = The output is this start, whose distances add up to the least.
view-why-best-starts = The output is every start that reaches this many.
view-why-sizes = The output is their count, and then their sizes from the smallest.
view-why-cells = The problem counts cells, with the start, so the output is one more.
view-why-links = The problem counts the whole chain, with the start, so the output is one more.
view-why-distance-map = The output is each cell's distance: 0 for a wall, and -1 for an open cell that is not reached.
view-why-farthest-distance = The output is that distance, when the last one changes.
view-why-strain = The output is the strain in the outlined cell, or 0 if it has none.
view-why-route = The output is that count, and then the path.
view-why-count = The output is that count, and then how many shortest paths there are. One of them is drawn.
view-why-free-doubling = A doubling takes no time, so the output is the distance.
view-why-commands = The output spells the moves of a shortest path.
view-why-walls = The distance counts the walls that are broken.
view-why-distances = Line i of the output is the distance of vertex i, or INF.
view-why-last-meal = The output is the second of the last meal, or 0.
view-why-third-jug = The output is the water in the third jug, in each state whose first is empty.
view-why-hundreds = The output is 100 times the distance.
