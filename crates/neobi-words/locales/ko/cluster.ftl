### Why a search on several processes gave no answer.

cluster-member = { $rank }번 멤버
cluster-member-at = { $rank }번 멤버({ $address })
cluster-fault-of-member = { $member }: { $why }

## The hosts file

cluster-not-an-address = 주소가 아닙니다: { $text }. 10.0.0.1:7000처럼 호스트:포트로 쓰세요
cluster-address-twice = { $text } 주소가 두 번 나옵니다. 멤버마다 다른 포트를 주세요
cluster-too-many-members = { $text }부터는 한도를 넘습니다. 클러스터의 멤버는 { $max }개까지입니다
cluster-no-members = 파일에 멤버가 없습니다. 한 줄에 하나씩 호스트:포트를 쓰세요

## Starting

cluster-cannot-start-member = 멤버를 시작할 수 없습니다: { $why }
cluster-cannot-start = 클러스터를 시작할 수 없습니다: { $why }
cluster-no-supervisor = 멤버는 자신을 시작한 명령 없이 실행할 수 없습니다: { $why }
cluster-cannot-listen = { $address }에서 연결을 받을 수 없습니다: { $why }. 멤버의 주소에는 그 컴퓨터의 주소와 비어 있는 포트를 쓰세요
cluster-cannot-wait = 멤버를 기다릴 수 없습니다: { $why }
cluster-not-neobi = 응답이 neobi의 것이 아닙니다
cluster-absent = { $members }가 { $seconds }초 안에 연결하지 않았습니다. 모든 멤버를 시작하거나 --member-timeout 값을 늘리세요
cluster-unreachable = { $members }가 { $seconds }초 안에 연결하지 않았습니다({ $why }). 모든 멤버를 시작하거나 --member-timeout 값을 늘리세요

## Members that disagree

cluster-other-version = { $member }의 neobi는 { $theirs } 버전이고 이쪽은 { $ours } 버전입니다. 모두 같은 버전을 설치하세요
cluster-other-hosts = { $member }의 호스트 파일은 멤버 수가 다릅니다. 모든 멤버에 같은 파일을 주세요
cluster-other-work = { $member }의 입력이나 질문이 다릅니다. 모든 멤버에 같은 파일과 옵션을 주세요
cluster-other-depth = { $member }의 깊이 한도가 다릅니다. 모든 멤버에 같은 옵션을 주세요
cluster-other-checkpoint = { $member }와 --checkpoint 사용 여부가 다릅니다. 모든 멤버에 주거나 모두 빼세요
cluster-other-rank = { $member }의 번호가 예상과 다릅니다. 모든 멤버에 같은 호스트 파일과 각자의 --rank 값을 주세요

## Losing a member

cluster-lost = { $member }와 연결이 끊겼습니다: { $how }
cluster-closed = 상대가 연결을 닫았습니다
cluster-silent = { $seconds }초 동안 응답이 없습니다
cluster-ended = 프로세스가 종료되었습니다({ $how })
cluster-killed = 프로세스가 강제로 종료되었습니다({ $how }). 시스템의 메모리가 부족할 때 생기는 일입니다
cluster-panic = 멤버에서 내부 오류가 났습니다: { $why }
