### How a question was understood, and why one is refused.

ask-other-subject = 이 종류의 입력에는 할 수 없는 질문입니다
ask-unequal-pairs = 쌍으로 물으려면 출발점과 도착점의 개수가 같아야 합니다
ask-table-too-large = { $rows } x { $columns } 거리 표는 크기가 { $size }인데, 메모리 한도 안에 남은 양은 { $limit }입니다
ask-no-edge = { $from }에서 { $to }까지 가는 간선이 없습니다
ask-avoided-end = { $name } 정점은 피하기로 했으므로 경로의 출발점이나 도착점이 될 수 없습니다

## What a grid's cells hold

ask-open-cells = 길로 본 칸의 값: { $values }
ask-solid-cells = 덩어리로 본 칸의 값: { $values }
ask-numbers = { $least }부터 { $most }까지
ask-brightness = 밝기 { $level }
ask-brightness-range = 밝기 { $least }부터 { $most }까지

## The ends on a grid

ask-axis =
    { $axis ->
        [layer] 층
        [row] 행
       *[column] 열
    }
ask-no-cell = { PARTICLE($text, "은") } 이 격자의 칸이 아닙니다. 0부터 세어 '{ $form }' 꼴로 적거나 표시를 쓰세요
ask-off-grid = { PARTICLE($text, "은") } 격자 밖입니다. { PARTICLE($axis, "은") } 0부터 { $last }까지이고, 칸은 '{ $form }' 꼴로 적습니다
ask-no-pair = 이 줄의 항목은 { $found }개인데, 한 쌍은 출발점과 도착점의 '{ $form }' 순서로 숫자 { $wanted }개여야 합니다
ask-no-listed-cell = 이 줄의 항목은 { $found }개인데, 칸은 숫자 { $wanted }개({ $form })로 적습니다
ask-no-cells = 칸이 하나도 없습니다
ask-cells-header = 머리글에 '{ $form }' 열이 없습니다. 열 이름을 그렇게 붙이세요
ask-no-pairs = 칸의 쌍이 하나도 없습니다
ask-pairs-header = 머리글에서 출발점과 도착점의 '{ $form }' 열을 찾지 못했습니다. 열 이름을 '출발 행', '도착 열'처럼 붙이거나, 칸을 적은 두 열의 이름을 '출발', '도착'으로 붙이세요
ask-pairs-skipped-header = 이 줄을 머리글로 보았습니다
ask-no-mark = 값이 { $mark }인 칸이 없습니다
ask-no-source = 출발점이 없습니다
ask-source-is-wall = 출발점 { PARTICLE($cell, "이") } 벽입니다
ask-goal-is-wall = 도착점 { PARTICLE($cell, "이") } 벽입니다
ask-near-wall =
    { $end ->
        [start] 출발점
       *[goal] 도착점
    } { $cell } 칸이 벽에서 반지름 안에 있습니다
ask-no-spacing = 2,0.5처럼(3차원은 40,32,32처럼) 축마다 간격을 하나씩 적으세요
ask-spacing-of-map = ROS 지도의 간격은 해상도로 정해집니다. 간격을 빼거나 .yaml의 resolution을 고치세요
ask-no-metres = 미터 좌표는 ROS 지도에만 있습니다. resolution이 적힌 .yaml을 읽거나 칸을 '행,열'로 적으세요
ask-no-point = { PARTICLE($text, "은") } 좌표가 아닙니다. -1.5,0.25처럼 x,y를 미터로 적으세요
ask-off-map = { $point } 지점은 지도 밖입니다. x는 { $left } 이상 { $right } 미만, y는 { $bottom } 이상 { $top } 미만이어야 합니다
ask-off-turned-map = { $point } 지점은 지도 밖입니다. 지도는 가로 { $width } m, 세로 { $height } m이고 모서리 { $corner } 지점을 중심으로 { $yaw }라디안 돌아가 있습니다. 지도 안의 지점을 고르세요
ask-point-is-wall = { $text } 지점은 { $cell } 칸인데, 벽이거나 미확인 영역입니다. 빈 공간의 지점을 고르세요
ask-going = { $source }에서 { $goal }까지 갑니다
ask-going-from = { $source }에서 출발합니다
ask-going-to = { $goal }까지 갑니다
ask-end =
    { $others ->
        [0] { $what }({ $cell })
       *[other] { $what }({ $cell } 외 { $others }칸)
    }
ask-source-mark = 출발 표시
ask-goal-mark = 도착 표시
ask-opening = 테두리의 출입구
ask-top-left = 왼쪽 위
ask-bottom-right = 오른쪽 아래
