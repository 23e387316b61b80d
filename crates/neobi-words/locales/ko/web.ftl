### What the playground's server says. The page's own words are in page.ftl.

web-not-found = 여기에는 아무것도 없습니다. 놀이터의 주소는 /입니다
web-foreign = 놀이터는 자기 페이지({ $url })의 요청에만 답합니다
web-too-long = 놀이터는 { $mebibytes } MiB까지만 받습니다. 더 큰 입력은 명령의 --draw로 그리세요
web-late = 요청이 제시간에 도착하지 않았습니다
web-failed = 놀이터가 이 요청을 처리하지 못했습니다
web-bad-request = 요청의 형식이 잘못되었습니다: { $reason }
web-too-much-work = 놀이터에서 하기에는 너무 큰 탐색입니다. 명령의 --draw로 그리세요
web-bad-painting = 격자는 행의 길이가 모두 같아야 하고 { $limit }칸을 넘을 수 없습니다
web-cannot-paint-volume = 3차원 격자는 칠할 수 없습니다. `neobi grid`의 --draw로 층마다 그릴 수 있습니다
web-cannot-paint-rooms = 방으로 된 미로는 칠할 수 없습니다. `neobi grid`의 --draw로 그릴 수 있습니다
web-drag-ends = S와 E를 알맞은 자리로 끌어 옮기세요
web-past-the-rules = 문제의 조건을 벗어난 입력은 `neobi judge solve`로 그릴 수 있습니다
web-ignored-weights = 간선에 가중치가 있지만, "거리"를 가중치로 정해야 반영됩니다.

## A reader's settings, as the page's controls

web-set-header =
    "첫 줄: { $header ->
        [counts] 개수
        [names] 열 이름
       *[none] 간선
    }"
web-set-direction =
    "방향: { $directed ->
        [true] 한 방향
       *[false] 양방향
    }"
web-set-weights =
    "거리: { $weighted ->
        [true] 가중치
       *[false] 이동 횟수
    }"
web-use-command = neobi 명령
