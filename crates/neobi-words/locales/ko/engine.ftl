### The sentences of the library outside `neobi::read`. Their English is in the library.

## Spent

engine-Spent-Time = 제한 시간이 지났습니다
engine-Spent-Memory = 메모리 한도에 이르렀습니다
engine-Spent-States = 상태 수의 한도에 이르렀습니다
engine-Spent-Cancelled = 탐색이 취소되었습니다

## Unanswerable

engine-Unanswerable-Overflow = 거리가 너무 큽니다. 비용의 합이 그 자료형의 최댓값을 넘습니다
engine-Unanswerable-ZeroCycle = 최단 경로 위에 비용이 0인 사이클이 있어 최단 경로의 수를 셀 수 없습니다

## Invalid

engine-Invalid-DepthLimit = 깊이 한도는 0 이상이어야 하는데 { $depth }입니다
engine-Invalid-Cost = 비용이 { $cost }인 이동이 있습니다. 비용은 0 이상의 유한한 수여야 합니다
engine-Invalid-Estimate = 휴리스틱의 추정값은 0 이상이어야 하는데 { $estimate }입니다
engine-Invalid-EarlyHeuristic = 휴리스틱을 weighted()보다 먼저 지정하면 이동 횟수의 추정값이 됩니다. weighted() 뒤에 지정하세요
engine-Invalid-CostsOnDisk = 디스크에 저장하는 층은 이동 횟수만 세므로 비용을 더할 수 없습니다. weighted()를 빼세요
engine-Invalid-PackedSize = 상태 하나의 크기는 1~{ $max }바이트여야 하는데 { $bytes }바이트입니다
engine-Invalid-NoVertex = { $vertex }번 정점은 없습니다. 그래프의 정점은 { $vertices }개이고 번호는 0부터입니다
engine-Invalid-Avoided = { $vertex }번 정점은 피하기로 한 정점이어서 출발점이나 도착점이 될 수 없습니다
engine-Invalid-RealWeights = 가중치가 실수이므로 거리의 자료형은 f64여야 합니다
engine-Invalid-NoLayers = { $cell } 칸은 { $shape } 격자 밖에 있습니다. 2차원 격자의 칸은 행,열로 씁니다
engine-Invalid-OffLayers = { $cell } 칸은 { $shape } 격자 밖에 있습니다. 층은 0부터 { $last }까지입니다
engine-Invalid-OffRows = { $cell } 칸은 { $shape } 격자 밖에 있습니다. 행은 0부터 { $last }까지입니다
engine-Invalid-OffColumns = { $cell } 칸은 { $shape } 격자 밖에 있습니다. 열은 0부터 { $last }까지입니다
engine-Invalid-Wall = { $cell } 칸은 벽입니다
engine-Invalid-RealCosts = 이 격자는 비용이나 이동의 길이가 실수입니다. weighted::<f64>()를 쓰세요
engine-Invalid-RealTurnCost = 회전 비용이 정수가 아닙니다. weighted::<f64>()를 쓰세요
engine-Invalid-PartitionedWrap = 칸 사이에 벽이 있는 격자는 바깥벽을 넘을 수 없어 양 끝을 이을 수 없습니다
engine-Invalid-PartitionedMelt = 칸 사이에 벽이 있는 격자는 덩어리가 아니어서 녹일 수 없습니다
engine-Invalid-MeltingSides = 녹는 데 필요한 변의 수는 1부터 { $max }까지여야 하는데 { $sides }입니다
engine-Invalid-OtherBoard = 크기가 다른 퍼즐의 배치입니다
engine-Invalid-OtherArrangement = 다른 퍼즐의 배치입니다
engine-Invalid-OtherPattern = 다른 퍼즐의 패턴입니다
engine-Invalid-OtherPlacement = 다른 판의 동전 배치입니다
engine-Invalid-OutOfRange = { PARTICLE($number, "은") } { $start }..{ $end } 범위 밖에 있습니다
engine-Invalid-RankTooHigh = 순번이 { $rank }인 상태가 있는데, 순번은 { $count }개뿐입니다
engine-Invalid-StateRankTooHigh = { $state }의 순번은 { $rank }인데, 순번은 { $count }개뿐입니다
engine-Invalid-WrongUnrank = { $state }의 순번은 { $rank }인데, 이 순번을 상태로 되돌리면 { $back }입니다
engine-Invalid-WrongRank = 순번 { PARTICLE($rank, "을") } 상태로 되돌리면 { $state }인데, 이 상태의 순번은 { $back }입니다
engine-Invalid-Unstable = { $state }의 다음 상태가 호출할 때마다 달라집니다
engine-Invalid-UnstableEstimate = { $state }의 추정값이 호출할 때마다 달라집니다
engine-Invalid-Overestimate = 휴리스틱이 거리를 과대평가합니다. { $state }의 추정값은 { $estimate }인데 도착점까지의 거리는 { $distance }입니다
engine-Invalid-Inconsistent = 휴리스틱에 일관성이 없어 거리를 과대평가할 수 있습니다. { $from }의 추정값은 { $before }, { $to }의 추정값은 { $after }인데 이 이동의 비용은 { $cost }입니다
engine-Invalid-OneMoveOut = 무방향 공간이 아닙니다. { $from } → { $to } 이동은 1개인데 돌아오는 이동은 { $back }개입니다
engine-Invalid-OneMoveBack = 무방향 공간이 아닙니다. { $from } → { $to } 이동은 { $out }개인데 돌아오는 이동은 1개입니다
engine-Invalid-UnequalMoves = 무방향 공간이 아닙니다. { $from } → { $to } 이동은 { $out }개인데 돌아오는 이동은 { $back }개입니다
engine-Invalid-OneMoveUnlisted = { $from } → { $to } 이동은 1개인데 { $to }의 이전 상태 목록에는 { $listed }개 있습니다
engine-Invalid-MovesUnlisted = { $from } → { $to } 이동은 { $out }개인데 { $to }의 이전 상태 목록에는 { $listed }개 있습니다

## GraphCause

engine-GraphCause-BadWeight = 인덱스가 { $edge }인 간선의 가중치가 { $weight }입니다. 가중치는 0 이상의 유한한 수여야 합니다
engine-GraphCause-NoEdge = { $from }번 정점에서 { $to }번 정점으로 가는 간선이 없어 피할 수 없습니다
engine-GraphCause-TooManyVertices = 그래프의 정점이 한도인 { $limit }개를 넘습니다
engine-GraphCause-TooManyEdges = 그래프의 간선이 한도인 { $limit }개를 넘습니다
engine-GraphCause-OutOfMemory = 정점 { $vertices }개를 담을 메모리가 부족합니다

## RuleError

engine-RuleError-SlideAndBreaks = 미끄러지다 벽을 만나면 멈추므로 그 벽을 부술 수는 없습니다
engine-RuleError-SlideAndCosts = 미끄러지는 이동은 얼마나 멀리 가든 비용이 1이므로 비용이나 길이를 따질 수 없습니다
engine-RuleError-SlideAndKnight = 나이트는 뛰어서 이동하므로 미끄러질 수 없습니다
engine-RuleError-BreaksAndValues = 값이 같은 칸끼리만 오갈 수 있으므로 벽에는 들어갈 수 없습니다
engine-RuleError-BreaksAndRadius = 반지름을 주면 벽에 다가갈 수 없으므로 벽을 부술 수 없습니다
engine-RuleError-PortalAndSpacing = 포털을 지나는 이동에는 길이가 없습니다
engine-RuleError-TurnsAndMoves = '{ $moves }' 이동은 90도씩 돌지 않습니다. 4와 6만 됩니다
engine-RuleError-FacingWithoutTurns = 처음 바라보는 방향은 회전에 비용이 있을 때만 의미가 있습니다
engine-RuleError-TurnCost = 회전 비용이 { $cost }입니다. 0 이상의 유한한 수여야 합니다
engine-RuleError-Climb = 오를 수 있는 높이가 { $limit }입니다. 0 이상이어야 합니다
engine-RuleError-Misplaced = 규칙이 격자에 맞지 않습니다: { $why }

## GridCause

engine-GridCause-Empty = 격자에 칸이 없습니다. 각 변의 길이는 1 이상이어야 합니다
engine-GridCause-TooLarge = 격자가 { $cells }칸이어서 한도인 { $limit }칸을 넘습니다. 일부를 잘라 내거나 크기를 줄이세요
engine-GridCause-WrongLength = { $shape } 격자에는 값이 { $cells }개 필요한데 { $found }개를 받았습니다
engine-GridCause-MovesFor3d = '{ $moves }' 이동은 2차원 격자에 쓸 수 없습니다. 4, 8, knight, hex, octile 중에서 고르세요
engine-GridCause-MovesFor2d = '{ $moves }' 이동은 3차원 격자에 쓸 수 없습니다. 6, 18, 26 중에서 고르세요
engine-GridCause-PartitionedMoves = 칸 사이에 벽이 있으면 '{ $moves }' 이동을 쓸 수 없습니다. 2차원 격자와 '4' 이동만 됩니다
engine-GridCause-SpacingLength = { $shape } 격자의 간격은 축마다 하나씩 숫자 { $axes }개여야 하는데 { $found }개입니다
engine-GridCause-BadStep = 간격의 값이 { $step }입니다. 1e-100부터 1e100까지의 양수를 쓰세요
engine-GridCause-BadOrigin = 원점은 2차원 격자에만 둘 수 있고 x, y, yaw가 모두 유한한 수여야 합니다
engine-GridCause-Hexagons = 간격, 반지름, 경로 펴기는 축이 직각이어야 하므로 육각형 칸에는 쓸 수 없습니다. 다른 이동 방법을 고르세요
engine-GridCause-BadRadius = 반지름이 { $radius }입니다. 반지름은 0 이상의 유한한 수여야 합니다
engine-GridCause-PartitionedRadius = 반지름은 벽의 중심에서 재는데 칸 사이의 벽에는 중심이 없습니다. 반지름을 빼세요
engine-GridCause-NearWall = { $cell } 칸은 벽에서 반지름 안에 있습니다. 다른 칸을 고르거나 반지름을 줄이세요
engine-GridCause-Jumps = 나이트의 이동과 이어 붙인 가장자리는 칸을 건너뛰므로 경로를 펼 수 없습니다. 가장자리를 잇지 말고 다른 이동 방법을 쓰세요
engine-GridCause-NoMove = 경로가 아닙니다. { $from }에서 { $to }까지 한 번에 가는 이동이 없습니다
engine-GridCause-Squeezed = { $from }에서 { $to }까지의 대각선은 막힌 칸 사이를 비집고 지나는데, 직선은 막힌 칸에 닿을 수 없습니다. '{ $moves }' 이동을 쓰세요
engine-GridCause-BadCost = { $cell } 칸의 비용이 { $cost }입니다. 비용은 0 이상의 유한한 수여야 합니다

## PuzzleCause

engine-PuzzleCause-SlideSize = 슬라이딩 퍼즐은 1칸부터 { $max }칸(5 x 5)까지여야 하는데 { $rows } x { $columns }입니다
engine-PuzzleCause-TileCount = { $rows } x { $columns } 판은 { $cells }칸인데 조각이 { $given }개입니다
engine-PuzzleCause-WrongTile = { $fault }. { $rows } x { $columns } 판에는 0부터 { $last }까지가 한 번씩 있어야 하고, 0은 빈칸입니다
engine-PuzzleCause-NoPieces = 퍼즐에 조각이 없습니다. 자리마다 조각의 이름을 적으세요
engine-PuzzleCause-TooManyPieces = 퍼즐의 조각은 { $max }개까지입니다
engine-PuzzleCause-TooManyMoves = 퍼즐의 이동은 { $max }가지까지입니다
engine-PuzzleCause-PancakeCount = 팬케이크는 1장부터 { $max }장까지여야 하는데 { $count }장입니다
engine-PuzzleCause-WildcardLabel = '?'는 아무 조각이나 뜻하므로 조각의 이름으로 쓸 수 없습니다. 이름을 바꾸세요
engine-PuzzleCause-WildcardState = '?'는 목표에만 쓸 수 있습니다. 조각의 이름을 적으세요
engine-PuzzleCause-NoPosition = { $position }번 자리는 없습니다. 자리는 1번부터 { $count }번까지입니다
engine-PuzzleCause-PositionTwice = 한 이동에 { $position }번 자리가 두 번 나옵니다. 한 이동의 순환끼리는 자리가 겹치면 안 됩니다
engine-PuzzleCause-MoveNameTwice = 이름이 { $name }인 이동이 둘입니다. 하나의 이름을 바꾸세요
engine-PuzzleCause-LabelCount = 퍼즐의 자리는 { $positions }개인데 조각이 { $given }개입니다. 자리마다 조각의 이름을 적으세요
engine-PuzzleCause-UnknownPiece = { $label } 조각은 없습니다. 퍼즐의 조각은 { $known }입니다
engine-PuzzleCause-PieceTooOften = { $label } 조각이 너무 많습니다. 퍼즐에는 { $copies }개뿐입니다
engine-PuzzleCause-NotAMove = 이동으로 읽을 수 없습니다: { $text }. +k, -k, *k, /k 꼴로 쓰고, 비용은 *2:0처럼 덧붙이세요
engine-PuzzleCause-OperandTooLarge = { $text }의 수가 64비트 범위를 넘습니다
engine-PuzzleCause-BadMoveCost = { $text }의 비용은 0부터 2^64 - 1까지의 정수여야 합니다
engine-PuzzleCause-EmptyRange = { $start }..{ $end } 범위가 비어 있습니다. 작은 수를 앞에 쓰세요
engine-PuzzleCause-DivisionByZero = /0 이동은 0으로 나눕니다. 이 이동을 빼세요
engine-PuzzleCause-CoinBoardSize = 동전 판은 1칸부터 2^30칸까지여야 하는데 { $rows } x { $columns }입니다
engine-PuzzleCause-CoinOffBoard = { $row },{ $column } 칸의 동전이 { $rows } x { $columns } 판 밖에 있습니다
engine-PuzzleCause-CoinOnWall = { $row },{ $column } 칸의 동전이 벽 위에 있습니다
engine-PuzzleCause-NoCoin = 판에 동전이 없습니다. 두 개 이상 있어야 합니다
engine-PuzzleCause-OneCoin = 판에 동전이 하나뿐입니다. 두 개 이상 있어야 합니다

## TileFault

engine-TileFault-Twice = { $tile }번 조각이 두 번 나옵니다
engine-TileFault-TooLarge = { $tile }번 조각은 번호가 너무 큽니다
engine-TileFault-TwiceAndMissing = { $tile }번 조각이 두 번 나오고 { $missing }번 조각이 없습니다
engine-TileFault-TooLargeAndMissing = { $tile }번 조각은 번호가 너무 크고 { $missing }번 조각이 없습니다

## DiskCause

engine-DiskCause-CannotUse = { $path } 경로를 사용할 수 없습니다: { $cause }
engine-DiskCause-Refused = { $folder } 폴더의 체크포인트는 { $reason }
engine-DiskCause-NotAFolder = 폴더가 아니라 파일입니다. 폴더를 지정하세요
engine-DiskCause-Corrupted = 디스크에서 읽은 내용이 기록한 내용과 다릅니다

## Refusal

engine-Refusal-OtherPuzzle = 다른 퍼즐({ $name })의 것입니다. 다른 폴더를 고르세요
engine-Refusal-OtherSources = 출발점이 다른 탐색의 것입니다. 다른 폴더를 고르세요
engine-Refusal-OneProcess = 프로세스 { $now }개가 아니라 1개로 만든 것입니다. 프로세스 수를 맞추거나 다른 폴더를 고르세요
engine-Refusal-OtherProcesses = 프로세스 { $now }개가 아니라 { $saved }개로 만든 것입니다. 프로세스 수를 맞추거나 다른 폴더를 고르세요
engine-Refusal-Newer = 더 새로운 neobi가 만든 것입니다(형식 버전 { $version }). 이어서 하려면 neobi를 업데이트하세요
engine-Refusal-LacksShare = { $rank }번 멤버의 몫이 빠져 있습니다. 그 멤버에 원래 폴더를 주거나 모든 멤버에 새 폴더를 주세요
engine-Refusal-InUse = 실행 중인 다른 탐색이 쓰고 있습니다. 끝나기를 기다리거나 다른 폴더를 고르세요

## DiskNote

engine-DiskNote-Complete = 체크포인트에 완성된 표가 있습니다
engine-DiskNote-Resuming = 체크포인트의 깊이 { $depth }부터 이어서 탐색합니다
engine-DiskNote-DamagedStates = { $path } 파일이 손상되었거나 없어서 그 부분을 다시 탐색합니다
engine-DiskNote-DamagedManifest = { $path } 파일이 손상되어 사용하지 않습니다

## Unwritable

engine-Unwritable-Special = 일반 파일이 아닙니다
engine-Unwritable-ReadOnly = 읽기 전용입니다

## Outside

engine-Outside-Text = { $text }
engine-Outside-NotFound = 파일이나 폴더가 없습니다
engine-Outside-PermissionDenied = 권한이 없습니다
engine-Outside-AlreadyExists = 같은 이름의 파일이 이미 있습니다
engine-Outside-IsADirectory = 파일이 아니라 폴더입니다
engine-Outside-NotADirectory = 폴더가 아닙니다
engine-Outside-StorageFull = 디스크에 남은 공간이 없습니다
engine-Outside-ReadOnlyFilesystem = 읽기 전용 파일 시스템입니다
engine-Outside-ConnectionRefused = 연결이 거부되었습니다
engine-Outside-ConnectionReset = 상대가 연결을 끊었습니다
engine-Outside-AddrInUse = 이미 사용 중인 주소입니다
engine-Outside-AddrNotAvailable = 사용할 수 없는 주소입니다
engine-Outside-TimedOut = 응답을 기다리다 시간이 지났습니다

## Task

engine-Task-Searching = 탐색 중
engine-Task-TracingPaths = 경로 역추적 중
engine-Task-CountingPaths = 경로 세는 중
engine-Task-JoiningComponents = 연결 요소 합치는 중
engine-Task-BoundingEccentricities = 이심률 범위 좁히는 중
engine-Task-Preparing = 경로 색인을 만드는 중
engine-Task-Labelling = 영역에 번호 매기는 중
engine-Task-Melting = 녹이는 중
engine-Task-BuildingDatabase = 패턴 데이터베이스 만드는 중
engine-Task-Batch = 탐색을 차례로 하는 중
engine-Task-MakingResult = 결과 만드는 중

## Method

engine-Method-Queue = 큐
engine-Method-ZeroOneAndDijkstra = 0-1 탐색과 다익스트라 알고리즘
engine-Method-BothEnds = 양방향 탐색
engine-Method-AStar = 휴리스틱을 쓰는 A*
engine-Method-HashTables = 해시 테이블
engine-Method-ThreeLayers = 세 층만 담는 해시 테이블
engine-Method-RankArray = 순번마다 2비트를 쓰는 배열
engine-Method-SortedRuns = 정렬하고 압축한 묶음을 병합해 중복 제거
engine-Method-PushOrPull = 층마다 하향식과 상향식을 고르는 탐색
engine-Method-ZeroOne = 0-1 탐색
engine-Method-DeltaStepping = 델타 스테핑
engine-Method-SerialStepping = 한 스레드에서 하는 델타 스테핑
engine-Method-PulledArcs = 긴 간선을 상향식으로 완화
engine-Method-Yen = 도착점까지의 거리를 이용하는 옌 알고리즘
engine-Method-Contraction = 여러 차례에 걸친 정점 축약
engine-Method-Hierarchy = 축약 계층
engine-Method-UnionFind = 유니온 파인드
engine-Method-Tarjan = 타잔의 깊이 우선 탐색
engine-Method-ManySources = 출발점마다 비트 하나를 써서 한꺼번에 하는 탐색
engine-Method-HierarchySweeps = 여러 출발점에서 한꺼번에 축약 계층 훑기
engine-Method-Rounds = 여러 출발점에서 한꺼번에 하는 벨만-포드 알고리즘
engine-Method-BrandesInLanes = 여러 출발점에서 한꺼번에 하는 브랜디스 알고리즘
engine-Method-Brandes = 다익스트라 알고리즘 위의 브랜디스 알고리즘
engine-Method-EccentricityBounds = 이심률의 상한과 하한
engine-Method-CellQueue = 칸의 큐
engine-Method-Tiles = 16 x 16 비트 타일
engine-Method-GridDijkstra = 배열 위의 다익스트라 알고리즘
engine-Method-GridAStar = 배열 위의 A*
engine-Method-JumpPoints = 점프 포인트 탐색
engine-Method-Labels = 탐색 없이, 연결 요소의 번호로 판정
engine-Method-RuleArray = 칸과 상태의 배열 위의 다익스트라 알고리즘
engine-Method-RuleTable = 칸과 상태의 해시 테이블 위의 다익스트라 알고리즘
engine-Method-RuleLayers = 부술 수 있는 벽의 수를 칸마다 적어 두는 층별 탐색
engine-Method-RuleTiles = 부술 수 있는 벽의 수를 칸마다 적어 두는 타일 탐색
engine-Method-RulePlaces = 열쇠, 문, 들를 곳 사이의 A*
engine-Method-Cosets = 부분군의 잉여류별로 상태마다 2비트
engine-Method-GroupTest = 탐색 없이, 이동으로 만들 수 있는 배치인지 판정
engine-Method-Remainders = 탐색 없이, 수의 나머지로 판정
engine-Method-Deepening = 패턴 데이터베이스를 쓰는 반복 심화 A*
engine-Method-BoardBits = 배치마다 1비트, 워드 단위로 이동
engine-Method-Parity = 탐색 없이, 홀짝성과 조각이 제자리에서 떨어진 거리로 판정
engine-Method-CoinTest = 가장자리에 닿을 수 있는 동전이 있는지 판정
