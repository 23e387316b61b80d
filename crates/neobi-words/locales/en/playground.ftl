### The playground's controls. These messages take no values. The player's are in page.ftl.

playground-playground = playground
playground-input = Input and question
playground-kind = Kind of input
playground-grid = Grid
playground-graph = Graph
playground-judge = Judge
playground-undo = Undo (Ctrl+Z)
playground-redo = Redo (Ctrl+Y)
playground-copy-link = Copy a link to this page

## Questions

playground-question = Question
playground-path = Shortest path
playground-distances = Distances
playground-nearest = Nearest start
playground-farthest = Farthest
playground-spread = Spreading
playground-islands = Islands
playground-melt = Melting
playground-order = Visit order
playground-around = Neighbourhood
playground-components = Components
playground-strong = Strong components
playground-diameter = Diameter
playground-central = Centrality
playground-separation = Separation

## Examples

playground-example = Example
playground-own = Your own
playground-example-maze = A maze
playground-example-ends = Several starts and goals
playground-example-costs = Costly ground
playground-example-breaks = Breaking a wall
playground-example-keys = Keys and doors
playground-example-visit = Stops to visit
playground-example-turns = Costly turns
playground-example-slide = Sliding on ice
playground-example-climb = Climbing a hill
playground-example-portals = Portals
playground-example-fire = Escaping a fire
playground-example-wrap = Joined edges
playground-example-corners = Diagonals and corners
playground-example-hex = Hexagons
playground-example-knight = A knight
playground-example-rooms = A maze of rooms
playground-example-volume = Three floors
playground-example-trains = Trains
playground-example-friends = Groups of friends
playground-example-central = Who links the friends
playground-example-tree = A tree
playground-example-streets = One-way streets

## Painting

playground-brush = Brush
playground-variant = What the brush paints
playground-wall = Wall
playground-water = Water
playground-cheese = Cheese
playground-erase = Erase
playground-land = Land
playground-source = Start
playground-goal = Goal
playground-cost = Cost
playground-height = Height
playground-key = Key
playground-door = Door
playground-stop = Stop
playground-portal = Portal
playground-fire = Fire
playground-look = Pan
playground-rows = Rows
playground-columns = Columns
playground-clear = Clear
playground-scatter = Random
playground-board-text = The board as text. Paste a maze here
playground-paint-hint = Drag on the picture to paint, and drag S or E to move it. By keyboard, Tab to the picture: the arrows move, Enter paints, and S and E place the ends, or with Shift add one.
playground-paused = To paint, pick a brush or go to the last step.
playground-unpaintable = Rooms and floors cannot be painted. Edit the text, or type the ends under Rules.

## Moves and rules

playground-moves = Moves
playground-four = 4 ways (3-D: 6)
playground-eight = 8 ways
playground-octile = Octile (√2)
playground-knight = Knight
playground-hex = Hexagonal
playground-eighteen = 3-D: 18 ways
playground-twenty-six = 3-D: 26 ways
playground-corners = A diagonal may touch
playground-corners-always = Two walls
playground-corners-one = One wall
playground-corners-never = No wall
playground-sides = Sides to melt
playground-rules = Rules
playground-breaks = Walls to break
playground-max-climb = Highest climb
playground-off = off
playground-turn-cost = Cost of a turn
playground-facing = Facing at first
playground-any-way = Any way
playground-up = Up
playground-down = Down
playground-left = Left
playground-right = Right
playground-costs = Numbers are costs
playground-slide = Slide until stopped
playground-wrap = Opposite edges join
playground-from = From
playground-to = To
playground-cell = row,column

## Graphs

playground-edges = Edges, or any graph file
playground-first-vertex = the first
playground-last-vertex = the last
playground-avoid = Avoid
playground-names = names, between commas
playground-max-depth = Within
playground-by = Measure
playground-closeness = Closeness
playground-harmonic = Harmonic
playground-betweenness = Betweenness
playground-direction = Direction
playground-directed = One way
playground-undirected = Both ways
playground-distance = Distance
playground-weighted = Add the weights
playground-unweighted = Count the moves
playground-guess = As the file says

## Reading a file

playground-open = Open a file, or drop one
playground-notes = How the input was read
playground-reading = How to read it
playground-setting = Setting
playground-value = Value
playground-add = Add
playground-remove = (remove)
playground-open-cell = Open cell
playground-invert = Swap walls and open cells
playground-threshold = Walls are below
playground-free = Free of cost
playground-keys = Letters are keys and doors
playground-row-labels = The first column labels the rows
playground-no-row-labels = The first column is cells
playground-keep-margin = Keep the margin open
playground-header-names = The first line is column names
playground-header-counts = The first line is the size
playground-header-none = The first line is data
playground-sheet = Sheet
playground-format = Format
playground-encoding = Encoding
playground-source-column = Column of the starts
playground-target-column = Column of the ends
playground-weight-column = Column of the weights
playground-separator = Separator
playground-label = Names of the vertices
playground-missing = Stands for nothing
playground-comments = A row that begins with # is a comment
playground-no-comments = A row that begins like #rust is an edge

## The Judge tab

playground-problem = Problem
playground-previous = Previous problem
playground-next = Next problem
playground-sample-input = Sample input
playground-sample-output = Sample output
playground-draw-sample = Draw it
playground-paste-input = The input in the picture. Paste your own
playground-run-it = To test your program, run this in a terminal:

## Saving

playground-picture = Picture
playground-board = Board
playground-copy = Copy
playground-save = Save
playground-copy-command = Copy command
playground-copied = Copied.
playground-not-copied = The browser did not allow copying. Select the text or the address, and copy that.
playground-not-text = This file is not text, so it cannot be copied. Save it instead.

## Messages

playground-working = Working…
playground-cancel = Cancel
playground-cancelled = Cancelled.
playground-again = Try again
playground-dismiss = Close
playground-offline = The playground does not answer. If you started it with neobi serve, run that again.
playground-too-large = The playground takes files of up to 4 MiB. The neobi command reads larger ones.
playground-unreadable = The browser could not read this file.
playground-damaged-link = This link is damaged or cut short, so it was not opened. Ask for the whole link again.
playground-newer-link = This link was made by a newer neobi. Open it in that release.
playground-no-link = This input is too large for a link. To share it, send its file.
