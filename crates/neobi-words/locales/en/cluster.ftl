### Why a search on several processes gave no answer.

cluster-member = member { $rank }
cluster-member-at = member { $rank } ({ $address })
cluster-fault-of-member = { $member }: { $why }

## The hosts file

cluster-not-an-address = { $text } is not an address; write host:port, as in 10.0.0.1:7000
cluster-address-twice = { $text } is there twice; give each member its own port
cluster-too-many-members = { $text } is one too many; a cluster has at most { $max } members
cluster-no-members = the file lists no members; write host:port on a line for each

## Starting

cluster-cannot-start-member = cannot start a member: { $why }
cluster-cannot-start = the cluster cannot start: { $why }
cluster-no-supervisor = a member needs a supervisor: { $why }
cluster-cannot-listen = cannot listen on { $address }: { $why }; a member's address is its own machine's, with a free port
cluster-cannot-wait = cannot wait for members: { $why }
cluster-not-neobi = it did not answer as neobi does
cluster-absent = { $members } did not connect within { $seconds } s; start every member, or raise --member-timeout
cluster-unreachable = { $members } did not connect within { $seconds } s ({ $why }); start every member, or raise --member-timeout

## Members that disagree

cluster-other-version = { $member } runs neobi { $theirs }, and this is { $ours }; install the same version everywhere
cluster-other-hosts = { $member } has a hosts file of another length; give every member the same one
cluster-other-work = { $member } has another input, or was asked another question; give every member the same files and flags
cluster-other-depth = { $member } has another limit on the depth; give every member the same flags
cluster-other-checkpoint = { $member } differs about --checkpoint; give it to every member or to none
cluster-other-rank = { $member } has an unexpected rank; give every member the same hosts file and its own --rank

## Losing a member

cluster-lost = { $member } was lost: { $how }
cluster-closed = it closed the connection
cluster-silent = it has been silent for { $seconds } s
cluster-ended = its process ended with { $how }
cluster-killed = its process ended with { $how }, as when the system runs out of memory
cluster-panic = a member failed: { $why }
