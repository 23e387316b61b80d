### The diagnosis of each known mistake: a sentence on what the program does, and one on the fix.

## Several kinds of problem

advice-sides-swapped-rows-first = 정사각형이 아닌 입력에서만 틀리는 것을 보면 행과 열이 어딘가에서 뒤바뀌었습니다. 입력은 행의 수(세로), 열의 수(가로) 순서로 주어지니, 반복문과 범위 검사도 함께 확인해 보세요.
advice-sides-swapped-columns-first = 정사각형이 아닌 입력에서만 틀리는 것을 보면 행과 열이 어딘가에서 뒤바뀌었습니다. 입력은 열의 수(가로), 행의 수(세로) 순서로 주어지니, 반복문과 범위 검사도 함께 확인해 보세요.
advice-no-answer = 목표에 도달할 수 없는 경우에만 틀립니다. 목표를 찾지 못한 채 큐가 비면 답은 { $word }입니다.
advice-diagonals-joined = 대각선으로 닿은 칸까지 연결하고 있습니다. 이 문제에서는 상하좌우 네 방향만 이웃입니다.
advice-one-way-edges = 간선을 한쪽 방향으로만 따라가고 있습니다. 양방향 간선이므로 a의 인접 리스트에는 b를, b에는 a를 모두 넣어 주세요.
advice-depth-first-distance = 깊이 우선 탐색(DFS)으로 처음 도달한 거리를 답으로 쓰고 있는데, 이 경로는 최단이 아닐 수 있습니다. 큐를 쓰는 BFS로 바꿔 주세요.
advice-left-over-between-tests = 테스트 케이스가 하나일 때는 맞고, 여러 개일 때만 틀립니다. 테스트 케이스마다 지도와 방문 배열, 큐를 모두 초기화하는지, 답마다 줄을 바꾸는지 확인해 보세요.
advice-start-is-goal = 시작 상태가 곧 목표인 경우에만 틀립니다. 큐에서 꺼낼 때 목표인지 검사하는 식으로, 한 번도 움직이지 않는 경우를 처리해 주세요.
advice-counts-from-one = 거리가 항상 1 큽니다. 시작 상태까지 한 번으로 세고 있으니, 0부터 세거나 마지막에 1을 빼 주세요.
advice-sorted-as-text = 숫자를 문자열로 정렬해서 10이 2보다 앞에 옵니다. 정수로 정렬해 주세요(자바스크립트는 sort((a, b) => a - b)).
advice-start-ignored = 항상 1번 정점에서 탐색을 시작하고 있습니다. 입력으로 주어진 시작 정점에서 출발해 주세요.
advice-isolated-start = 시작 정점에 연결된 간선이 없는 경우에만 틀립니다. 간선이 없는 정점에도 빈 인접 리스트를 만들어 두고, 이웃을 보기 전에 시작 정점부터 방문 처리해 주세요.
advice-group-right-and-down = 오른쪽과 아래로만 탐색해서, 꺾인 모양의 덩어리가 여러 개로 쪼개집니다. 상하좌우 네 방향을 모두 살펴 주세요.
advice-marks-on-pop = 큐에서 꺼낼 때 방문 표시를 해서, 같은 곳이 큐에 여러 번 들어가 중복으로 처리됩니다. 큐에 넣을 때 바로 표시해 주세요.

## Hide and seek: 1697, 12851, 13549 and 13913

advice-never-passes-the-goal = K보다 큰 위치로는 가지 않고 있습니다. K를 지나쳤다가 되돌아오는 편이 빠를 때도 있으니 0부터 100,000까지 모두 허용해 주세요.
advice-excludes-zero = 목표가 위치 0인 경우에만 틀립니다. 0도 갈 수 있는 위치이므로 범위 검사는 0 < x가 아니라 0 <= x여야 합니다.
advice-goal-behind = 목표가 시작 위치보다 뒤에 있는 경우(N > K)에만 틀립니다. 이때는 한 칸씩 N - K번 물러나는 수밖에 없고, 배열도 N까지 담을 수 있어야 합니다.
advice-excludes-the-last = 수직선의 맨 끝에 닿는 가장 큰 입력에서만 틀립니다. 100,000도 갈 수 있는 위치이므로 배열 크기는 100,001, 범위 검사는 x <= 100000이어야 합니다.
advice-first-arrival-only = 이미 방문한 위치에 같은 시간으로 도착하는 방법을 버리고 있습니다. dist[next] == dist[now] + 1일 때에도 방법의 수를 더해 주세요.
advice-merges-equal-moves = 1에서 2로 갈 때 +1과 ×2는 서로 다른 방법으로 세어야 합니다. 다음 위치가 같더라도 집합 등으로 합치지 말아 주세요.
advice-time-fixed-on-push = 큐에 처음 넣을 때 방문 표시를 해서 시간을 확정하고 있는데, 0초짜리 순간이동으로 더 빨리 도착하는 길이 나중에 나올 수 있어 이동 순서에 따라 답이 달라집니다. 더 짧은 시간이 나오면 갱신하도록 0-1 BFS나 다익스트라로 구현해 주세요.
advice-doubling-takes-a-second = 순간이동에도 1초를 더하고 있습니다. 이 문제에서 순간이동은 0초입니다.
advice-route-backwards = 경로를 K에서 N 방향으로 출력하고 있습니다. 이전 위치를 따라가면 역순이 되므로 뒤집어서 출력해 주세요.
advice-route-drops-an-end = 경로에서 위치 하나가 빠져 있습니다. 시작 위치 N과 도착 위치 K를 모두 출력해 주세요.
advice-zero-ends-the-trace = N이 0일 때 경로에서 시작 위치가 빠집니다. 0을 '이전 위치 없음'으로 쓰지 말고, -1을 쓰거나 N에 닿을 때까지 거슬러 올라가 주세요.

## Cheese: 2636 and 2638

advice-holes-are-air = 치즈 안의 막힌 구멍까지 공기로 취급하고 있습니다. 가장자리와 이어진 빈칸만 공기이므로, 매시간 (0, 0)에서 탐색해 바깥 공기를 찾아 주세요.
advice-holes-never-open = 치즈가 녹아 구멍이 열려도 그 안이 공기로 바뀌지 않습니다. 한 시간이 지날 때마다 바깥 공기를 다시 탐색해 주세요.
advice-air-goes-diagonally = 공기가 대각선으로 새어 구멍 안에 들어가고 있습니다. 공기는 상하좌우로만 퍼집니다.
advice-melts-in-place = 방금 녹은 칸이 같은 시간 안에 옆 칸까지 녹이고 있습니다. 녹을 칸을 먼저 모두 모은 뒤 한꺼번에 지워 주세요.
advice-touches-add-up = 공기에 닿은 변의 수가 시간이 지나도 누적되어, 한 변만 닿은 치즈도 두 시간이면 녹습니다. 매시간 0부터 다시 세어 주세요.
advice-one-hour-too-many = 시간이 항상 1 많습니다. 녹일 치즈가 없는 마지막 반복까지 세고 있으니, 실제로 치즈가 녹은 반복만 세어 주세요.
advice-melts-in-one-hour = 치즈가 한 시간 만에 모두 녹는 경우에만 틀립니다. 이때 둘째 줄의 답은 처음 치즈의 개수이므로, 첫 시간을 포함해 매시간 녹이기 전에 개수를 세어 주세요.
advice-counts-after-melting = 둘째 줄이 항상 0입니다. 다 녹은 뒤의 개수가 아니라, 마지막으로 녹기 직전의 개수를 저장해 두었다가 출력해 주세요.
advice-one-side-is-enough = 한 변만 공기에 닿아도 치즈를 녹이고 있습니다. 이 문제에서는 두 변 이상 닿아야 녹으므로, 칸마다 닿은 변의 수를 세어 주세요.

## Cheapest routes: 1753 and 1916

advice-heap-order = 우선순위 큐에서 비용이 가장 작은 정점이 먼저 나오지 않습니다. (비용, 정점) 순서로 넣고 최소 힙을 쓰는지 확인해 보세요. C++의 priority_queue는 기본이 최대 힙입니다.
advice-plain-queue = 일반 BFS는 간선 수가 가장 적은 경로를 찾을 뿐, 비용이 가장 작은 경로를 찾지 못합니다. 우선순위 큐를 쓰는 다익스트라로 바꿔 주세요.
advice-cost-fixed-on-push = 정점을 큐에 넣는 순간 비용을 확정하고 있는데, 더 싼 경로가 나중에 나올 수 있습니다. 비용이 줄어들 때마다 다시 넣고, 꺼낼 때 확정해 주세요.
advice-last-parallel-edge = 같은 두 정점 사이에 간선이 여러 개일 때 마지막 간선이 앞의 것을 덮어씁니다. 모두 저장하거나 가장 싼 것만 남겨 주세요.
advice-costs-ignored = 가중치를 무시하고 간선의 개수만 세고 있습니다. 일반 BFS 대신 다익스트라로 비용을 더해 주세요.
advice-two-way-edges = 간선을 반대 방향으로도 따라가고 있습니다. 단방향 간선이므로 출발 정점의 인접 리스트에만 넣어 주세요.
advice-zero-is-no-bus = 비용이 0인 버스를 없는 것으로 취급하고 있습니다. 0도 올바른 비용이므로, 버스가 없다는 표시에는 -1이나 무한대를 써 주세요.
advice-unreachable-vertices = 도달할 수 없는 정점이 있을 때만 틀립니다. 그런 정점에는 숫자가 아니라 대문자 INF를 출력해 주세요.

## Farthest vertices: 6118 and Programmers 49189

advice-start-unmarked = 1번 정점을 이웃에서 다시 방문해 거리가 2로 덮어써집니다. 거리 0을 '방문하지 않음'으로 쓰지 말고, 탐색 전에 1번 정점부터 방문 표시해 주세요.
advice-not-the-lowest-barn = 가장 먼 헛간이 여러 개일 때 번호가 가장 작은 것을 고르지 않고 있습니다. 방문 순서는 번호와 무관하므로, 탐색이 끝난 뒤 거리 배열을 1번부터 훑어 처음 나오는 것을 출력해 주세요.
advice-returns-the-distance = 가장 먼 거리 자체를 반환하고 있습니다. 그 거리에 있는 노드의 개수를 반환해 주세요.

## Groups of cells: 1012, 2667 and 4963

advice-count-carried-over = 앞 테스트 케이스의 개수가 다음 답에 누적되고 있습니다. 테스트 케이스마다 개수를 0으로 초기화해 주세요.
advice-sizes-unsorted = 단지의 크기가 오름차순이 아닙니다. 출력하기 전에 작은 것부터 정렬해 주세요.
advice-equal-sizes-lost = 크기가 같은 단지를 한 번만 출력하고 있습니다. 집합(set)이 아니라 리스트에 담아 주세요.
advice-lone-house = 집이 하나뿐인 단지를 잘못 세고 있습니다. 탐색을 시작하는 집도 곧바로 방문 표시하고 개수에 넣어 주세요.
advice-first-house-twice = 단지마다 첫 집을 두 번 세고 있습니다. 탐색을 시작하기 전에 그 집부터 방문 표시해 주세요.
advice-no-diagonals = 대각선으로만 닿은 땅을 서로 다른 섬으로 세고 있습니다. 이 문제에서는 대각선까지 여덟 방향이 모두 이어집니다.
advice-answers-the-closing-line = 입력의 끝을 알리는 0 0에도 답을 출력하고 있습니다. 0 0을 읽으면 출력하지 말고 바로 끝내 주세요.
advice-diagonal-missing = 대각선 네 방향 중 하나가 빠져 있습니다. 여덟 방향 배열(dx, dy)에 중복되거나 잘못 적은 값이 없는지 확인해 보세요.

## Mazes: 1261, 2178, 2206 and Programmers 1844

advice-counts-moves = 답이 항상 1 작습니다. 이동 횟수가 아니라 시작 칸과 도착 칸을 포함한 칸의 수를 세어야 하므로, 거리를 1부터 시작해 주세요.
advice-route-right-and-down = 오른쪽과 아래로만 이동하고 있습니다. 위나 왼쪽으로 돌아가야 하는 경우도 있으니 네 방향을 모두 살펴 주세요.
advice-fewest-steps-not-walls = 일반 큐를 쓰는 BFS는 이동 횟수가 가장 적은 경로를 찾을 뿐, 벽을 가장 적게 부수는 경로를 찾지 못합니다. 덱에 빈 방은 앞으로, 벽은 뒤로 넣는 0-1 BFS나 다익스트라를 써 주세요.
advice-one-mark-for-both-states = 방문 배열이 벽을 부쉈는지 여부를 구분하지 않습니다. 벽을 부수고 먼저 도착한 경로 때문에, 아직 벽을 부술 수 있는 경로가 막힙니다. visited[행][열][부순 여부]처럼 상태를 나누어 주세요.
advice-breaks-none = 벽을 한 번도 부수지 않고 있습니다. 한 개까지는 부술 수 있으므로, 위치와 함께 벽을 부쉈는지도 상태에 담아 주세요.
advice-breaks-any-number = 벽을 두 개 이상 부수고 있습니다. 아직 부수지 않았을 때만 벽에 들어가고, 부순 상태를 다음 칸에도 넘겨 주세요.
advice-sides-swapped-in-maps = 정사각형이 아닌 맵에서만 틀리는 것을 보면 행과 열이 어딘가에서 뒤바뀌었습니다. 행의 수는 maps의 길이, 열의 수는 maps[0]의 길이입니다.

## Tomatoes: 7569 and 7576

advice-one-source-at-a-time = 익은 토마토마다 따로 탐색하고 있습니다. 모두 동시에 퍼져야 하므로, 익은 토마토를 전부 큐에 넣은 뒤에 탐색을 시작해 주세요.
advice-one-day-too-many = 답이 하루 많습니다. 처음부터 익어 있던 토마토는 0일째이므로, 1부터 세었다면 마지막에 1을 빼 주세요.
advice-unripe-left-over = 끝내 익지 않는 토마토를 확인하지 않고 있습니다. 탐색이 끝난 뒤 0이 하나라도 남아 있으면 -1을 출력해 주세요.
advice-crosses-empty-cells = 토마토가 없는 칸(-1)을 통해서도 퍼지고 있습니다. 값이 0인 칸으로만 퍼뜨려 주세요.
advice-no-ripe-tomato = 처음에 익은 토마토가 하나도 없는 경우에만 틀립니다. 이때는 아무것도 익지 않으므로 답은 -1입니다.
advice-all-ripe-already = 처음부터 모든 토마토가 익어 있는 경우에만 틀립니다. 이때 답은 0입니다.
advice-layers-run-together = 한 층의 마지막 행과 다음 층의 첫 행을 이웃으로 취급하고 있습니다. 층, 행, 열을 따로 두고 각각 범위를 검사해 주세요.
advice-stays-in-its-layer = 위층과 아래층으로는 퍼지지 않고 있습니다. 위, 아래를 더해 여섯 방향을 살펴 주세요.

## Two pieces that move together: 13460 and 16197

advice-visits-one-piece = 둘 중 하나의 위치만으로 방문 표시를 하고 있습니다. 두 위치를 합친 것이 하나의 상태이므로 visited[r1][c1][r2][c2]처럼 함께 표시해 주세요.
advice-last-move-not-counted = 답이 1 작습니다. 성공하는 마지막 이동도 횟수에 들어가므로, 지금까지의 횟수에 1을 더해 출력해 주세요.
advice-stops-at-nine = 정확히 10번 만에 되는 경우에 -1을 출력합니다. 10번까지는 허용되므로 횟수 조건의 부등호를 확인해 보세요.
advice-allows-eleven = 11번이 필요한 경우에 -1이 아니라 11을 출력합니다. 이미 10번 움직인 상태에서는 더 움직이지 않아야 합니다.
advice-no-limit = 10번 제한이 빠져 있습니다. 10번보다 많이 움직여야 한다면 -1을 출력해 주세요.
advice-both-coins-may-fall = 두 동전이 함께 떨어지는 경우도 성공으로 세고 있습니다. 하나만 떨어져야 하므로, 둘 다 떨어지는 이동은 건너뛰어 주세요.
advice-wall-cancels-the-press = 동전 하나가 벽에 막히면 그 이동을 통째로 버리고 있습니다. 막힌 동전만 제자리에 있고, 다른 동전은 움직여야 합니다.
advice-gives-up-when-both-fall = 두 동전이 함께 떨어지는 경우를 만나면 탐색을 끝내고 있습니다. 그 이동만 건너뛰고(continue) 탐색은 계속해 주세요.
advice-leading-marble = 두 구슬이 한 줄에서 함께 구를 때 멈추는 위치가 틀립니다. 앞선 구슬이 먼저 멈추고 뒤의 구슬은 그 바로 뒤에 서야 하므로, 두 구슬이 겹치면 더 많이 굴러온 쪽을 한 칸 물려 주세요.
advice-blue-may-follow = 빨간 구슬을 따라 파란 구슬도 빠지는 경우를 성공으로 세고 있습니다. 구멍에 빠진 빨간 구슬은 파란 구슬을 막지 못하므로, 둘 다 끝까지 굴린 뒤 파란 구슬이 빠졌는지부터 확인해 주세요.
advice-marbles-overlap = 두 구슬이 같은 칸에 멈추는 것을 허용하고 있습니다. 겹치면 더 많이 굴러온 구슬을 한 칸 뒤로 물려 주세요.
advice-gives-up-when-blue-drops = 파란 구슬이 빠지는 경우를 만나면 탐색을 끝내고 있습니다. 그 기울이기만 건너뛰고(continue) 탐색은 계속해 주세요.

## Orders of visit: 1260 and 24444

advice-neighbours-unsorted = 이웃한 정점을 입력된 순서대로 방문하고 있습니다. 번호가 작은 정점부터 방문하도록 인접 리스트를 정렬해 주세요.
advice-neighbours-descending = 번호가 큰 정점부터 방문하고 있습니다. 인접 리스트를 오름차순으로 정렬해 주세요.
advice-stack-marks-on-push = 스택에 넣을 때 방문 표시를 하고 있어서 첫째 줄이 DFS 순서가 아닙니다. 꺼낼 때 표시하거나 재귀로 구현해 주세요.
advice-stack-takes-the-highest = DFS가 번호가 큰 정점부터 방문하고 있습니다. 스택은 나중에 넣은 것이 먼저 나오므로, 큰 번호부터 넣어 주세요.
advice-marks-not-cleared = DFS에서 쓴 방문 표시가 남아 있어 BFS가 시작 정점에서 멈춥니다. 두 탐색 사이에 방문 배열을 초기화해 주세요.
advice-prints-the-sequence = 방문한 정점을 차례로 출력하고 있습니다. i번째 줄에는 i번 정점이 몇 번째로 방문되었는지를 출력해야 하므로, 방문할 때 order[v]에 순번을 적어 두고 1번부터 N번까지 출력해 주세요.
advice-depth-first-ranks = 깊이 우선 탐색(DFS)의 방문 순서를 출력하고 있습니다. 이 문제는 너비 우선 탐색이므로 큐를 써 주세요.
advice-depth-for-rank = 이전 정점의 값에 1을 더해 방문 순서가 아닌 깊이를 구하고 있습니다. 정점을 방문할 때마다 1씩 늘어나는 카운터 하나를 써 주세요.

## Fire: 4179

advice-one-fire-only = 불이 여러 개일 때 하나만 번지고 있습니다. 탐색을 시작하기 전에 모든 F를 큐에 넣어 주세요.
advice-ties-with-the-fire = 불과 같은 시각에 도착하는 칸으로도 이동하고 있습니다. 동시에 도착하면 탈출할 수 없으므로, 불을 먼저 번지게 하거나 불보다 먼저 도착할 때만 이동해 주세요.
advice-fire-stands-still = 불이 처음 자리에서 번지지 않고 있습니다. 불도 매분 한 칸씩 번지므로, 불이 각 칸에 닿는 시각도 BFS로 구해 주세요.
advice-unburnt-cells-are-shut = 불이 끝내 닿지 않는 칸을 이미 불타는 칸처럼 취급하고 있습니다. 그런 칸의 도착 시각은 0이나 -1이 아니라 무한대로 보아야 하며, 불이 아예 없을 수도 있습니다.
advice-no-last-step = 답이 1 작습니다. 가장자리에서 미로 밖으로 나가는 데에도 1분이 걸립니다.
advice-starts-on-the-rim = 지훈이가 처음부터 가장자리에 있는 경우에만 틀립니다. 곧바로 나갈 수 있으므로 답은 1입니다.
advice-no-fire = 불이 하나도 없는 경우에만 틀립니다. F가 없는 입력도 있으며, 이때는 벽이 아닌 모든 칸이 안전합니다.

## Infection: 18405

advice-lowest-strain-loses = 두 바이러스가 동시에 닿는 칸을 번호가 낮은 쪽이 차지하지 못하고 있습니다. 처음 바이러스들을 번호 오름차순으로 정렬한 뒤 큐에 넣어 주세요.
advice-row-and-column-swapped = 행과 열이 바뀐 칸의 값을 출력하고 있습니다. X가 행, Y가 열이므로 board[X-1][Y-1]을 출력해 주세요.
advice-one-second-more = 바이러스가 1초 더 퍼지고 있습니다. S초에 감염된 칸에서는 더 퍼뜨리지 않아야 합니다.
advice-one-second-less = 바이러스가 1초 덜 퍼지고 있습니다. 정확히 S초에 감염되는 칸도 포함해야 합니다.
advice-never-stops = 시험관이 가득 찰 때까지 퍼뜨리고 있습니다. S초가 지나면 멈춰 주세요.
advice-zero-seconds = S가 0인 경우에만 틀립니다. 이때는 전혀 퍼지지 않으므로, 퍼뜨린 뒤가 아니라 퍼뜨리기 전에 시간을 검사해 주세요.

## The knight: 7562

advice-jump-missing = 나이트의 여덟 가지 이동 중 하나가 빠져 있습니다. 이동 배열(dx, dy)에 중복되거나 잘못 적은 값이 없는지 확인해 보세요.
advice-board-one-too-large = 나이트가 체스판 밖으로 한 칸 나갈 수 있게 되어 있습니다. 좌표는 0부터 l - 1까지이므로 범위 검사는 x <= l이 아니라 x < l이어야 합니다.

## The sliding puzzle: 1525

advice-wraps-across-rows = 빈칸이 한 행의 끝에서 다음 행의 처음으로 넘어가고 있습니다. 1차원 인덱스에 1을 더하거나 뺄 때는 같은 행인지 확인해 주세요.
advice-blank-first = 빈칸이 맨 앞에 오는 상태를 목표로 삼고 있습니다. 목표는 빈칸이 맨 뒤에 오는 123456780입니다.

## The virus: 2606

advice-counts-the-first-computer = 1번 컴퓨터까지 세고 있습니다. 탐색 전에 1번을 방문 표시하고, 개수에서는 빼 주세요.
advice-neighbours-only = 1번과 직접 연결된 컴퓨터만 세고 있습니다. 감염된 컴퓨터에서도 계속 퍼지므로 큐에 넣어 탐색을 이어 가 주세요.
advice-one-pass = 간선을 입력 순서대로 한 번만 훑고 있어서, 나중에 감염되는 컴퓨터의 간선을 놓칩니다. 간선을 모두 읽은 뒤에 탐색해 주세요.

## Failures on large inputs alone. Any of the others may follow the first.

advice-only-large = 작은 입력은 모두 통과했고, 큰 입력에서만 실패합니다.
advice-too-deep = 재귀가 너무 깊어집니다. 큐나 스택을 쓰는 반복문으로 바꾸거나, 재귀 한도를 늘려 주세요(파이썬은 sys.setrecursionlimit).
advice-out-of-bounds = 인덱스가 배열 범위를 벗어납니다. 배열 크기가 문제의 최대 제한을 담을 수 있는지 확인해 보세요.
advice-bad-address = 잘못된 메모리에 접근합니다. 배열이 제한보다 작거나 재귀가 너무 깊지 않은지 확인해 보세요.
advice-many-routes = 이 입력은 크지 않지만 같은 곳으로 가는 경로가 아주 많아서, 같은 곳을 거듭 탐색하고 있는 것으로 보입니다. 큐에서 꺼낼 때 방문 표시를 하면 흔히 이렇게 됩니다. 큐에 넣을 때 바로 표시해 주세요.
advice-slow-input = 이 입력은 길기만 하고 탐색할 것은 거의 없으므로, 입출력이 느린 것으로 보입니다. sys.stdin.readline, BufferedReader, ios::sync_with_stdio(false)를 쓰고 출력은 모아서 한 번에 해 보세요.
