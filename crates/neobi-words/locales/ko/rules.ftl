### Grids with rules: keys, walls to break, turns and the like.

## Refusals and notes

rules-clash = { $first } 옵션은 { $second } 옵션과 함께 쓸 수 없습니다: { $cause }
rules-drop-one = 둘 중 하나를 빼세요
rules-add-other = { $second } 옵션을 더하거나 { $first } 옵션을 빼세요
rules-no-heights = 숫자가 든 칸이 없어서 높이를 알 수 없습니다
rules-heights-and-costs = 칸의 숫자가 높이이면서 비용일 수는 없습니다
rules-equal-values = 값이 같은 칸끼리만 오갈 수 있으므로 오르막도 문도 지날 일이 없습니다
rules-no-smoothing = 곧게 편 경로는 규칙을 따르지 않습니다. 곧게 펴기나 규칙 중 하나를 빼세요
rules-use-the-image = 이 지도는 미터 단위이므로 지도의 이미지 파일을 대신 읽으세요
rules-check-mark = 칸에 적힌 값을 대소문자까지 맞춰 적거나, 그 규칙을 빼세요
rules-other-question = 규칙이 있는 격자에서는 한 칸에 여러 상태로 도달할 수 있으므로 방문 순서, 가장 가까운 출발점, 탐색 트리를 구할 수 없습니다
rules-most-tracked = 한도를 늘려도 들를 곳과 열쇠는 합쳐서 { $limit }개까지만 다룰 수 있습니다
rules-no-letters = 열쇠나 문이 든 칸이 없습니다
rules-check-letters = 열쇠는 소문자로, 문은 그 대문자로 적거나, 그 규칙을 빼세요
rules-no-key = 열쇠가 없어서 열리지 않는 문: { $doors }
rules-ends-at-last-stop = 도착점이 없으므로 마지막으로 들르는 칸에서 끝납니다

## What happens on a path

rules-tally = 가는 길에: { $parts }.
rules-breaks = 부순 벽 { $count }개
rules-keys = 주운 열쇠 { $count }개
rules-doors = 연 문 { $count }개
rules-stops = 들른 곳 { $count }군데
rules-portals = 포털 이동 { $count }번
rules-turns = 90도 회전 { $count }번
rules-do-break = 벽 부수기
rules-do-portal = 포털에서 나오기
rules-do-door = { $door } 문 열기
rules-do-key = { $key } 열쇠 줍기
rules-do-turn = 방향 틀기
rules-do-turn-back = 뒤로 돌기
rules-do-visit = 들르기
rules-at-start = 출발점 { $cell }: { $actions }
rules-at-move = { $step }번째 이동, { $cell }: { $actions }
rules-walls-reached = 도달한 칸 가운데 { $count }칸은 벽입니다.
rules-distances = { $states }에 도달했습니다. 길 { $all }칸 중 { $open }칸과 벽 { $walls }칸입니다.

## Pictures

rules-title = 규칙을 따르는 최단 경로
rules-title-reach = 규칙을 따를 때 각 칸까지의 거리
rules-caption-start = { $cell }에서 출발합니다.
rules-caption-move = { $range }번째 이동: { $cell } 칸으로 갑니다.
rules-caption-actions = { $range }번째 이동, { $cell }: { $actions }.
rules-legend-key = 열쇠
rules-legend-door = 문
rules-legend-stop = 들를 곳
rules-legend-portal = 포털
rules-legend-broken = 부순 벽
rules-legend-turn = 회전
rules-legend-rest = 미끄러지다 멈춘 곳
rules-legend-hazard = 위험
rules-legend-burnt = 위험이 퍼진 곳
rules-legend-walker = 지금 위치
rules-legend-heights = 높이 { $low }부터 { $high }까지
rules-legend-costs = 비용 { $low }부터 { $high }까지
rules-note-moves = 이미지에서 배지의 숫자는 몇 번째 이동으로 그 칸에 왔는지를 나타냅니다.
rules-note-heights = 칸마다 높이를 적었습니다. 가운데에 자리가 없으면 모서리에 있습니다.
rules-note-costs = 칸마다 들어가는 비용을 적었습니다. 가운데에 자리가 없으면 모서리에 있습니다.
rules-note-arrivals = 숫자는 위험이 그 칸에 닿는 단계입니다.
rules-note-least = 칸에는 무엇을 줍거나 부수고 왔든 가장 짧은 거리를 표시합니다.
