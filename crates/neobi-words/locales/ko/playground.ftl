### The playground's controls. These messages take no values. The player's are in page.ftl.

playground-playground = 놀이터
playground-input = 입력과 질문
playground-kind = 입력 종류
playground-grid = 격자
playground-graph = 그래프
playground-judge = 문제
playground-undo = 실행 취소(Ctrl+Z)
playground-redo = 다시 실행(Ctrl+Y)
playground-copy-link = 이 화면의 링크 복사

## Questions

playground-question = 질문
playground-path = 최단 경로
playground-distances = 모든 거리
playground-nearest = 가까운 출발점
playground-farthest = 가장 먼 곳
playground-spread = 퍼져 나가기
playground-islands = 섬 찾기
playground-melt = 치즈 녹이기
playground-order = 방문 순서
playground-around = 주변 정점
playground-components = 연결 요소
playground-strong = 강한 연결 요소
playground-diameter = 지름
playground-central = 중심성
playground-separation = 평균 거리

## Examples

playground-example = 예제
playground-own = 직접 만든 것
playground-example-maze = 미로
playground-example-ends = 출발점과 도착점 여럿
playground-example-costs = 칸마다 다른 비용
playground-example-breaks = 벽 부수기
playground-example-keys = 열쇠와 문
playground-example-visit = 모두 들르기
playground-example-turns = 회전 비용
playground-example-slide = 얼음판 미끄러지기
playground-example-climb = 언덕 오르기
playground-example-portals = 포털
playground-example-fire = 불 피하기
playground-example-wrap = 이어진 가장자리
playground-example-corners = 대각선과 모서리
playground-example-hex = 육각 격자
playground-example-knight = 나이트의 이동
playground-example-rooms = 방으로 된 미로
playground-example-volume = 3층 건물
playground-example-trains = 기차 노선
playground-example-friends = 친구 무리
playground-example-central = 친구를 잇는 사람
playground-example-tree = 트리
playground-example-streets = 일방통행

## Painting

playground-brush = 붓
playground-variant = 붓으로 칠할 값
playground-wall = 벽
playground-water = 바다
playground-cheese = 치즈
playground-erase = 지우개
playground-land = 땅
playground-source = 출발
playground-goal = 도착
playground-cost = 비용
playground-height = 높이
playground-key = 열쇠
playground-door = 문
playground-stop = 들를 곳
playground-portal = 포털
playground-fire = 불
playground-look = 옮기기
playground-rows = 행
playground-columns = 열
playground-clear = 비우기
playground-scatter = 무작위
playground-board-text = 격자의 텍스트. 미로를 붙여 넣어도 됩니다
playground-paint-hint = 그림 위를 끌어 칠하고, S나 E를 끌어 옮깁니다. 키보드로는 Tab으로 그림에 간 뒤 화살표로 움직이고 Enter로 칠합니다. S와 E는 출발점과 도착점을 옮기고, Shift와 함께 누르면 하나를 더합니다.
playground-paused = 칠하려면 붓을 고르거나 마지막 단계로 가세요.
playground-unpaintable = 방으로 된 미로와 3차원 격자는 칠할 수 없습니다. 텍스트를 고치거나 '규칙'에 출발점과 도착점을 적으세요.

## Moves and rules

playground-moves = 이동
playground-four = 4방향(3차원은 6)
playground-eight = 8방향
playground-octile = 8방향(√2)
playground-knight = 나이트
playground-hex = 육각
playground-eighteen = 3차원 18방향
playground-twenty-six = 3차원 26방향
playground-corners = 대각선이 스칠 수 있는 벽
playground-corners-always = 둘까지
playground-corners-one = 하나까지
playground-corners-never = 없음
playground-sides = 녹는 데 필요한 면
playground-rules = 규칙
playground-breaks = 부술 수 있는 벽
playground-max-climb = 오를 수 있는 높이
playground-off = 사용 안 함
playground-turn-cost = 회전 비용
playground-facing = 처음 보는 방향
playground-any-way = 아무 쪽
playground-up = 위
playground-down = 아래
playground-left = 왼쪽
playground-right = 오른쪽
playground-costs = 숫자를 비용으로 보기
playground-slide = 막힐 때까지 미끄러지기
playground-wrap = 마주 보는 가장자리 잇기
playground-from = 출발
playground-to = 도착
playground-cell = 행,열

## Graphs

playground-edges = 간선 목록 또는 그래프 파일
playground-first-vertex = 첫 정점
playground-last-vertex = 마지막 정점
playground-avoid = 피할 정점
playground-names = 이름을 쉼표로 구분
playground-max-depth = 최대 거리
playground-by = 기준
playground-closeness = 근접 중심성
playground-harmonic = 조화 중심성
playground-betweenness = 매개 중심성
playground-direction = 방향
playground-directed = 한 방향
playground-undirected = 양방향
playground-distance = 거리
playground-weighted = 가중치의 합
playground-unweighted = 이동 횟수
playground-guess = 파일대로

## Reading a file

playground-open = 파일 열기 또는 끌어다 놓기
playground-notes = 입력을 읽은 방법
playground-reading = 읽는 방법
playground-setting = 설정
playground-value = 값
playground-add = 추가
playground-remove = (빼기)
playground-open-cell = 길
playground-invert = 벽과 길 맞바꾸기
playground-threshold = 벽으로 볼 값의 상한
playground-free = 비용이 0인 칸
playground-keys = 글자는 열쇠와 문
playground-row-labels = 첫 열은 행 이름
playground-no-row-labels = 첫 열도 칸
playground-keep-margin = 여백도 길로 두기
playground-header-names = 첫 줄은 열 이름
playground-header-counts = 첫 줄은 크기
playground-header-none = 첫 줄도 데이터
playground-sheet = 시트
playground-format = 형식
playground-encoding = 인코딩
playground-source-column = 출발 열
playground-target-column = 도착 열
playground-weight-column = 가중치 열
playground-separator = 구분자
playground-label = 정점 이름으로 쓸 속성
playground-missing = 없음을 뜻하는 값
playground-comments = #으로 시작하는 행은 주석
playground-no-comments = #rust처럼 시작하는 행도 간선

## The Judge tab

playground-problem = 문제
playground-previous = 이전 문제
playground-next = 다음 문제
playground-sample-input = 예제 입력
playground-sample-output = 예제 출력
playground-draw-sample = 그림으로 보기
playground-paste-input = 그림에 쓰인 입력. 다른 입력을 붙여 넣어도 됩니다
playground-run-it = 내 프로그램을 채점하려면 터미널에서 실행하세요.

## Saving

playground-picture = 그림
playground-board = 격자
playground-copy = 복사
playground-save = 저장
playground-copy-command = 명령 복사
playground-copied = 복사했습니다.
playground-not-copied = 브라우저가 복사를 허용하지 않았습니다. 텍스트나 주소를 직접 선택해 복사하세요.
playground-not-text = 텍스트가 아닌 파일은 복사할 수 없습니다. 대신 저장하세요.

## Messages

playground-working = 계산하는 중…
playground-cancel = 취소
playground-cancelled = 취소했습니다.
playground-again = 다시 시도
playground-dismiss = 닫기
playground-offline = 놀이터가 응답하지 않습니다. neobi serve로 열었다면 다시 실행하세요.
playground-too-large = 놀이터에서는 4 MiB까지의 파일만 열 수 있습니다. 더 큰 파일은 neobi 명령으로 읽으세요.
playground-unreadable = 브라우저가 이 파일을 읽지 못했습니다.
playground-damaged-link = 링크가 손상되었거나 잘려서 열지 못했습니다. 링크 전체를 다시 받아 보세요.
playground-newer-link = 더 새로운 neobi에서 만든 링크입니다. 그 버전에서 여세요.
playground-no-link = 입력이 너무 커서 링크에 담을 수 없습니다. 공유하려면 파일을 보내세요.
