### The words of the saved page and the playground. A scene brings those that describe it.

# The language's own name for itself.
page-language-name = English
page-language = Language
page-needs-script = This page needs JavaScript.
page-theme = Light or dark
page-zoom = Enlarge the picture
page-player = Player
page-play = Play
page-pause = Pause
page-back = Step back
page-forward = Step forward
page-step = Step
page-speed = Speed
page-unit = Size of a step
page-by-state = By state
page-by-layer = By layer
page-empty = empty
page-keys = Space plays or pauses · ← → step · Home and End jump · L steps by layer · + − change the speed

## The playground

page-playground = playground
page-input = Kind of input
page-grid = Grid
page-graph = Graph
page-judge = Judge
page-question = Question
page-path = Shortest path
page-distances = Distances
page-islands = Islands
page-components = Components
page-melt = Melting
page-moves = Moves
page-four = 4 ways
page-eight = 8 ways
page-octile = Octile (√2)
page-knight = Knight
page-hex = Hexagonal
page-sides = Sides to melt
page-rows = Rows
page-columns = Columns
page-clear = Clear
page-scatter = Random
page-paint-hint = Drag on the picture to paint or erase, and drag S and E to move them. By keyboard, Tab to the picture: the arrows move, Enter paints, and S and E set the ends. With Shift they add or remove one.
page-edges = Edges, or any graph file
page-from = From
page-to = To
page-first-vertex = the first
page-last-vertex = the last
page-direction = Direction
page-directed = One way
page-undirected = Both ways
page-distance = Distance
page-weighted = Weights
page-unweighted = Moves
page-first-line = The first line is
page-guess = Recognised
page-counts = Counts: n m
page-names = Column names
page-an-edge = An edge
page-problem = Problem
page-paste-input = Paste an input
page-open = Open a file, or drop one
page-save = Save
page-offline = The playground has stopped. Run neobi serve again.
page-too-large = The playground takes files of up to 4 MiB.
