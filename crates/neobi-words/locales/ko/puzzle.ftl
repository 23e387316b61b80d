### Puzzles and their answers.

puzzle-unknown = 이름이 { $name }인 퍼즐도 파일도 없습니다. slide:3x4, pancake:10, cube2(반 바퀴도 한 번으로 셈), cube2:quarter 또는 퍼즐 파일을 지정하세요

## What was read

puzzle-slide = { $rows } x { $columns } 슬라이딩 퍼즐
puzzle-permutation = 조각 { $pieces }개, 이동 { $moves }가지
puzzle-numbers = { $low }부터 { $high }까지, 이동 { $moves }가지
puzzle-coins = { $rows } x { $columns } 판, 동전 { $coins }개

## Answers

puzzle-shortest = 가장 짧은 풀이: { $moves }.
puzzle-cheapest = 비용이 가장 적은 풀이: 거리 { $distance }, { $moves }.
puzzle-count = 그런 풀이는 { $count }가지입니다.
puzzle-no-solution = 풀 수 없습니다.
puzzle-no-solution-within = 거리 { $limit } 안에는 풀 수 없습니다.
puzzle-single-line = 한 줄로 놓인 조각은 서로 지나칠 수 없습니다.
puzzle-parity = 홀짝성이 맞지 않는 판입니다. 조각 두 개의 자리를 바꾸면 풀 수 있습니다.
puzzle-only-range = { $low }부터 { $high }까지의 수만 방문할 수 있습니다.
puzzle-better-beyond = 찾은 풀이 중 가장 좋은 것은 기본 범위({ $low }부터 { $high }까지) 밖의 수({ $number })를 거칩니다
puzzle-more-beyond = 가장 짧은 풀이 중 일부가 기본 범위({ $low }부터 { $high }까지)를 벗어납니다
puzzle-fixed-corner = U, R, F 면만 돌립니다. D, L, B 사이의 모서리 조각이 제자리에 있도록 색의 이름을 정하세요.
puzzle-census = 상태는 { $states }개이고, 가장 먼 상태의 거리는 { $depth }입니다.
puzzle-census-within = 거리 { $depth } 안에 있는 상태는 { $states }개입니다.
