### The operating system's errors. $text is the system's own English.

system-not-found = 그런 파일이나 폴더가 없습니다
system-permission-denied = 권한이 없습니다
system-already-exists = 같은 이름의 파일이 이미 있습니다
system-is-a-folder = 파일이 아니라 폴더입니다
system-not-a-folder = 경로에 폴더가 아닌 것이 있습니다
system-read-only = 읽기 전용 디스크입니다
system-disk-full = 디스크 공간이 부족합니다
system-out-of-memory = 메모리가 부족합니다
system-other = 운영체제 오류입니다({ $text })
