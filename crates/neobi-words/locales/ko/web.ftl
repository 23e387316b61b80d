### What the playground's handler and server say. None of it names a flag of the command.

web-not-found = 여기에는 아무것도 없습니다. 놀이터의 주소는 /입니다
web-foreign = 놀이터는 자기 페이지({ $url })의 요청에만 답합니다
web-too-long = 놀이터는 { $mebibytes } MiB까지만 받습니다. 더 큰 입력은 neobi 명령으로 그리세요
web-late = 요청이 제시간에 도착하지 않았습니다
web-failed = 놀이터가 이 요청을 처리하지 못했습니다
web-no-images = 이 사이트에서는 이미지를 읽을 수 없습니다. neobi serve에서 열거나 지도를 텍스트로 입력하세요
web-no-workbooks = 이 사이트에서는 엑셀 파일과 zip 파일을 읽을 수 없습니다. CSV로 저장하거나 neobi serve에서 여세요
web-no-parquet = 이 사이트에서는 Parquet 파일을 읽을 수 없습니다. CSV로 저장하거나 neobi serve에서 여세요
web-no-ros-image = ROS 지도의 .yaml에는 이미지 이름만 적혀 있는데, 이 페이지는 파일을 하나만 받습니다. 그 이미지를 neobi serve에서 열거나 .yaml을 neobi 명령으로 읽으세요
web-bad-request = 요청의 형식이 잘못되었습니다: { $reason }
web-too-much-work = 놀이터에서 하기에는 너무 큰 탐색입니다. neobi 명령으로 그리세요
web-past-the-rules = 문제의 조건을 벗어난 입력은 neobi judge solve 명령으로 그릴 수 있습니다
web-ignored-weights = 간선에 가중치가 있지만, '거리'를 가중치의 합으로 정해야 반영됩니다
web-bad-threshold = 벽으로 볼 값의 상한은 숫자여야 합니다

## Remedies, by the page's controls

web-control = '{ $label }'
web-place-ends = 출발점과 도착점을 길 위에 칠하거나 '규칙'에 적으세요
web-change-one = { $controls } 중 하나를 바꾸세요
web-set = { $control } 값도 정하세요
