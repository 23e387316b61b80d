### What every command may say.

command-error = 오류: { $message }
command-note = 참고: { $message }
command-stopped = 중단: { $message }
command-out-of-memory = 시스템이 이 프로세스에 더 줄 메모리가 없습니다. 메모리를 비우거나 ulimit을 올리세요
command-type-input = 파일을 지정하지 않았습니다. 입력을 적거나 붙여 넣은 뒤 { $keys } 키를 누르세요
command-type-input-windows = Ctrl-Z와 Enter
command-no-stdout = 표준 출력에 쓸 수 없습니다: { $reason }
command-nothing-to-draw = 여기에는 그릴 탐색이 없습니다

## Progress, and --verbose

command-reading = { $name } 읽는 중
command-kernel = 커널: { $kernel }
command-read-in = { $seconds }초 만에 읽었습니다: { $summary }
command-answered-after = { $seconds }초 만에 답을 구했습니다
command-drawn-after = { $seconds }초 만에 그림까지 마쳤습니다
command-progress = { $task }: 깊이 { $depth }, 상태 { $states }개, 초당 { $rate }개, { $memory }
command-progress-left = { $task }: { $total }개 중 { $done }개, 남은 시간 약 { $left }
command-progress-share = { $task }: { $total }개 중 { $done }개

## A budget that ran out

command-limit = { $limit }. 아직 답을 찾지 못했으니, 더 찾으려면 --{ $flag } 값을 늘리세요
command-lower-bound = 경로가 있다면 거리는 { $bound } 이상입니다.
command-finished-layers = 끝까지 센 층은 다음과 같습니다:
command-try-spill = --spill DIR을 쓰면 상태를 디스크에 둘 수 있습니다

## Flags that change nothing, or do not go together

command-ignored-weights = 파일에 가중치가 있지만 --weighted를 붙여야 반영됩니다
command-ignored-reverse = 무방향 그래프여서 --reverse는 효과가 없습니다. 간선을 한 방향으로 보려면 --directed를 붙이세요
command-ignored-corners = --corners는 --moves 8에만 적용되므로 여기서는 효과가 없습니다
command-two-standard-inputs = 표준 입력은 한 번만 읽을 수 있습니다. 입력 하나만 빼고 나머지는 파일로 지정하세요

## Remedies, which follow a cause

command-give-mark = { $flag }-mark에 칸에 들어 있는 값을 적거나 { $flag } 옵션을 쓰세요
command-choose-open = { $flag } { $form } 꼴로 길인 칸을 고르거나, --invert로 벽과 길을 맞바꾸세요
command-lower-radius = 벽에서 더 떨어진 곳을 고르거나 --radius를 줄이세요
command-give-source = --from { $form } 또는 --from-mark X를 쓰거나, 격자에 S를 넣으세요
command-avoid-less = --avoid에서 빼세요
command-smaller-table = 출발점이나 도착점을 줄이거나 --memory-limit 값을 늘리세요
command-widen-range = --range LOW..HIGH로 범위를 넓히세요
command-choose-range = 허용하려면 --range LOW..HIGH로 범위를 넓히고, 제외하려면 --range 0..100000을 붙이세요
command-drop-count = 그 이동 중 하나에 비용을 주거나 --count를 빼세요
command-list-instead = 그 이동에 0보다 큰 비용을 주거나, 두 끝 사이의 경로를 --count 없이 --all로 나열하세요

## Writing files

command-cannot-write = { $name } 파일을 쓸 수 없습니다: { $reason }
command-is-input = 입력 파일입니다. 다른 이름을 고르세요
command-no-array = 이 결과는 배열이 아닙니다. .csv, .tsv 또는 .json으로 저장하세요
command-too-large-for-array = 부호 있는 정수에 담기에는 너무 큰 거리가 있습니다. .csv나 .json으로 저장하세요
command-names-taken = 배열의 정점 이름을 쓸 파일인데 다른 내용이 들어 있습니다. 그 파일을 옮기거나 다른 이름을 고르세요
command-names-file = 정점 이름은 { $name }에 있습니다
command-escaped-names = 스프레드시트가 수식으로 실행할 이름 { $count }개의 앞에 작은따옴표(')를 붙였습니다. --raw로 끌 수 있습니다
command-indexed = { $name }에 저장했습니다: { $size }.
command-index-of-moves = 가중치를 저장하지 않았으므로 이 색인에는 --unweighted를 붙여 질문하세요. 가중치를 저장하려면 --weighted로 만드세요
command-index-of-weights = 이 색인은 --weighted를 붙인 질문을 빠르게 합니다. 이동 횟수를 셀 때 쓰려면 --unweighted로 만드세요
command-no-hierarchy = 이 그래프에는 경로 색인이 도움이 되지 않아 그래프와 정점 이름만 저장합니다
command-cannot-show = 그림을 보여 줄 수 없습니다: { $reason }. --draw로 파일에 그릴 수 있습니다
command-no-cache = 표를 { $folder }에 저장하지 못했습니다: { $reason }. NEOBI_CACHE_DIR을 쓸 수 있는 폴더로 지정하지 않으면 표를 매번 새로 만듭니다

## Clusters

command-cluster-weighted = 클러스터는 간선 수만 셉니다. --weighted를 빼거나 프로세스 하나로 탐색하세요
command-cluster-costs = 파일에 비용이 있는데 클러스터는 간선 수만 셉니다. --unweighted를 붙이거나 프로세스 하나로 탐색하세요
command-cluster-picture = 그림을 그리려면 그래프 전체가 필요합니다. --show와 --draw를 빼거나 프로세스 하나로 탐색하세요
command-no-such-rank = { $name }의 멤버는 0번부터 { $last }번까지여서 --rank { PARTICLE($rank, "은") } 없습니다
command-waiting-for-members = 멤버를 기다리는 중
command-cluster-progress = 탐색 중: 깊이 { $depth }, 상태 { $states }개
command-member-process = { $rank }번 멤버는 프로세스 { $process }입니다
command-members-sent = 멤버들이 { $bytes }바이트를 보냈습니다(상태당 { $each }바이트)

## The playground

command-cannot-listen = 그 포트를 열 수 없습니다: { $reason }. --port로 다른 포트를 고르세요
command-serving = 놀이터 주소: { $url }
command-how-to-stop = 끝내려면 Ctrl-C를 누르세요
