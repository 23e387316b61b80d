### The diagnosis of each known mistake: a sentence on what the program does, and one on the fix.

## Several kinds of problem

advice-sides-swapped-rows-first = Only boards that are not square fail, so rows and columns are mixed up somewhere. The input gives rows first, then columns; check your loops and bounds too.
advice-sides-swapped-columns-first = Only boards that are not square fail, so rows and columns are mixed up somewhere. The input gives columns first, then rows; check your loops and bounds too.
advice-no-answer = It goes wrong only when the goal cannot be reached. If the queue runs empty first, the answer is { $word }.
advice-diagonals-joined = Cells that only touch at a corner are being joined. Here only up, down, left and right are neighbours.
advice-one-way-edges = Each edge is being followed in one direction only. Edges go both ways here: add b to a's list and a to b's.
advice-depth-first-distance = The distances are those of a depth-first search, whose first route need not be the shortest. Use a queue (BFS).
advice-left-over-between-tests = A test alone is right, but several in one input are not. Clear the board, the visited marks and the queue before every test, and end each answer with a line break.
advice-start-is-goal = It goes wrong only when the start is already the goal. Test for the goal before the first move, for instance when a state leaves the queue.
advice-counts-from-one = The distance is always one too large: the start is counted as a move. Start from 0, or subtract 1 at the end.
advice-sorted-as-text = Numbers are being sorted as text, so 10 comes before 2. Sort them as integers; in JavaScript, sort((a, b) => a - b).
advice-start-ignored = The search always starts at vertex 1. Start at the vertex that the input gives.
advice-isolated-start = It goes wrong only when the start has no edge. Give every vertex an adjacency list, even an empty one, and visit the start before looking at its neighbours.
advice-group-right-and-down = A group is followed only to the right and down, so one that bends is split. Follow it in all four directions.
advice-marks-on-pop = A place is marked as visited only on pop, so it enters the queue, and is counted, several times. Mark it when you push it.

## Hide and seek: 1697, 12851, 13549 and 13913

advice-never-passes-the-goal = Positions beyond K are never used. It can be faster to jump past K and step back, so allow all of 0 to 100,000.
advice-excludes-zero = It goes wrong only when the goal is position 0. That is a valid position: test 0 <= x, not 0 < x.
advice-goal-behind = It goes wrong only when the goal is behind the start (N > K). The only way there is N - K steps back, and arrays must reach N as well as K.
advice-excludes-the-last = Only the largest inputs fail: those at the very end of the line. 100,000 is a valid position, so arrays need 100,001 entries and the test is x <= 100000.
advice-first-arrival-only = Ways that reach a position in the same second as an earlier one are dropped. When dist[next] == dist[now] + 1, add this position's ways to the next one's too.
advice-merges-equal-moves = From 1, both +1 and ×2 lead to 2, and they count as two ways. Do not merge equal next positions, as a set does.
advice-time-fixed-on-push = A position's time is fixed when it is first pushed, but a free doubling can reach it sooner afterwards, so the answer depends on the order of the moves. Update it whenever a smaller time turns up (0-1 BFS or Dijkstra).
advice-doubling-takes-a-second = Doubling is being charged a second. In this problem it takes no time.
advice-route-backwards = The route is printed from K back to N. Following parents gives it backwards, so reverse it first.
advice-route-drops-an-end = The route is one position short. Print both N and K.
advice-zero-ends-the-trace = The route loses its start when N is 0. Position 0 cannot also mean "no parent": use -1, or trace back until N.

## Cheese: 2636 and 2638

advice-holes-are-air = Sealed holes inside the cheese are being treated as air. Only empty cells connected to the rim are air: find them by searching from (0, 0) every hour.
advice-holes-never-open = A hole does not become air once it is opened. Search for the outside air again after every hour.
advice-air-goes-diagonally = Air is leaking diagonally into holes. It spreads only up, down, left and right.
advice-melts-in-place = A cell that has just melted is melting its neighbours within the same hour. Collect the cells first, then remove them all together.
advice-touches-add-up = The sides on air are added up over the hours, so one side melts a cell in two. Count them afresh every hour.
advice-one-hour-too-many = The hours are always one too many: the last round, which finds no cheese, is counted too. Count only rounds that melt some.
advice-melts-in-one-hour = It goes wrong only when all the cheese melts in the first hour. The second number is then the count at the start, so count the cheese before each hour, the first included.
advice-counts-after-melting = The second number is always 0: the cheese is counted after the last hour. Keep the count from just before it.
advice-one-side-is-enough = Cheese is melting with only one side on the air. Here it takes two or more: count the sides for each cell.

## Cheapest routes: 1753 and 1916

advice-heap-order = The heap is not giving the cheapest vertex first. Order it by (cost, vertex), smallest first; C++'s priority_queue gives the largest unless it is told otherwise.
advice-plain-queue = A plain BFS finds the route with the fewest edges, which need not be the cheapest. Use Dijkstra's algorithm with a heap.
advice-cost-fixed-on-push = A vertex's cost is fixed as soon as it is pushed, but a cheaper route may turn up later. Push it again whenever its cost improves; it is final only when popped.
advice-last-parallel-edge = Where two vertices have several edges, the last one overwrites the others. Keep them all, or keep the cheapest.
advice-costs-ignored = Edges are being counted, and their costs ignored. Add up the costs, with Dijkstra's algorithm in place of a plain BFS.
advice-two-way-edges = Edges are being followed backwards too. They are one-way: add each to its first vertex's list only.
advice-zero-is-no-bus = Buses that cost 0 are ignored. 0 is a valid fare, so mark "no bus" with -1 or infinity instead.
advice-unreachable-vertices = It goes wrong only when some vertex cannot be reached. Print the word INF for it, not a number.

## Farthest vertices: 6118 and Programmers 49189

advice-start-unmarked = Vertex 1 is reached again from its neighbours and gets the distance 2. Mark it as visited before the search: a distance of 0 cannot also mean "not visited".
advice-not-the-lowest-barn = Of several farthest barns, the one printed is not the lowest-numbered. The order of the search says nothing about numbers: go through the distances from barn 1 up, and take the first.
advice-returns-the-distance = The greatest distance is being returned. The answer is how many nodes are at that distance.

## Groups of cells: 1012, 2667 and 4963

advice-count-carried-over = Each answer includes the counts of the tests before it. Set the counter back to 0 for every test.
advice-sizes-unsorted = The sizes are not in ascending order. Sort them, smallest first, before printing.
advice-equal-sizes-lost = Groups of equal size are printed only once. Keep the sizes in a list, not a set.
advice-lone-house = A group of one house is miscounted. Count and mark the first house when the search starts, not when a neighbour finds it.
advice-first-house-twice = The first house of each group is counted twice. Mark it as visited before the search starts.
advice-no-diagonals = Land that touches only diagonally is counted as separate islands. Here all eight directions join.
advice-answers-the-closing-line = The closing line 0 0 gets an answer too. Stop as soon as it is read, before printing.
advice-diagonal-missing = One of the four diagonals is missing. Look for a repeated or mistyped pair in the table of eight directions.

## Mazes: 1261, 2178, 2206 and Programmers 1844

advice-counts-moves = The answer is always one too small: it counts moves. Count cells, the first and the last included, so start from 1.
advice-route-right-and-down = Only moves to the right and down are being tried. The best route may have to go up or left, so try all four.
advice-fewest-steps-not-walls = A plain queue finds the route with the fewest steps, not the fewest walls. Use a deque (0-1 BFS: open cells to the front, walls to the back) or Dijkstra's algorithm.
advice-one-mark-for-both-states = The visited marks do not record whether a wall has been broken. A route that broke one arrives first and shuts out a slower one that can still break its own. Keep visited[row][column][broken].
advice-breaks-none = No wall is ever broken. One may be: carry "has broken a wall" in the state, beside the position.
advice-breaks-any-number = More than one wall is being broken. Enter a wall only if none has been broken yet, and pass that on.
advice-sides-swapped-in-maps = Only maps that are not square fail, so rows and columns are mixed up somewhere. The rows are the length of maps, and the columns the length of maps[0].

## Tomatoes: 7569 and 7576

advice-one-source-at-a-time = The ripe tomatoes are spreading one after another. They all spread at once: put every one in the queue before the search starts.
advice-one-day-too-many = The answer is one day too many. Tomatoes that start ripe are on day 0, so subtract 1 if you count from 1.
advice-unripe-left-over = Tomatoes that never ripen go unnoticed. After the search, look for a 0 that is left, and print -1 if there is one.
advice-crosses-empty-cells = Ripeness is spreading through empty cells (-1). They block it: enter only cells that hold 0.
advice-no-ripe-tomato = It goes wrong only when no tomato is ripe at the start. Then none ever ripens, and the answer is -1.
advice-all-ripe-already = It goes wrong only when every tomato is ripe from the start. The answer is then 0.
advice-layers-run-together = The last row of one layer is treated as next to the first row of the layer above. Keep layer, row and column apart, and check the bounds of each.
advice-stays-in-its-layer = Ripeness never passes between layers. There are six directions: add up and down.

## Two pieces that move together: 13460 and 16197

advice-visits-one-piece = The visited marks follow only one of the two pieces. A state is both positions together, so mark the pair: visited[r1][c1][r2][c2].
advice-last-move-not-counted = The answer is one too small: the last move, which wins, is not counted. Print the moves so far plus 1.
advice-stops-at-nine = A board that needs exactly 10 moves gets -1. Ten moves are allowed: give up only after the tenth.
advice-allows-eleven = A board that needs 11 moves gets 11, where it should get -1. Do not move on from a state that has already used 10.
advice-no-limit = The limit of 10 moves is missing. A board that needs more gets -1.
advice-both-coins-may-fall = A press that drops both coins is counted as a success. Exactly one must fall: skip a press that drops both.
advice-wall-cancels-the-press = A press is thrown away when either coin meets a wall. Only that coin stays put; the other still moves.
advice-gives-up-when-both-fall = The search stops at the first press that drops both coins. That is only a dead end: skip it and go on.
advice-leading-marble = The marbles end up in the wrong places when they roll along the same line. The one in front stops first, and the other stops just behind it: step back the one that rolled farther.
advice-blue-may-follow = A tilt counts as a success although blue follows red into the hole. A dropped red no longer blocks blue: roll both to the end, and test blue first.
advice-marbles-overlap = The two marbles are allowed to stop on the same cell. When they do, step back the one that rolled farther.
advice-gives-up-when-blue-drops = The search stops at the first tilt that drops blue. That is only a dead end: skip it and go on.

## Orders of visit: 1260 and 24444

advice-neighbours-unsorted = Neighbours are being visited in input order. Sort each adjacency list, so that the lowest number comes first.
advice-neighbours-descending = The highest-numbered neighbour is being visited first. Sort each adjacency list in ascending order.
advice-stack-marks-on-push = The first line comes from a stack that marks vertices as it pushes them, which is not depth-first order. Mark a vertex when it is popped, or use recursion.
advice-stack-takes-the-highest = The depth-first search takes the highest neighbour first. A stack gives back the last one pushed, so push them in descending order.
advice-marks-not-cleared = The second search finds every vertex already visited. Clear the marks between the two searches.
advice-prints-the-sequence = The vertices are printed in the order of the visit. Line i must hold the rank of vertex i: store rank[v] when v is visited, and print the ranks of 1 to N.
advice-depth-first-ranks = The ranks are those of a depth-first search. This problem asks for breadth-first order: use a queue.
advice-depth-for-rank = Each vertex gets its parent's number plus one, which is its depth. Use one counter that goes up with every vertex visited.

## Fire: 4179

advice-one-fire-only = Only one of the fires spreads. There may be many: put every F in the queue before the search starts.
advice-ties-with-the-fire = The runner enters a cell in the same minute as the fire. That is fatal: spread the fire first, or require runner < fire.
advice-fire-stands-still = The fire blocks only the cells where it starts. It spreads one cell a minute: search from the fires too.
advice-unburnt-cells-are-shut = Cells that the fire never reaches are treated as already burning. Their time is infinite, not 0 or -1; there may be no fire at all.
advice-no-last-step = The answer is one too small. Stepping out from the rim takes a minute too.
advice-starts-on-the-rim = It goes wrong only when the runner starts on the rim. They step out at once, so the answer is 1.
advice-no-fire = It goes wrong only when there is no fire. A maze may have none, and then every open cell is safe.

## Infection: 18405

advice-lowest-strain-loses = A cell that two strains reach in the same second does not go to the lower number. Sort the starting cells by strain, ascending, before they go in the queue.
advice-row-and-column-swapped = The answer is read from the mirrored cell. X is the row and Y the column: print board[X-1][Y-1].
advice-one-second-more = The viruses spread for one second too many. Do not spread from a cell that was reached at second S.
advice-one-second-less = The viruses spread for one second too few. Cells reached at second S count.
advice-never-stops = The viruses spread until the dish is full. Stop after S seconds.
advice-zero-seconds = It goes wrong only when S is 0. Nothing spreads then, so test the time before each step, not after.

## The knight: 7562

advice-jump-missing = One of the knight's eight jumps is missing. Look for a repeated or mistyped pair in the table of moves.
advice-board-one-too-large = The knight is allowed one square past the edge. Squares run from 0 to l - 1, so test x < l, not x <= l.

## The sliding puzzle: 1525

advice-wraps-across-rows = The blank is sliding from the end of one row to the start of the next. With a flat index, check the column before adding or subtracting 1.
advice-blank-first = The goal being searched for has the blank first. It is 1 to 8 with the blank last: 123456780.

## The virus: 2606

advice-counts-the-first-computer = Computer 1 is being counted too. Mark it as visited before the search, and leave it out of the count.
advice-neighbours-only = Only the direct neighbours of computer 1 are counted. The virus goes on from them: put each in the queue.
advice-one-pass = The edges are gone through once, in input order, so an edge listed before its end is infected is missed. Read them all first, then search.

## Failures on large inputs alone. Any of the others may follow the first.

advice-only-large = Only large inputs fail: every small one passed.
advice-too-deep = The recursion goes too deep. Use a queue or a stack of your own, or raise the limit (sys.setrecursionlimit in Python).
advice-out-of-bounds = An index runs past the end of an array. Compare your array sizes with the problem's limits.
advice-bad-address = The program touches memory that is not its own: look for an array that is too small for the limits, or recursion that goes too deep.
advice-many-routes = This one is modest, but many routes lead to each place, so the same places are being searched again and again. The usual cause is marking a place as visited on pop: mark it when you push it on the queue.
advice-slow-input = This one is long but leaves almost nothing to search, which points at slow input or output. Use sys.stdin.readline, BufferedReader or ios::sync_with_stdio(false), and print everything at once.
