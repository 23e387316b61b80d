### Errors and warnings about the input of a judge problem. Each follows the input's name, line and column.

## Layout

reader-check-counts = 앞에 적은 개수가 맞는지 확인하세요
reader-columns-first = 이 문제는 열의 수를 행의 수보다 먼저 씁니다
reader-expected = { PARTICLE($wanted, "이") } 와야 할 자리인데 { $found }입니다
reader-ends-before = { PARTICLE($wanted, "이") } 나오기 전에 입력이 끝났습니다
reader-out-of-range = { PARTICLE($what, "은") } { $least } 이상 { $most } 이하여야 하는데 { $found }입니다
reader-leading-zero = { $found } 대신 { PARTICLE($value, "으로") } 써야 합니다
reader-trailing-space = 줄 끝에 공백이 있습니다. 지워 주세요
reader-short-row = { $row }번째 행은 { $columns }칸이어야 하는데 { $found }칸뿐입니다
reader-uneven-row = 첫 행은 { $first }칸인데 이 행은 { $found }칸입니다

## What was expected, or found

reader-empty-line = 빈 줄
reader-line-end = 줄의 끝
reader-input-end = 입력의 끝
reader-space = 공백
reader-tab = 탭 문자
reader-invisible = 보이지 않는 문자 U+{ $code }
reader-whole-number = { $what }에 해당하는 정수
reader-symbol = { $symbols } 중 하나
reader-array-start = { PARTICLE($what, "을") } 여는 대괄호
reader-array-rest = { $what }의 쉼표나 닫는 대괄호
reader-string-start = { PARTICLE($what, "을") } 여는 '"'
reader-string-rest = { $alphabet } 중 한 글자 또는 { PARTICLE($what, "을") } 닫는 '"'
reader-nth-row = { $count }개 중 { $number }번째 행
reader-nth-edge = { $count }개 중 { $number }번째 간선
reader-nth-cabbage = { $count }개 중 { $number }번째 배추
reader-row-end = { $columns }칸짜리 { $row }번째 행의 끝

## The values in an input

reader-tests = 테스트 케이스의 수
reader-rows = 행의 수
reader-columns = 열의 수
reader-layers = 층의 수
reader-side = 한 변의 길이
reader-width = 가로 길이
reader-height = 세로 길이
reader-cell = 칸의 값
reader-map = 맵
reader-row = 행
reader-vertices = 정점의 수
reader-edges = 간선의 수
reader-vertex = 정점 번호
reader-edge = 간선
reader-edge-list = 간선 목록
reader-cost = 비용
reader-start = 출발점
reader-target = 목표 지점
reader-lever = 레버
reader-exit = 출구
reader-shark = 아기 상어
reader-start-a = 시작 값 A
reader-goal-b = 목표 값 B
reader-start-x = 출발 도시 X
reader-distance-k = 거리 K
reader-walls-k = 부술 수 있는 벽의 수 K
reader-jumps-k = 점프 횟수 K
reader-low-l = 차이의 하한 L
reader-high-r = 차이의 상한 R
reader-ladders = 사다리의 수
reader-snakes = 뱀의 수
reader-square = 칸 번호
reader-jug = 물통의 부피
reader-word = 단어
reader-word-list = 단어 목록
reader-code = 자물쇠 번호
reader-dead-ends = 막힌 번호 목록
reader-start-k = 시작 정점 K
reader-start-r = 시작 정점 R
reader-start-v = 시작 정점 V
reader-start-n = 시작 위치 N
reader-goal-k = 목표 위치 K
reader-start-coordinate = 출발점의 좌표
reader-goal-coordinate = 도착점의 좌표
reader-buses = 버스의 수
reader-first-city = 출발 도시 번호
reader-last-city = 도착 도시 번호
reader-cabbages = 배추의 수
reader-cabbage-x = 열 번호 x
reader-cabbage-y = 행 번호 y
reader-strains = 바이러스의 종류 수 K
reader-seconds = 시간 S
reader-row-x = 행 번호 X
reader-column-y = 열 번호 Y
reader-width-or-closing-line = 지도의 가로 길이나 입력의 끝을 알리는 '0 0'
reader-closing-zero = 입력의 끝을 알리는 '0 0'의 둘째 수
reader-coins = 동전
reader-runner = 지훈이
reader-red-marble = 빨간 구슬
reader-blue-marble = 파란 구슬
reader-hole = 구멍

## Rules of a statement

reader-rim-not-empty = 가장자리는 모두 빈칸(0)이어야 합니다
reader-rim-not-walls = 가장자리는 모두 벽(#)이어야 합니다
reader-no-tomato = 토마토가 하나 이상 있어야 합니다
reader-no-route = 첫 칸에서 마지막 칸까지 가는 경로가 있어야 합니다
reader-barn-unreachable = 1번 헛간에서 모든 헛간에 갈 수 있어야 합니다
reader-city-unreachable = 도착 도시까지 갈 수 있어야 합니다
reader-cabbage-twice = 같은 위치의 배추가 두 번 나옵니다
reader-edge-descending = 간선의 두 정점은 번호가 작은 것부터 써야 합니다
reader-too-many-edges = 간선의 수는 1 이상 50,000 이하여야 합니다
reader-map-sides = 맵의 가로와 세로는 각각 { $least } 이상 { $most } 이하여야 하는데 { $rows }행 { $columns }열입니다
reader-not-square = 보드는 정사각형이어야 합니다
reader-length = { $what }의 길이는 { $least }이어야 하는데 { $found }입니다
reader-length-range = { $what }의 길이는 { $least } 이상 { $most } 이하여야 하는데 { $found }입니다
reader-same-ends = 출발점과 목표는 서로 달라야 합니다
reader-word-twice = 이 단어는 목록에 이미 있습니다
reader-word-count = 목록의 단어는 { $least }개 이상 { $most }개 이하여야 하는데 { $found }개입니다
reader-not-a-tree = 간선은 모든 정점을 잇는 트리를 이루어야 합니다
reader-not-connected = 모든 정점이 서로 연결되어 있어야 합니다
reader-two-parents = 각 정점의 부모는 하나뿐이어야 합니다
reader-matrix-size = 행렬은 n에 맞게 { $vertices }행 { $vertices }열이어야 합니다
reader-diagonal = 행렬의 대각선은 모두 1이어야 합니다
reader-two-jumps = 이 칸에서 시작하는 사다리나 뱀이 이미 있습니다
reader-jump-direction = 먼저 나오는 사다리는 큰 번호로, 뒤에 나오는 뱀은 작은 번호로 이어져야 합니다
reader-too-many-dead-ends = 막힌 번호는 1개 이상 500개 이하여야 합니다
reader-target-is-dead = 목표 번호는 막힌 번호가 아니어야 합니다
reader-one-iceberg = 빙산은 1칸 이상 10,000칸 이하의 한 덩어리여야 합니다
reader-too-many-days = 인구 이동은 2,000일 안에 끝나야 합니다
reader-fish-size = 물고기의 크기는 1 이상 6 이하여야 합니다
reader-virus-count = 바이러스(2)는 2칸 이상 10칸 이하여야 합니다
reader-empty-count = 빈칸(0)은 3개 이상 { $most }개 이하여야 하는데 { $found }개입니다
reader-two-islands = 섬이 2개 이상 있어야 합니다
reader-no-exit = 출구('1')가 하나 이상 있어야 합니다
reader-map-of-one-cell = 맵은 두 칸 이상이어야 합니다
reader-edge-not-a-pair = 간선은 [1,2]처럼 정점 두 개로 써야 합니다
reader-empty-map = 맵에 칸이 하나도 없습니다
reader-corner-closed = 첫 칸과 마지막 칸은 지나갈 수 있는 칸({ $open })이어야 합니다
reader-tile-twice = { PARTICLE($tile, "이") } 두 번 나옵니다. 0부터 8까지 한 번씩만 써야 합니다
reader-too-few-pieces = { PARTICLE($name, "을") } 나타내는 '{ $symbol }' 문자가 { $count }개여야 하는데 { $found }개입니다
reader-too-many-pieces = { PARTICLE($name, "을") } 나타내는 '{ $symbol }' 문자가 { $count }개여야 하는데 그보다 많습니다
reader-forbidden = { PARTICLE($what, "은") } 허용되지 않습니다

## What a statement may leave open

reader-unspecified = { PARTICLE($what, "은") } 실제 채점 데이터에 없을 수도 있습니다
reader-self-loop = 자기 자신으로 가는 간선
reader-repeated-edge = 중복된 간선
reader-cycle = 사이클을 이루는 간선
reader-asymmetric = 대칭이 아닌 행렬
reader-shared-square = 사다리나 뱀 둘이 함께 쓰는 칸
reader-dead-end-twice = 두 번 나오는 막힌 번호
reader-begin-listed = 시작 단어가 들어 있는 목록
reader-no-edge = 간선이 없는 경우
reader-vertex-unreachable = 도달할 수 없는 정점
reader-same-city = 출발 도시와 도착 도시가 같은 경우
reader-no-cheese = 치즈가 없는 경우
reader-several-cheeses = 치즈가 여러 조각인 경우
reader-no-house = 집이 없는 지도
reader-no-virus = 바이러스가 없는 시험관
reader-no-map = 지도가 없는 입력
reader-corner-is-wall = 첫 칸이나 마지막 칸이 벽인 경우
