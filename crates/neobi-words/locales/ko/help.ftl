### The help of commands and flags. The judge's is in usage.ftl.

help-examples = 예:
help-heading-every-command = 모든 명령
help-heading-pictures = 그림
help-heading-reading-file = 파일 읽기
help-heading-reading-grid = 격자 읽기
help-heading-units = 이미지, 3차원 격자, 로봇
help-heading-moving = 이동
help-heading-beyond-memory = 메모리가 모자랄 때
help-puzzle-name = slide:3x4, pancake:10, cube2(반 바퀴도 한 번으로 셈), cube2:quarter 또는 퍼즐 파일

help-main-statuses = 종료 코드: 0 답을 구함, 1 답이 '없다'임, 2 사용법이나 입력이 잘못됨, 3 한도 초과, 130 취소됨.
help-main-graph = 그래프의 거리, 경로, 연결 요소
help-main-grid = 지도, 이미지, 3차원 격자의 미로, 섬, 확산, 녹이기
help-main-puzzle = 퍼즐의 최적 풀이와 깊이별 상태 수
help-main-judge = 온라인 저지 문제를 풀고, 내 프로그램의 반례를 찾습니다
help-main-serve = 놀이터를 엽니다. 브라우저에서 미로를 그리거나 입력을 붙여 넣고 탐색 과정을 봅니다
help-main-completions = 셸에서 명령과 옵션을 자동 완성하는 스크립트를 출력합니다
help-main-about = 최소 몇 번이면 될까? 그래프, 격자, 퍼즐을 위한 너비 우선 탐색

help-common-json = 글 대신 JSON 객체 하나를 출력합니다
help-common-lang = 답, 참고, 오류, 그림의 언어: en 또는 ko [기본값: 로캘의 언어, 웹 페이지는 브라우저의 언어]
help-common-time-limit = 이 시간이 지나면 종료 코드 3으로 멈춥니다
help-common-memory-limit = 메모리가 이보다 더 필요하면 멈춥니다. 예: 512M, 4G [기본값: 쓸 수 있는 메모리의 3/4]
help-common-max-states = 도달한 상태가 이보다 많아지면 멈춥니다
help-common-threads = 사용할 스레드 수 [기본값: 코어마다 하나]
help-common-encoding = 자동 인식이 틀렸을 때 지정하는 텍스트 인코딩: utf-8, utf-16, cp949, windows-1252
help-common-verbose = 답을 구한 방법과 걸린 시간을 표준 오류에 출력합니다
help-common-max-depth = 이보다 먼 곳은 도달하지 못한 것으로 봅니다
help-common-sheet = 통합 문서의 시트
help-common-steps = 이 단계까지만 진행합니다

help-picture-show = 탐색 과정을 터미널에서 재생합니다. 터미널이 아니면 마지막 장면을 출력합니다
help-picture-draw = 탐색을 .png, .svg, .gif, .html 파일로 그립니다. 여러 번 쓸 수 있습니다
help-picture-theme = 그림의 배경 [기본값: light, 터미널은 dark, 웹 페이지는 브라우저의 설정]

help-completions-shell = 스크립트를 쓸 셸

help-serve-port = 127.0.0.1의 포트. 0이면 비어 있는 아무 포트 [기본값: 8642, 사용 중이면 아무 포트]

help-output-output = 결과 전체를 .csv, .tsv, .json, .npy 파일로 저장합니다
help-output-raw = 스프레드시트가 수식으로 실행할 이름도 그대로 저장합니다
help-output-bom = 표 앞에 BOM을 붙입니다. Excel에서 한글 이름이 깨지지 않으려면 필요합니다

help-path-count = 최단 경로의 개수도 정확히 셉니다
help-path-all = 모든 최단 경로도 나열합니다

help-graph-info = 정점과 간선의 개수, 파일을 읽은 방식
help-graph-order = 큐가 정점을 방문하는 순서
help-graph-sorted = 이웃을 파일에 적힌 순서가 아니라 오름차순으로 방문합니다
help-graph-distances = 모든 정점까지의 거리
help-graph-nearest = 정점마다 가장 가까운 출발점도 구합니다. 거리가 같으면 앞의 출발점입니다
help-graph-tree = 탐색 트리, 곧 최단 경로에서 각 정점의 바로 앞 정점도 구합니다
help-graph-path = 최단 경로
help-graph-to = 도착점. 여럿이면 가장 가까운 곳으로 갑니다
help-graph-pairs = 이 파일에 한 줄에 하나씩 적힌 정점 쌍마다 답합니다
help-graph-alternatives = 정점을 다시 지나지 않는 경로를 짧은 순서로 K개 구합니다
help-graph-avoid-edge = U에서 V로 가는 간선이 없는 것처럼 탐색합니다. 여러 번 쓸 수 있습니다
help-graph-index = 그래프를 정점 이름, 경로 색인과 함께 저장합니다. 모든 명령이 그 파일을 읽습니다
help-graph-index-output = 저장할 파일. 예: roads.neobi
help-table = 각 출발점에서 각 도착점까지의 거리 표
help-graph-table-details = 출발점을 정하지 않으면 모든 정점이 출발점입니다.
help-table-from = 표의 한 행이 될 출발점. 여러 번 쓸 수 있습니다
help-table-to = 표의 한 열이 될 도착점. 여러 번 쓸 수 있습니다 [기본값: 출발점들]
help-graph-to-file = 도착점을 이 파일에서 한 줄에 하나씩 읽습니다
help-table-from-cell = 출발할 칸. 0부터 세어 행,열(3차원은 층,행,열)로 적고, 여러 번 쓸 수 있습니다
help-table-from-mark = 값이 X인 모든 칸이 출발점입니다. 그 칸은 길입니다
help-table-to-mark = 값이 X인 모든 칸이 도착점입니다. 그 칸은 길입니다
help-graph-central = 중심성이 높은 순서로 정점을 나열합니다
help-graph-by = 다른 정점들과 가까운 정도(closeness, harmonic) 또는 최단 경로가 지나는 정도(betweenness) [기본값: closeness]
help-graph-top = 가장 높은 K개만 나열합니다
help-graph-separation = 두 정점 사이의 평균 거리와 거리별 쌍의 수
help-graph-farthest = 가장 먼 정점과 그 거리
help-graph-spread = 단계마다 도달하는 정점의 수
help-graph-components = 연결 요소와 그 크기. --strong이 없으면 방향은 무시합니다
help-graph-strong = 간선의 방향을 따릅니다. 강한 연결 요소 안에서는 어느 정점에서든 다른 모든 정점에 갈 수 있습니다
help-graph-around = 출발점에서 --max-depth 이내에 있는 정점과 그 사이의 간선
help-graph-diameter = 경로로 이어진 두 정점 사이의 가장 먼 거리
help-graph-file = 그래프 파일. gzip으로 압축해도 됩니다 [기본값: 표준 입력]
help-graph-weighted = 열 이름과 상관없이 간선의 가중치를 더합니다 [기본값: 길이와 비용만 더함]
help-graph-unweighted = 길이나 비용이 있어도 간선 수만 셉니다
help-graph-directed = 파일의 내용과 상관없이 간선을 한 방향으로 봅니다
help-graph-undirected = 파일의 내용과 상관없이 간선을 양방향으로 봅니다
help-graph-format = 파일 형식 [기본값: 내용과 확장자로 인식]
help-graph-separator = 칸 사이나 간선의 두 끝 사이에 오는 구분자
help-graph-header = 첫 줄의 종류: 열 이름(names), 정점과 간선의 개수(counts), 간선(none)
help-graph-source-column = 간선이 시작하는 열: 이름 또는 1부터 세는 번호
help-graph-target-column = 간선이 끝나는 열
help-graph-weight-column = 가중치 열 [기본값: weight, 없으면 길이·시간·비용, 그것도 없으면 하나뿐인 숫자 열]
help-graph-missing = 행에서는 정점이 없음을, 행렬에서는 간선이 없음을 뜻하는 값
help-graph-comments = #rust처럼 시작하는 행이 주석인지 여부
help-graph-nodes = 정점의 id와 이름이 적힌 표
help-graph-label = 정점의 이름이 든 --nodes의 열 또는 속성 [기본값: label 또는 name]
help-graph-max-vertices = 파일이 간선에 나오는 것보다 훨씬 많은 정점을 선언해도 이 개수까지 허용합니다
help-graph-avoid = 이 정점이 없는 것처럼 탐색합니다. 여러 번 쓸 수 있습니다
help-graph-reverse = 간선을 거꾸로 따라갑니다
help-graph-from = 출발점. 여럿이면 동시에 출발합니다
help-graph-from-file = 출발점을 이 파일에서 한 줄에 하나씩 읽습니다

help-grid-path-details = 두 끝을 지정하지 않으면 S에서 E나 G까지 갑니다. 표시가 없으면 막힌 테두리의 두 출입구 사이를, 그것도 없으면 왼쪽 위에서 오른쪽 아래까지 갑니다.
help-grid-islands-details = -o로 저장하면 칸마다 섬의 번호가 들어갑니다. 벽은 0이고, 섬은 읽는 순서대로 1부터입니다.
help-grid-melt-details = 양수, 밝은 픽셀, #이 덩어리입니다. 구멍은 바깥과 이어지기 전에는 바깥 공기가 아닙니다. -o로 저장하면 칸마다 녹는 시간이 들어가고, 공기는 0입니다.
help-grid-info = 격자의 크기와 길인 칸의 수
help-grid-order = 큐가 칸을 방문하는 순서(상, 하, 좌, 우)
help-grid-distances = 모든 칸까지의 거리
help-heading-rules = 규칙
help-grid-breaks = 벽을 K번까지 부수고 들어갈 수 있습니다
help-grid-keys = 소문자는 열쇠이고, 그 대문자는 그 열쇠가 있어야 열리는 문입니다
help-grid-visit = 값이 X인 칸(a-z처럼 적으면 그 범위의 글자)을 모두 들릅니다. 도착점이 없으면 마지막으로 들른 칸에서 끝납니다
help-grid-turn-cost = 이동 사이에 90도 돌 때마다 비용이 C만큼 더 듭니다
help-grid-facing = 처음에 바라보는 방향. 첫 이동에도 회전 비용이 들 수 있습니다
help-grid-slide = 벽이나 가장자리에 닿을 때까지 미끄러집니다
help-grid-max-climb = 숫자를 높이로 읽고, 한 번에 N까지만 오릅니다
help-grid-portal = 값이 X인 칸끼리는 한 번에 오갑니다
help-grid-hazard = 값이 X인 칸에서 불 같은 위험이 한 단계에 한 칸씩 퍼집니다. 위험이 닿은 칸에는 들어갈 수 없습니다
help-grid-nearest = 칸마다 가장 가까운 출발점의 번호(0부터)도 구합니다. 표와 배열에는 그 번호가 들어갑니다
help-grid-path = 미로의 최단 경로
help-grid-pairs = 이 파일의 줄마다 적힌 출발점과 도착점(행,열)의 쌍에 답합니다
help-grid-farthest = 출발점에서 가장 먼 칸
help-grid-spread = 무언가 퍼져 나갈 때 단계마다 도달하는 칸의 수
help-grid-components = 길인 칸으로 이루어진 섬의 개수, 크기, 범위
help-grid-melt = 덩어리가 바깥에서부터 다 녹을 때까지의 시간
help-grid-sides = 칸이 녹으려면 바깥 공기에 닿아야 하는 변의 수
help-grid-solid = 값이 X인 칸은 덩어리, 나머지는 공기입니다. 여러 번 쓸 수 있습니다
help-grid-scenarios = Moving AI 시나리오 파일에 적힌 길이를 검사합니다
help-grid-file = 텍스트, CSV, 통합 문서, 중첩 배열, 이미지, .npy, Moving AI나 ROS 지도 [기본값: 표준 입력]
help-grid-format = 파일 형식 [기본값: 내용으로 인식]
help-grid-row-labels = 첫 열이 행 이름인지 여부
help-grid-keep-margin = 미로 둘레의 빈 여백을 길로 둡니다
help-grid-header = 첫 줄의 종류: 열 이름(names), 크기(counts), 행(none)
help-grid-threshold = 길이나 덩어리로 볼 가장 작은 수. 이미지에서는 0부터 255까지의 밝기 [이미지의 기본값: 128]
help-grid-invert = 벽과 길(덩어리와 공기)을 맞바꿉니다
help-grid-wall = 값이 X인 칸은 벽, 나머지는 길입니다. 여러 번 쓸 수 있습니다 [기본값: 0, #, 어두운 픽셀]
help-grid-open = 값이 X인 칸은 길, 나머지는 벽입니다. 여러 번 쓸 수 있습니다
help-grid-weighted = 칸의 숫자를 그 칸에 들어가는 비용으로 봅니다
help-grid-free = --weighted에서 값이 X인 칸은 비용 없이 들어갑니다
help-grid-by-value = 값이 같은 칸끼리만 이동합니다. 0, #(또는 --wall로 정한 값) 말고는 모두 길입니다
help-grid-min-size = N칸보다 작은 섬이나 영역은 버립니다
help-grid-spacing = 축마다의 칸 간격. 이동의 비용은 유클리드 길이이고, --weighted에서는 칸의 비용을 곱합니다 [ROS 지도의 기본값: 해상도]
help-grid-step-cost = --weighted에서 들어가는 칸의 비용을 낼지(enter), 두 칸의 평균을 낼지(mean) [기본값: enter]
help-grid-radius = 중심이 벽의 중심에서 R 이내인 칸을 막습니다. 단위는 간격과 같습니다
help-grid-smooth = 직선이 막히지 않는 곳마다 경로를 곧게 펴서 꺾이는 점과 길이도 구합니다
help-grid-from-xy = 출발할 지점. ROS 지도의 미터 좌표입니다
help-grid-to-xy = 도착할 지점. ROS 지도의 미터 좌표입니다
help-grid-moves = 이동 방법. octile은 8방향이고 대각선은 비용이 √2이며 모서리를 지나지 못합니다 [기본값: 4, 3차원은 6]
help-grid-corners = --moves 8의 대각선이 스쳐 지날 수 있는 벽: 둘(always), 하나(one), 없음(never) [기본값: always]
help-grid-wrap = 마주 보는 가장자리를 잇습니다
help-grid-from = 출발할 칸. 0부터 세어 행,열(3차원은 층,행,열)로 적고, 여럿이면 동시에 출발합니다
help-grid-from-mark = 값이 X인 모든 칸에서 출발합니다. 그 칸은 길입니다
help-grid-to = 도착할 칸. 여럿이면 가장 가까운 곳으로 갑니다
help-grid-to-mark = 값이 X인 칸 중 가장 가까운 곳으로 갑니다. 그 칸은 길입니다

help-scenarios-map = 지도
help-scenarios-scen = 질의 파일. x가 열이고 이동은 octile입니다 [기본값: 표준 입력]

help-puzzle-slide-details = 이동은 빈칸이 가는 방향인 U, D, L, R로 적습니다. 어려운 4 x 4 판을 처음 풀 때는 표를 만드느라 몇 초 걸립니다. 표는 사용자의 캐시 폴더나 NEOBI_CACHE_DIR에 보관합니다.
help-puzzle-coins-details = 버튼을 누르면 모든 동전이 같은 방향(U, D, L, R)으로 한 칸 움직입니다. 벽에 막힌 동전은 그대로 있고, 여러 동전이 한 칸에 겹칠 수 있습니다.
help-puzzle-slide = 슬라이딩 퍼즐을 푸는 최소 이동
help-puzzle-numbers = 한 수에서 다른 수까지 가는 최소 연산
help-puzzle-coins = 동전을 정확히 하나만 떨어뜨리는 최소 버튼 횟수
help-puzzle-solve = 내장 퍼즐이나 파일에 적은 퍼즐을 푸는 최소 이동
help-puzzle-census = 완성 상태로부터 거리별 상태의 수

help-slide-board = 빈칸을 0으로 해서 "1 2 3/4 0 6/7 5 8"처럼 적은 판, 또는 그 파일 [기본값: 표준 입력]
help-slide-to = 목표. ?는 아무 조각이나 됩니다. 여럿이면 가장 가까운 목표로 갑니다 [기본값: 오름차순, 빈칸은 맨 끝]

help-numbers-from = 출발할 수. 여럿이면 동시에 출발합니다
help-numbers-to = 도착할 수. 여럿이면 가장 가까운 수로 갑니다
help-numbers-moves = +k, -k, *k, /k(나누어떨어질 때만) 중에서 고릅니다. *2:0은 그 이동의 비용이 0이라는 뜻입니다
help-numbers-range = 방문할 수 있는 수의 범위(양 끝 포함) [기본값: 0..100000]
help-numbers-count = 가장 짧은 풀이의 개수도 정확히 셉니다

help-coins-file = o(동전), .(빈칸), #(벽)으로 적은 판 [기본값: 표준 입력]
help-coins-header = 첫 줄이 크기인지 여부 [기본값: 자동 인식]

help-solve-from = 자리마다 놓인 조각의 이름. 여럿이면 동시에 출발합니다
help-solve-to = 목표. ?는 아무 조각이나 됩니다. 여럿이면 가장 가까운 목표로 갑니다 [기본값: 완성 상태]

help-beyond-checkpoint = 층을 마칠 때마다 이 폴더에 저장하고, 저장된 것이 있으면 이어서 합니다
help-beyond-spill = --memory-limit을 넘지 않도록 상태를 이 폴더에 둡니다
help-beyond-processes = 이 컴퓨터에서 상태를 나누어 맡을 프로세스의 수
help-beyond-hosts = 멤버마다 host:port가 한 줄씩 적힌 이 파일의 클러스터에 참여합니다. 믿을 수 있는 네트워크에서만 쓰세요
help-beyond-rank = --hosts에서 이 멤버의 번호(0부터)
help-beyond-member-timeout = 멤버가 이 시간 동안 나타나지 않거나 응답하지 않으면 포기합니다
