### The judge's problems.

## Titles. A problem is found by its title in any language.

problem-title-cabbage = 유기농 배추
problem-title-dfs-bfs = DFS와 BFS
problem-title-algospot = 알고스팟
problem-title-puzzle = 퍼즐
problem-title-hide-and-seek = 숨바꼭질
problem-title-shortest-paths = 최단경로
problem-title-fare = 최소비용 구하기
problem-title-maze = 미로 탐색
problem-title-break-a-wall = 벽 부수고 이동하기
problem-title-virus = 바이러스
problem-title-cheese = 치즈
problem-title-cheese-2 = 치즈
problem-title-housing = 단지번호붙이기
problem-title-fire = 불!
problem-title-islands = 섬의 개수
problem-title-barns = 숨바꼭질
problem-title-knight = 나이트의 이동
problem-title-tomato-3d = 토마토
problem-title-tomato = 토마토
problem-title-hide-and-seek-2 = 숨바꼭질 2
problem-title-marbles = 구슬 탈출 2
problem-title-hide-and-seek-3 = 숨바꼭질 3
problem-title-hide-and-seek-4 = 숨바꼭질 4
problem-title-coins = 두 동전
problem-title-infection = 경쟁적 전염
problem-title-visit-order = 알고리즘 수업 - 너비 우선 탐색 1
problem-title-game-map = 게임 맵 최단거리
problem-title-farthest-node = 가장 먼 노드

## Captions of the route, moves or table behind a right output

problem-every-way = 가장 빠른 방법 전부 (1 + 1과 1 × 2는 서로 다른 방법)
problem-melting-hours = 칸마다 녹는 시각
problem-cheapest-routes = 각 정점까지의 최단 경로와 비용
problem-groups = 연결된 덩어리마다 매긴 번호
problem-layers = 시작 정점으로부터의 거리별 정점
problem-ripening-days = 토마토가 익는 날 (x는 끝내 익지 않는 토마토, #은 빈칸)
problem-fewest-moves = 최소 횟수로 움직이는 방법
problem-best-route = 최적 경로
problem-best-route-on-board = 최적 경로 (숫자는 지나는 순서, #은 벽)
problem-fire-minutes = 칸마다 지훈이 / 불이 도착하는 시각
problem-dish = S초 뒤의 시험관 (대괄호가 묻는 칸)
problem-blank-moves = 빈칸이 움직이는 방향
problem-too-many-moves = 최소 { $count }번을 움직여야 하므로 { $limit }번 제한을 넘습니다

## What is wrong with an output to 13913

problem-route-not-a-number = 정수가 아닌 값({ $found })이 있습니다.
problem-route-seconds = 최소 시간이 다릅니다(정답 { $wanted }, 출력 { $found }).
problem-route-length = 경로의 위치가 { $wanted }개여야 하는데 { $found }개입니다.
problem-route-ends = 경로는 { $source }에서 시작해 { $goal }에서 끝나야 합니다.
problem-route-off-the-line = 범위를 벗어난 위치({ $position })가 있습니다.
problem-route-no-move = 한 번에 갈 수 없는 이동({ $from } → { $to })이 있습니다.
