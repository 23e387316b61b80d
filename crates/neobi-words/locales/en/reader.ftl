### Errors and warnings about the input of a judge problem. Each follows the input's name, line and column.

## Layout

reader-check-counts = check the counts above it
reader-columns-first = the header gives the columns first
reader-expected = expected { $wanted }, found { $found }
reader-ends-before = the input ends before { $wanted }
reader-out-of-range = { $what } must be from { $least } to { $most }, not { $found }
reader-leading-zero = write { $value } in place of { $found }
reader-trailing-space = the line ends in white space; remove it
reader-short-row = row { $row } ends after { $found } of its { $columns } cells
reader-uneven-row =
    { $found ->
        [one] this row has { $found } cell, but the first has { $first }
       *[other] this row has { $found } cells, but the first has { $first }
    }

## What was expected, or found

reader-empty-line = an empty line
reader-line-end = the end of the line
reader-input-end = the end of the input
reader-space = a space
reader-tab = a tab
reader-invisible = the invisible character U+{ $code }
reader-whole-number = { $what } (a whole number)
reader-symbol = a cell ({ $symbols })
reader-array-start = '[' to open { $what }
reader-array-rest = ',' or ']' in { $what }
reader-string-start = '"' to open { $what }
reader-string-rest = one of { $alphabet }, or '"' to close { $what }
reader-nth-row = row { $number } of { $count }
reader-nth-edge = edge { $number } of { $count }
reader-nth-cabbage = cabbage { $number } of { $count }
reader-row-end =
    { $columns ->
        [one] the end of row { $row } after { $columns } cell
       *[other] the end of row { $row } after { $columns } cells
    }

## The values in an input

reader-tests = the number of tests
reader-rows = the number of rows
reader-columns = the number of columns
reader-layers = the number of layers
reader-side = the side of the board
reader-width = the width
reader-height = the height
reader-cell = a cell
reader-map = the map
reader-row = a row
reader-vertices = the number of vertices
reader-edges = the number of edges
reader-vertex = a vertex
reader-edge = an edge
reader-edge-list = the list of edges
reader-cost = a cost
reader-start = start
reader-target = target
reader-lever = lever
reader-exit = exit
reader-shark = shark
reader-start-a = the start A
reader-goal-b = the goal B
reader-start-x = the start X
reader-distance-k = the distance K
reader-walls-k = the number of walls K
reader-jumps-k = the number of jumps K
reader-low-l = the least difference L
reader-high-r = the greatest difference R
reader-ladders = the number of ladders
reader-snakes = the number of snakes
reader-square = a square
reader-jug = a jug's size
reader-word = a word
reader-word-list = the list of words
reader-code = a code
reader-dead-ends = the list of dead ends
reader-start-k = the start K
reader-start-r = the start R
reader-start-v = the start V
reader-start-n = the start N
reader-goal-k = the goal K
reader-start-coordinate = a coordinate of the start
reader-goal-coordinate = a coordinate of the goal
reader-buses = the number of buses
reader-first-city = the first city
reader-last-city = the last city
reader-cabbages = the number of cabbages
reader-cabbage-x = x, the column,
reader-cabbage-y = y, the row,
reader-strains = the number of strains K
reader-seconds = the seconds S
reader-row-x = the row X
reader-column-y = the column Y
reader-width-or-closing-line = a map's width, or the closing line '0 0'
reader-closing-zero = the second number of the closing line '0 0'
reader-coins = coins
reader-runner = runner
reader-red-marble = red marble
reader-blue-marble = blue marble
reader-hole = hole

## Rules of a statement

reader-rim-not-empty = the rim must be empty (0)
reader-rim-not-walls = the rim must be all walls (#)
reader-no-tomato = there must be a tomato
reader-no-route = there must be a route from the first cell to the last
reader-barn-unreachable = every barn must be reachable from barn 1
reader-city-unreachable = the last city must be reachable
reader-cabbage-twice = this cabbage is listed twice
reader-edge-descending = an edge's lower vertex must come first
reader-too-many-edges = the number of edges must be from 1 to 50,000
reader-map-sides = each side of the map must be from { $least } to { $most }, but it is { $rows } by { $columns }
reader-not-square = the board must be square
reader-length = the length of { $what } must be { $least }, not { $found }
reader-length-range = the length of { $what } must be from { $least } to { $most }, not { $found }
reader-same-ends = the start and the goal must differ
reader-word-twice = this word is listed twice
reader-word-count = the list must have from { $least } to { $most } words, not { $found }
reader-not-a-tree = the edges must form a tree, which joins all the vertices
reader-not-connected = every vertex must be reachable from every other
reader-two-parents = a vertex may have only one parent
reader-matrix-size = the matrix must be { $vertices } by { $vertices }, as n says
reader-diagonal = the diagonal of the matrix must be all 1
reader-two-jumps = another ladder or snake starts on this square
reader-jump-direction = the ladders come first and must lead up; the snakes follow and must lead down
reader-too-many-dead-ends = there must be from 1 to 500 dead ends
reader-target-is-dead = the target must not be a dead end
reader-one-iceberg = the ice must be one piece, of 1 to 10,000 cells
reader-too-many-days = the movement must end within 2,000 days
reader-fish-size = a fish's size must be from 1 to 6
reader-virus-count = there must be from 2 to 10 cells of virus (2)
reader-empty-count = there must be from 3 to { $most } empty cells (0), not { $found }
reader-two-islands = there must be two islands or more
reader-no-exit = there must be an exit ('1')
reader-map-of-one-cell = the map must have more than one cell
reader-edge-not-a-pair = an edge must be a pair of vertices, as in [1,2]
reader-empty-map = the map has no cells
reader-corner-closed = the first and the last cell must be open ({ $open })
reader-tile-twice = { $tile } occurs twice; each of 0 to 8 must occur once
reader-too-few-pieces = the board must have { $count } { $name } ('{ $symbol }'), but has { $found }
reader-too-many-pieces = the board must have { $count } { $name } ('{ $symbol }'), but has more
reader-forbidden = { $what } is not allowed

## What a statement may leave open

reader-unspecified = the judge's tests may never have { $what }
reader-self-loop = an edge from a vertex to itself
reader-repeated-edge = a repeated edge
reader-cycle = edges that form a cycle
reader-asymmetric = a matrix that is not symmetric
reader-shared-square = a square that two ladders or snakes share
reader-dead-end-twice = a dead end that is listed twice
reader-begin-listed = a list that holds the first word
reader-no-edge = a network without an edge
reader-vertex-unreachable = a vertex that cannot be reached
reader-same-city = a trip from a city to itself
reader-no-cheese = a board without cheese
reader-several-cheeses = cheese in several pieces
reader-no-house = a map without a house
reader-no-virus = a dish without a virus
reader-no-map = an input without a map
reader-corner-is-wall = a wall on the first or the last cell
