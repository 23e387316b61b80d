### How a question was understood, and why one is refused.

ask-other-subject = 이 종류의 입력에는 할 수 없는 질문입니다
ask-unequal-pairs = 쌍으로 물으려면 출발점과 도착점의 개수가 같아야 합니다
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
ask-no-pairs = 칸의 쌍이 하나도 없습니다
ask-pairs-header = 머리글의 열 이름이 출발점의 '{ $form }', 도착점의 '{ $form }' 순서가 아닙니다. 열을 그 순서로 놓고 이름도 그렇게 붙이세요
ask-pairs-skipped-header = 이 줄을 머리글로 보았습니다
ask-no-mark = 값이 { $mark }인 칸이 없습니다
ask-no-source = 출발점이 없습니다
ask-source-is-wall = 출발점 { PARTICLE($cell, "이") } 벽입니다
ask-goal-is-wall = 도착점 { PARTICLE($cell, "이") } 벽입니다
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
