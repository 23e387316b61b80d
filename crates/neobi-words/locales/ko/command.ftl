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
