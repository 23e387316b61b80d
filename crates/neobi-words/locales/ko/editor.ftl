### Judging a program in the page of the static site.

## The panel

editor-heading = 내 코드
editor-language = 프로그래밍 언어
editor-other-language = C++, Java 등
editor-elsewhere = 이 페이지에서는 Python과 JavaScript를 실행할 수 있습니다. C, C++, Java, Kotlin, Go, Rust는 neobi를 설치한 뒤 다음과 같이 채점하세요.
editor-keys = Ctrl+Enter나 ⌘Enter로 채점합니다. Tab은 들여쓰기이고, Esc 다음에 Tab을 누르면 편집기를 벗어납니다.
editor-judge = 채점하기
editor-stop = 중단
editor-show-line = 해당 줄로 이동

## Drafts

editor-drafts = 저장된 풀이
editor-unsaved = 새 풀이
editor-from-link = 링크로 받은 코드
editor-new = 새 풀이
editor-remove = 풀이 삭제
editor-remove-sure = 이 풀이를 삭제할까요? 되돌릴 수 없습니다.
editor-link = 코드 공유
editor-link-copied = 이 코드의 링크를 복사했습니다.
editor-link-in-address = 이 페이지의 주소에 코드를 담았습니다. 주소창에서 복사하세요.
editor-linked = 링크로 받은 코드입니다. 채점하기를 눌러야만 실행되며, 저장된 내 풀이는 바뀌지 않습니다.
editor-export = 내 기록 내보내기
editor-import = 가져오기
editor-imported = 파일에 있는 풀이와 통과한 문제를 내 기록에 더했습니다.
editor-import-newer = 더 새로운 버전의 neobi로 만든 파일이라 아무것도 가져오지 않았습니다.
editor-import-damaged = 손상되었거나 neobi에서 내보낸 파일이 아닙니다. 아무것도 가져오지 않았습니다.
editor-not-stored = 브라우저 저장 공간이 가득 찼거나 차단되어 있습니다. 페이지를 닫기 전에 기록을 내보내세요.
editor-newer-stored = 더 새로운 버전의 neobi가 이 브라우저에 저장한 기록이 있습니다. 그대로 보관되지만, 여기서는 보거나 내보낼 수 없습니다.

## While judging

editor-loading-python = Python을 불러오는 중 (처음 한 번 13 MB)
editor-starting = 준비 중
editor-no-module = 판정할 수 없습니다. 코드가 이 페이지에 없는 모듈을 불러옵니다. 철자를 확인하거나, neobi를 설치한 뒤 파일로 채점하세요.
editor-module = 모듈
editor-command = 명령
editor-stopped = 채점을 중단했습니다.
editor-failed = 채점하지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.

## Progress and the report. The panel is given only the messages above this line.

editor-hunting = 테스트 { $done } / { $cases }
editor-shrinking = 반례를 찾았습니다. 줄이는 중: { $bytes }바이트
editor-diagnosing = 자주 하는 실수와 비교하는 중
editor-compiler-said = 컴파일러 메시지
editor-input-cut-short = 입력 (시간이 모자라 줄이다 멈춘 반례)
editor-out-of-stack = 재귀 호출로 스택이 넘쳤습니다.
editor-scaled = 시간은 채점 서버 기준으로 환산한 값입니다. 브라우저는 더 느리므로 시간 제한을 최대 { $scale }배로 늘려 실행했습니다.
editor-no-function = 코드에 { $function } 함수가 없어서, 한 줄에 JSON 값을 하나씩 읽는 프로그램으로 실행했습니다.
editor-left-out-for-time = 이 브라우저에서 줄 수 있는 시간 안에 끝나지 않아 제외한 큰 테스트: { $cases }.
editor-left-out-for-memory = 브라우저에서 줄 수 있는 것보다 많은 메모리가 필요해 제외한 큰 테스트: { $cases }.
editor-left-out-for-stack = 재귀가 브라우저의 한도보다 깊어 제외한 테스트: { $cases }.
editor-left-out-why = 실패로 치지는 않지만, 실제 채점에서는 통과하지 못할 수도 있습니다. 다음 명령으로 확인할 수 있습니다: { $command }
editor-undecided = 판정할 수 없습니다. 브라우저에서 끝까지 실행한 테스트가 { $cases }개 중 { $passed }개뿐입니다.
editor-and-more = { $cases } 외 { $count }개
