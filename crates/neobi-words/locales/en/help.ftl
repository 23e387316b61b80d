### The help of commands and flags. The judge's is in usage.ftl.

help-examples = Examples:
help-heading-every-command = Every command
help-heading-pictures = Pictures
help-heading-reading-file = Reading the file
help-heading-reading-grid = Reading the grid
help-heading-units = Images, volumes and robots
help-heading-moving = Moving
help-heading-beyond-memory = Beyond memory
help-puzzle-name = slide:3x4, pancake:10, cube2 (half turns count as one move), cube2:quarter, or a puzzle file

help-main-statuses = Exit status: 0 answered, 1 the answer is no, 2 bad usage or input, 3 a budget ran out, 130 interrupted.
help-main-graph = Distances, paths and components in a graph
help-main-grid = Mazes, islands, spreading and melting on a map, an image or a volume
help-main-puzzle = Optimal solutions and depth tables of puzzles
help-main-judge = Solve online judge problems, and find the input that breaks your program
help-main-serve = Start the playground: paint a maze or paste an input in your browser, and watch the search
help-main-completions = Print the script that lets a shell complete commands and flags
help-main-about = How few steps? Breadth-first search for graphs, grids and puzzles

help-common-json = Print one JSON object instead of text
help-common-lang = The language of answers, notes, errors and pictures: en or ko [default: the locale's; in a page, the browser's]
help-common-time-limit = Stop with exit status 3 after this long
help-common-memory-limit = Stop rather than use more memory, as in 512M or 4G [default: 3/4 of what is available]
help-common-max-states = Stop after reaching more states than this
help-common-threads = How many threads to use [default: one for each core]
help-common-encoding = The encoding of text files, when the guess is wrong: utf-8, utf-16, cp949 or windows-1252
help-common-verbose = Say on standard error how the answer was found, and how long it took
help-common-max-depth = Count nothing farther than this as reached
help-common-sheet = The sheet of a workbook
help-common-steps = Stop after this many steps

help-picture-show = Play the search in the terminal, or print its last frame if the output is no terminal
help-picture-draw = Draw the search to a .png, .svg, .gif or .html file; may be repeated
help-picture-theme = The picture's background [default: light, but dark in a terminal, and the browser's in a page]

help-completions-shell = The shell that the script is for

help-serve-port = The port on 127.0.0.1, or 0 for any that is free [default: 8642, or any if that is taken]

help-output-output = Write the whole result to a .csv, .tsv, .json or .npy file
help-output-raw = In a table, do not escape names that a spreadsheet would run as formulas
help-output-bom = Begin a table with a byte-order mark, which Excel needs to read names outside ASCII

help-path-count = Also count the shortest paths, exactly
help-path-all = Also list every shortest path

help-graph-info = How many vertices and edges a file has, and how it was read
help-graph-order = The order in which a queue visits the vertices
help-graph-sorted = Take each vertex's neighbours in ascending order, not in the file's
help-graph-distances = The distance to every vertex
help-graph-nearest = Also give the source that is nearest to each vertex; ties go to the earlier source
help-graph-tree = Also give the search tree: the vertex before each on a shortest path
help-graph-path = A shortest path
help-graph-to = A goal; of several, the nearest wins
help-graph-pairs = Answer each pair of vertices in this file, one row each
help-graph-alternatives = Give the K shortest paths that repeat no vertex
help-graph-avoid-edge = Act as if no edge led from U to V; may be repeated
help-graph-index = Store the graph with its names and a routing index, in a file that every command takes
help-graph-index-output = The file to write, such as roads.neobi
help-table = The distance from each source to each goal
help-graph-table-details = Without sources, every vertex has a row.
help-table-from = A source, which gets a row; may be repeated
help-table-to = A goal, which gets a column; may be repeated [default: the sources]
help-graph-to-file = Read goals from this file, one on each line
help-table-from-cell = A source as row,column, counted from 0 (layer,row,column in 3-D); may be repeated
help-table-from-mark = Every cell that holds X is a source; those cells are open
help-table-to-mark = Every cell that holds X is a goal; those cells are open
help-graph-central = The vertices, ranked by how central they are
help-graph-by = Near to the others (closeness, harmonic), or on the shortest paths between them (betweenness) [default: closeness]
help-graph-top = List only the K highest
help-graph-separation = How far apart two vertices are on average, and how many pairs are at each distance
help-graph-farthest = How far the farthest vertices are, and which they are
help-graph-spread = How many vertices are reached at each step
help-graph-components = The connected parts and their sizes; direction is ignored, unless --strong is given
help-graph-strong = Follow the direction of edges: in a strong component, every vertex reaches every other
help-graph-around = The vertices within --max-depth of the sources, and the edges between them
help-graph-diameter = The greatest distance between two vertices that a path joins
help-graph-file = The graph, gzipped or not [default: standard input]
help-graph-weighted = Add up the weights of edges, whatever they are called [default: only lengths and costs]
help-graph-unweighted = Count edges, even if they have lengths or costs
help-graph-directed = Edges lead one way, whatever the file says
help-graph-undirected = Edges lead both ways, whatever the file says
help-graph-format = The format [default: recognised from the content and the extension]
help-graph-separator = What stands between two cells, or between the ends of an edge
help-graph-header = What the first line is: column names, counts of vertices and edges, or an edge (none)
help-graph-source-column = The column where edges begin: a name, or a number from 1
help-graph-target-column = The column where edges end
help-graph-weight-column = The column of the weights [default: weight, else a length, time or cost, else the only numeric one]
help-graph-missing = What stands for no vertex in a row, or for no edge in a matrix
help-graph-comments = Whether a row that begins like #rust is a comment
help-graph-nodes = A table of the vertices, with their ids and labels
help-graph-label = The column of --nodes, or the attribute, that names the vertices [default: label or name]
help-graph-max-vertices = Allow this many vertices, even if the file declares far more than its edges touch
help-graph-avoid = Act as if this vertex were not there; may be repeated
help-graph-reverse = Follow directed edges backwards
help-graph-from = A source; several all start together
help-graph-from-file = Read sources from this file, one on each line

help-grid-path-details = Without ends, the path goes from S to E or G; else between the two openings of a closed border; else from the top left to the bottom right.
help-grid-islands-details = With -o, the file holds each cell's label: 0 for a wall, and from 1 in scan order.
help-grid-melt-details = Solid is a positive number, a light pixel or #. A hole is not outside air until it is opened. With -o, the file holds the hour in which each cell melts, and 0 for air.
help-grid-info = How large a grid is, and how many of its cells are open
help-grid-order = The order in which a queue visits the cells: up, down, left, right
help-grid-distances = The distance to every cell
help-heading-rules = Rules
help-grid-breaks = Let at most K moves enter a wall
help-grid-keys = Make each lower-case letter a key, and its capital a door that needs it
help-grid-visit = Pass every cell that holds X, or each letter of a range such as a-z; without a goal, end at the last
help-grid-turn-cost = Make each quarter turn between two moves cost C more
help-grid-facing = Face this way at the start, so that the first move may need a turn
help-grid-slide = Make a move go on until a wall or the edge stops it
help-grid-max-climb = Read each number as a height, and let a move rise by at most N
help-grid-portal = Put the cells that hold X one move from each other
help-grid-hazard = Spread a hazard from every X, a move a step; enter no cell once it has come
help-grid-nearest = Also say which source is nearest to each cell, counting them from 0; a table or array then holds that
help-grid-path = A shortest path through a maze
help-grid-pairs = Answer each line of this file, which has row,column of a source and of a goal
help-grid-farthest = How far the farthest cells are, and which they are
help-grid-spread = How many cells are reached at each step
help-grid-components = The islands of open cells, with their sizes and bounding boxes
help-grid-melt = How many hours a solid takes to melt from the outside
help-grid-sides = How many sides of a cell must touch outside air for it to melt
help-grid-solid = Cells that hold X are solid, and all others air; may be repeated
help-grid-scenarios = Check the lengths that a Moving AI scenario file states
help-grid-file = Text, CSV, a workbook, a nested array, an image, .npy, or a Moving AI or ROS map [default: standard input]
help-grid-format = The format [default: recognised from the content]
help-grid-row-labels = Whether the first column labels the rows
help-grid-keep-margin = Leave the blank margin round a maze open
help-grid-header = What the first line is: column names, the size (counts), or a row (none)
help-grid-threshold = The least number that is open or solid; for an image, a brightness from 0 to 255 [default for images: 128]
help-grid-invert = Swap walls and open cells, or solid and air
help-grid-wall = Cells that hold X are walls, and all others open; may be repeated [default: 0, # and dark pixels]
help-grid-open = Cells that hold X are open, and all others walls; may be repeated
help-grid-weighted = A cell's number is the cost of entering it
help-grid-free = With --weighted, cells that hold X cost nothing to enter
help-grid-by-value = A move joins only cells of equal value; every value is open but 0, # or what --wall names
help-grid-min-size = Drop the components of fewer than N cells
help-grid-spacing = The steps along the axes; a move costs its Euclidean length, with --weighted times the cell's cost [default for a ROS map: its resolution]
help-grid-step-cost = With --weighted, whether a move pays for the cell that it enters, or the mean of both cells [default: enter]
help-grid-radius = Close each cell whose centre is at most R from a wall's centre, in the units of the spacing
help-grid-smooth = Also pull the path straight wherever the line is clear, and give its corners and length
help-grid-from-xy = Start at this point of a ROS map, in metres
help-grid-to-xy = End at this point of a ROS map, in metres
help-grid-moves = The moves; octile has 8, whose diagonals cost √2 and cut no corner [default: 4, or 6 in 3-D]
help-grid-corners = How many walls a diagonal of --moves 8 may brush: two (always), one, or none (never) [default: always]
help-grid-wrap = Join opposite edges
help-grid-from = Start at row,column, counted from 0 (layer,row,column in 3-D); several start together
help-grid-from-mark = Start at every cell that holds X; those cells are open
help-grid-to = End at this cell; of several, the nearest wins
help-grid-to-mark = End at the nearest cell that holds X; those cells are open

help-scenarios-map = The map
help-scenarios-scen = The queries, in which x is the column and moves are octile [default: standard input]

help-puzzle-slide-details = A move is the way the blank goes: U, D, L or R. The first hard 4 x 4 board builds tables, which takes a few seconds. They are kept in the user's cache folder, or in NEOBI_CACHE_DIR.
help-puzzle-coins-details = A press moves every coin one cell the same way: U, D, L or R. A wall holds a coin, and coins may share a cell.
help-puzzle-slide = The fewest moves that solve a sliding-tile puzzle
help-puzzle-numbers = The fewest steps of arithmetic from one number to another
help-puzzle-coins = The fewest presses that drop exactly one coin off a board
help-puzzle-solve = The fewest moves that solve a puzzle, built in or from a file
help-puzzle-census = How many states lie at each distance from the solved one

help-slide-board = Rows of tiles with 0 for the blank, as in "1 2 3/4 0 6/7 5 8", or a file of them [default: standard input]
help-slide-to = The goal, in which ? matches any tile; of several, the nearest wins [default: the tiles ascending, with the blank last]

help-numbers-from = The number to start from; several all start together
help-numbers-to = The number to reach; of several, the nearest wins
help-numbers-moves = Any of +k, -k, *k and /k (only when exact); *2:0 gives a move the cost 0
help-numbers-range = The numbers that may be visited, both ends included [default: 0..100000]
help-numbers-count = Also count the shortest sequences of moves, exactly

help-coins-file = A board of o (a coin), . (empty) and # (a wall) [default: standard input]
help-coins-header = Whether the first line gives the size [default: recognised]

help-solve-from = The label of the piece at each position; several all start together
help-solve-to = The goal, in which ? matches any piece; of several, the nearest wins [default: the solved state]

help-beyond-checkpoint = Save each finished layer in this folder, and resume from what is there
help-beyond-spill = Keep states in this folder, to stay under --memory-limit
help-beyond-processes = Share the states among this many processes on this machine
help-beyond-hosts = Join the cluster in this file, which has host:port on a line for each member; the network must be trusted
help-beyond-rank = Which member of --hosts this is, from 0
help-beyond-member-timeout = Give up on a member that is missing or silent for this long
