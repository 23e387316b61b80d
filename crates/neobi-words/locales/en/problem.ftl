### The judge's problems.

## Titles. A problem is found by its title in any language.

problem-title-cabbage = Organic Cabbage
problem-title-dfs-bfs = DFS and BFS
problem-title-algospot = Algospot
problem-title-puzzle = Puzzle
problem-title-hide-and-seek = Hide and Seek
problem-title-shortest-paths = Shortest Paths
problem-title-fare = Minimum Fare
problem-title-maze = Maze Search
problem-title-break-a-wall = Break a Wall and Move
problem-title-virus = Virus
problem-title-cheese = Cheese
problem-title-cheese-2 = Cheese, two sides
problem-title-housing = Numbering Housing Complexes
problem-title-fire = Fire!
problem-title-islands = Number of Islands
problem-title-barns = Hide and Seek, barns
problem-title-knight = Knight's Moves
problem-title-tomato-3d = Tomato, 3-D
problem-title-tomato = Tomato
problem-title-hide-and-seek-2 = Hide and Seek 2
problem-title-marbles = Marble Escape 2
problem-title-hide-and-seek-3 = Hide and Seek 3
problem-title-hide-and-seek-4 = Hide and Seek 4
problem-title-coins = Two Coins
problem-title-infection = Competitive Infection
problem-title-visit-order = Algorithm Class: BFS 1
problem-title-game-map = Game Map Shortest Distance
problem-title-farthest-node = Farthest Node

## Captions of the route, moves or table behind a right output

problem-every-way = Every fastest way (1 + 1 and 1 × 2 are different moves)
problem-melting-hours = The hour in which each cell melts
problem-cheapest-routes = The cheapest route to each vertex, with its cost
problem-groups = The groups, numbered
problem-layers = The vertices at each distance from the start
problem-ripening-days = The day on which each ripens (x: never, #: empty)
problem-fewest-moves = The fewest moves
problem-best-route = A best route
problem-best-route-on-board = A best route, cell by cell (# is a wall)
problem-fire-minutes = When the runner / the fire could reach each cell
problem-dish = The dish when the time is up, with the cell asked for in brackets
problem-blank-moves = The way the blank moves
problem-too-many-moves = The fewest moves are { $count }, which is more than the { $limit } allowed

## What is wrong with an output to 13913

problem-route-not-a-number = { $found } is not a whole number.
problem-route-seconds = The fewest seconds are { $wanted }, not { $found }.
problem-route-length =
    { $wanted ->
        [one] The route should have { $wanted } position, not { $found }.
       *[other] The route should have { $wanted } positions, not { $found }.
    }
problem-route-ends = The route must go from { $source } to { $goal }.
problem-route-off-the-line = Position { $position } is off the line.
problem-route-no-move = No move leads from { $from } to { $to }.
