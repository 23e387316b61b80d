### The words of pictures. Each count of states ends in 개, so the particle after it is fixed.

## Counts and names of states

view-count-cells = { $count }칸
view-count-rooms = 방 { $count }개
view-count-vertices = 정점 { $count }개
view-count-numbers = 위치 { $count }개
view-count-states = 상태 { $count }개
# The noun takes the particle, since the last sound of a user's name may not be known.
view-named =
    { $kind ->
        [cell] { $names } 칸
        [room] { $names } 방
        [vertex] { $names } 정점
        [number] { $names } 위치
       *[state] { $names } 상태
    }
view-and-more = { $names } 외 { $count }개

## A search, state by state

view-cheapest-first = 비용이 낮은 순서로 탐색
view-breadth-first = 너비 우선 탐색
view-cheapest-path = 최단 경로: 거리 { $cost }, 이동 { $moves }번.
view-fewest-moves = 이동이 가장 적은 경로: 이동 { $moves }번.
view-shortest-path = 최단 경로: 이동 { $moves }번.
view-no-source = 출발점이 없습니다.
view-reached = { $states }에 도달했고, 가장 먼 거리는 { $greatest }입니다.
view-no-path-within = 거리 { $limit } 이내에는 경로가 없습니다.
view-queue-ran-empty = 경로가 없습니다. { PARTICLE($states, "을") } 방문한 뒤 큐가 비었습니다.
view-queue = 큐
view-legend-queued = 큐에서 대기
view-legend-taken = 방금 꺼냄
view-queue-starts = 거리 0인 { PARTICLE($names, "을") } 큐에 넣고 시작합니다.
view-took-cheapest = 큐에서 비용이 가장 낮은 { PARTICLE($name, "을") } 꺼냈습니다(거리 { $distance } 확정).
view-took-oldest = 가장 오래 기다린 { PARTICLE($name, "을") } 꺼냈습니다(거리 { $distance }).
view-took-goal = 도착점입니다. 더 가까운 곳은 모두 먼저 꺼냈습니다.
view-joins-queue = 처음 보는 { PARTICLE($names, "을") } 큐에 넣습니다.
view-joins-back = 처음 보는 { PARTICLE($names, "을") } 큐 뒤에 넣습니다(거리 { $distance }).
view-cheaper-way = { $names }까지 비용이 더 낮은 길을 찾았습니다.
view-dead-end = 여기서 갈 수 있는 곳이 없습니다.
view-at-the-limit = 거리 제한에 닿았으므로 여기서는 더 나아가지 않습니다.
view-all-seen = 이웃은 모두 이미 본 곳입니다.
view-distance-done = 거리 { $distance }까지 모두 확정했습니다. 큐에 { PARTICLE($states, "이") } 있습니다.
view-layer-done = 거리 { $distance }인 층을 모두 꺼냈으므로, 큐에는 거리 { $next }인 { $states }만 남았습니다.
view-distance = 거리 { $distance }
view-distance-at-most = 거리 { $distance } 이하
view-list-path = 경로
view-list-order = 방문 순서
view-legend-distances = 거리 0~{ $greatest }
view-legend-path = 최단 경로
view-legend-source = 출발
view-legend-goal = 도착

## A search, layer by layer

view-first-layer = 거리 0인 { $states }에서 시작합니다.
view-cost-reaches = 비용을 { $cost }까지 쓰면 { $states }에 더 도달합니다.
view-next-layer = 거리 { $range }: { $states }. 모두 앞 층에서 한 번 움직여 처음 닿은 곳입니다.
view-drawn-by-layer = 탐색이 커서 층 단위로 그렸습니다.
view-drawn-by-span = 탐색이 커서 한 단계에 거리 { $span }씩 그렸습니다.

## Bar charts

view-census-title = 거리별 상태 수
view-census-answer = 거리 { $greatest } 이내에 { PARTICLE($states, "이") } 있습니다.
view-column-distance = 거리
view-column-states = 상태 수

## Graphs

view-unseen-vertices = 탐색이 보지 못한 { $vertices }는 그리지 않았습니다.
view-heading-unreached = 경로 없음
view-legend-tree-edge = 트리 간선
view-vertex-numbers = 정점 아래의 숫자는 지금까지 찾은 최단 거리입니다.
view-column-vertices = 정점 수
view-layers-as-bars = 그래프가 너무 커서 층의 크기만 막대로 그렸습니다.
view-components-title = 연결 요소
view-components-answer = 연결 요소는 { $count }개이고, 가장 큰 것은 { $largest }입니다.
view-components-start = 아직 연결 요소에 속하지 않은 정점을 찾습니다.
view-component-found = { $name } 정점에서 탐색하니 { $number }번 연결 요소가 채워집니다: { $vertices }.
view-components-found = { $first }~{ $last }번 연결 요소: { $vertices }.
view-component = { $number }번 연결 요소
view-legend-components = 연결 요소
view-strong-title = 강한 연결 요소
view-strong-answer = 강한 연결 요소는 { $count }개이고, 가장 큰 것은 { $largest }입니다.
view-strong-found = { $name } 정점과 서로 오갈 수 있는 정점들이 { $number }번 연결 요소입니다: { $vertices }.
view-around-title = { $name } 주변
view-around-several-title = { $vertices }의 주변
view-around-sizes = 이 범위 안에서 간선이 많은 정점일수록 크게 그렸습니다.
view-central-title =
    { $by ->
        [harmonic] 조화
        [betweenness] 매개
       *[closeness] 근접
    } 중심성({ $metric ->
        [moves] 이동 횟수
       *[cost] 비용
    } 기준)
view-central-answer = { $vertices } 중 상위: { $highest }.
view-central-nothing = 그래프에 정점이 없습니다.
view-central-rank = { $rank }위: { $name }, 점수 { $score }.
view-central-sizes = 점수가 높은 정점일수록 크게 그렸습니다.
view-legend-scores = 점수 { $low }~{ $high }
view-legend-leaders = 상위 { $count }개
view-column-vertex = 정점
view-column-score = 점수
view-score = 점수 { $score }
view-some-names = 이름은 자리가 있는 곳에만 적었습니다. 웹 페이지에서는 확대할수록 더 많이 보입니다.
view-scores-as-bars = 그래프가 너무 커서 높은 점수만 막대로 그렸습니다. 가장 낮은 점수는 { $low }입니다.
view-separation-title = 거리별 정점 쌍의 수
view-column-pairs = 순서쌍 수
view-separation-step = 거리 { $range }: { $count }쌍. 여기까지가 전체의 { $share }%입니다.
view-separation-ranges = 각 구간은 아래 끝 이상, 위 끝 미만입니다.
view-separation-sample = 평균은 모든 쌍으로 구했고, 막대는 고르게 뽑은 정점 { $count }개에서 출발하는 쌍만 셉니다.
view-some-edges = 간선으로 이어진 { $all }쌍 중 { $count }쌍만 그렸습니다.
view-no-arrows = 간선의 방향은 그리지 않았습니다.
view-graph-title = 그래프
view-graph-size = { $vertices }, 간선 { $edges }개.
view-column-rank = 순위
view-component-rank = { $rank }번째로 큰 연결 요소는 { $vertices }입니다.
view-legend-components-by-size = 연결 요소(큰 순서)
view-components-as-bars = 그래프가 너무 커서 큰 연결 요소의 크기만 막대로 그렸습니다.

## Grids

view-slice = 층 { $layer }
view-note-wrap = 점선은 가장자리를 넘어 반대쪽으로 들어오는 이동 한 번입니다.
view-note-slices = 점선은 한 판에서 다른 판으로 넘어가는 이동 한 번입니다.
view-dot-size = 점 하나가 { $side } × { $side }칸을 나타냅니다.
view-legend-wall = 벽
view-legend-costs = 비용 { $low }~{ $high }
view-cost = 비용 { $cost }
view-cell-costs = 모서리의 숫자는 그 칸에 들어가는 비용입니다. 숫자가 없는 칸의 비용은 { $low }입니다.
view-legend-newest-layer = 새로 도달한 층
view-nearest-title = 가장 가까운 출발점
view-legend-owners = 차지한 출발점의 번호(같으면 낮은 번호)
view-legend-watched = 묻는 칸
view-grid-title = 격자
view-grid-size = { $shape }, 열린 { $cells }.
view-legend-open = 열린 칸

## Islands

view-islands-title = 섬 찾기
view-no-islands = 섬이 없습니다.
view-islands-answer = 섬은 { $count }개이고, 가장 큰 섬은 { $largest }입니다.
view-islands-start = 아직 섬에 속하지 않은 땅을 한 줄씩 찾습니다.
view-island-found = 새 땅을 만나 거기서 탐색하니 { $number }번 섬이 채워집니다: { $cells }.
view-islands-found = 새 땅에서 탐색해 { $first }~{ $last }번 섬을 채웁니다: { $cells }.
view-legend-islands = 섬
view-regions-title = 영역 찾기
view-no-regions = 영역이 없습니다.
view-regions-answer = 영역은 { $count }개이고, 가장 큰 영역은 { $largest }입니다.
view-regions-start = 아직 영역에 속하지 않은 칸을 한 줄씩 찾습니다.
view-region-found = 새 칸에서 같은 값을 따라 탐색하니 { $number }번 영역이 채워집니다: { $cells }.
view-regions-found = 새 칸에서 탐색해 { $first }~{ $last }번 영역을 채웁니다: { $cells }.
view-legend-regions = 영역
view-legend-unseen-region = 아직 영역이 없는 칸
view-legend-too-small = 너무 작아서 버림
view-legend-border = 값의 경계
view-legend-near-wall = 벽에서 반지름 이내
view-legend-smoothed = 곧게 편 경로
view-smoothed = 곧게 펴면 길이는 { $length }입니다.
view-legend-unseen-land = 아직 찾지 못한 땅
view-legend-water = 물

## Melting

view-melt-title = 치즈 녹이기
view-nothing-to-melt = 녹일 치즈가 없습니다.
view-all-melted = { $hours }시간 만에 모두 녹았고, 마지막에 { PARTICLE($cells, "이") } 녹았습니다.
view-never-melts = { PARTICLE($cells, "은") } 끝내 녹지 않습니다.
view-melt-start = 테두리 밖에서 탐색해 바깥 공기를 찾습니다.
view-hour-over = { $hour }시간이 지났습니다.
view-hole-opened = 구멍이 열려 바깥 공기가 되었습니다.
view-no-cheese-left = 남은 치즈가 없습니다.
view-melting-stops = 남은 치즈는 공기에 닿은 면이 모자랍니다.
view-melts-next = 공기에 { $sides }면 이상 닿은 { PARTICLE($cells, "이") } 다음에 녹습니다.
view-cheese-at-start = 마지막 그림은 처음의 치즈입니다.
view-cheese-with-hours = 마지막 그림은 처음의 치즈이고, 숫자는 그 칸이 녹는 시각입니다.
view-legend-cheese = 치즈
view-legend-melting = 곧 녹을 칸
view-legend-air = 바깥 공기
view-legend-sealed-hole = 막힌 구멍

## Fire

view-fire-title = 불 피하기
view-no-way-out = 탈출할 수 없습니다.
view-escaped = 밖으로 나가는 걸음까지 { $minutes }분 만에 탈출합니다.
view-fire-start = 불과 사람이 동시에 출발합니다.
view-fire-minute = { $minute }분: 불이 먼저 번지고, 사람이 새로 갈 수 있는 곳은 { $cells }입니다.
view-legend-fire = 불
view-legend-burnt = 탄 곳
view-legend-runner = 사람이 있을 수 있는 곳
view-legend-runner-minutes = 사람이 도착한 시각

## The number line

view-number-distances = 수 아래에 그 거리를 적었습니다.
view-past-the-ends = 탐색은 그림 밖의 위치(…)로도 나아갑니다.
view-skipped-numbers = 그림 밖에서만 일어나는 단계는 대부분 건너뜁니다.
view-no-path = 경로가 없습니다.
view-number-start = { $number }에서 출발합니다.
view-number-move = { $moves }번 중 { $step }번째 이동: { $before } { $operation } = { $number }.
view-number-after = { $moves }번 중 { $step }번 이동한 뒤의 위치는 { $number }입니다.
view-line-for-each-move = 탐색 범위가 넓어, 이동할 때마다 수직선을 한 줄씩 그렸습니다.

## Solutions of puzzles

view-shortest-solution = 최단 풀이: { $moves }번.
view-no-solution = 풀이가 없습니다.
view-unsolvable-start = 탐색했지만 여기서 목표로 가는 방법이 없습니다.
view-solution-start = 시작 상태입니다. { $moves }번보다 적게는 풀 수 없음을 탐색으로 확인했습니다.
view-solution-move = { $moves }번 중 { $step }번째:
view-first-moves-only = 처음 { $moves }번의 이동만 그렸습니다.
view-move-list = 이동: { $names }
view-moves-to-come = 남은 이동

## Coins and marbles

view-marbles-title = 구슬
view-coins-title = 동전
view-rolling-states = 상태는 각 말의 행과 열이고, E는 성공입니다. 실패하는 이동은 하지 않습니다. 칸의 색은 그 칸에 말이 처음 놓인 상태의 색입니다.
view-rolling-limit = 이동 { $limit }번 이내에는 풀이가 없습니다. { PARTICLE($states, "을") } 보았지만 성공한 것이 없습니다.
view-rolling-exhausted = 풀이가 없습니다. { PARTICLE($states, "을") } 본 뒤 큐가 비었습니다. 어느 이동이든 실패하거나 이미 본 상태가 됩니다.
view-rolling-not-drawn = 탐색이 너무 커서 그리지 않았습니다.
view-press-up = 위쪽.
view-press-down = 아래쪽.
view-press-left = 왼쪽.
view-press-right = 오른쪽.
view-one-drops = 하나만 떨어져 성공합니다.
view-all-move = 모두 움직입니다.
view-some-held = { $held }개는 막혀 그대로이고, 나머지가 움직입니다.
view-legend-hole = 구멍
view-legend-coin = 동전
view-legend-red-marble = 빨간 구슬
view-legend-blue-marble = 파란 구슬

## Tiles and other pieces

view-slide-title = 슬라이딩 퍼즐
view-cube-title = 2×2×2 큐브
view-pancakes-title = 팬케이크
view-puzzle-title = 퍼즐
view-heading-start = 시작
view-heading-after-move = { $step }번 이동한 뒤
view-tile-slides = 빈칸이 { $name } 쪽으로 가고, { $tile }번 타일이 그 자리로 옵니다.
view-positions-change = { $name } 동작으로 { $count }곳이 바뀝니다.
view-legend-moved = 방금 움직임
view-legend-tile = 타일

## The player in a terminal

view-playing = 재생 중
view-paused = 멈춤
view-position = 단계 { $tick }/{ $last }  속도 x{ $speed }
view-by-layer = 층 단위
view-by-state = 하나씩
view-press-to-quit = q 끝내기
view-press-to-play = space 재생/멈춤
view-press-to-step = ←/→ 한 단계
view-press-to-speed = +/- 속도
view-press-to-layers = l 층 단위
view-press-to-jump = home/end

## The command's remarks

view-first-alternative = 경로 { $count }개 중 첫 번째입니다.
view-first-pair = 첫 번째 쌍입니다.
view-diameter-title = 그래프의 지름
view-budget-ran-out = 이 층들까지 세고 한도에 닿아 멈췄습니다.
view-query-line = { $line }번째 줄의 질의입니다.

## The judge's problems

view-problem-title = { $id } · { $title }
view-output = 출력: { $output }
view-output-below = 출력은 그림 아래에 있습니다.
view-list-output = 출력
view-outputs-differ = 정답: { $expected }  ·  내 프로그램: { $printed } ({ $verdict })
view-outputs-below = 두 출력은 그림 아래에 있습니다({ $verdict }).
view-list-expected = 정답
view-list-printed = 내 프로그램
view-counterexample = 반례
view-counterexample-to = { $id } · { $title }의 반례
view-no-test = 입력에 테스트가 없습니다.
view-first-test = 테스트 { $count }개 중 첫 번째입니다.
view-corner-is-wall = 모퉁이가 벽이어서 경로가 없습니다.
view-slice-unbroken = 0: 벽을 부수기 전
view-slice-broken = 1: 벽을 부순 뒤
view-wall-costs = 벽은 비용이 1이고, 빈 방은 0입니다.
view-legend-empty = 빈칸
view-tomato-days = 익은 토마토가 출발점이고, 거리는 날 수입니다.
view-fewest-past-limit = 적어도 { $moves }번이 필요한데, 문제의 제한을 넘습니다.

## How an output follows from a picture's answer

view-why-none = 이때 문제가 요구하는 출력은 { $output }입니다.
view-why-never-reached = 끝까지 바뀌지 않는 칸이 있으므로, 문제가 요구하는 출력은 -1입니다.
view-why-places = 출력의 i번째 줄은 정점 i의 방문 순번이고, 방문하지 않으면 0입니다.
view-why-two-orders = 출력의 둘째 줄이 이 방문 순서이고, 첫째 줄은 깊이 우선 탐색의 순서입니다.
view-why-without-start = 출력은 출발점을 세지 않으므로 1이 작습니다.
view-why-parents = 출력은 2번 정점부터 차례로 적은 부모입니다.
view-why-farthest = 출력은 마지막 층에서 가장 작은 번호, 그 거리, 그 층의 정점 수입니다.
view-why-last-layer-size = 출력은 마지막 층의 정점 수입니다.
view-why-exact-layer = 출력은 문제가 묻는 거리에 있는 정점들이고, 없으면 -1입니다.
view-why-best-start = 출력은 거리의 합이 가장 작은 이 출발점입니다.
view-why-best-starts = 출력은 이만큼 도달하는 모든 출발점입니다.
view-why-sizes = 출력은 섬의 개수와, 작은 것부터 적은 크기입니다.
view-why-cells = 문제는 출발 칸까지 포함해 칸을 세므로, 출력은 이동 횟수보다 1 큽니다.
view-why-links = 문제는 처음 것까지 포함해 세므로, 출력은 이동 횟수보다 1 큽니다.
view-why-distance-map = 출력은 각 칸의 거리입니다. 벽은 0이고, 도달하지 못한 빈칸은 -1입니다.
view-why-farthest-distance = 마지막 칸이 바뀌는 때인 그 거리가 출력입니다.
view-why-strain = 출력은 테두리 친 칸의 바이러스 번호이고, 비어 있으면 0입니다.
view-why-route = 출력은 이동 횟수와 그 경로입니다.
view-why-count = 출력은 이동 횟수와 최단 경로의 개수입니다. 그림은 그중 하나입니다.
view-why-free-doubling = 순간이동은 0초이므로 출력은 그 거리입니다.
view-why-commands = 출력은 최단 경로의 명령을 차례로 적은 것입니다.
view-why-walls = 거리는 부순 벽의 수입니다.
view-why-distances = 출력의 i번째 줄은 정점 i의 거리이고, 갈 수 없으면 INF입니다.
view-why-last-meal = 출력은 마지막으로 먹은 시각(초)이고, 먹지 못하면 0입니다.
view-why-third-jug = 출력은 첫째 물통이 빈 상태들에서 셋째 물통에 든 물의 양입니다.
view-why-hundreds = 출력은 거리의 100배입니다.
