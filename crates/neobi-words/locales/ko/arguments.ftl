### The frame of the help, and errors in the command line.

arguments-usage = 사용법:
arguments-commands = 명령:
arguments-arguments = 인자:
arguments-options = 옵션:
arguments-help-command = 이 도움말이나 하위 명령의 도움말을 보여 줍니다
arguments-help = 도움말을 보여 줍니다
arguments-version = 버전을 보여 줍니다
arguments-default = { "[" }기본값:
arguments-values = { "[" }가능한 값:
arguments-alias = { "[" }다른 이름:

## Errors

arguments-no-value = '{ $flag }'에 값이 없습니다
arguments-bad-value = '{ $flag }'의 값 '{ $value }'에 문제가 있습니다
arguments-unknown = 알 수 없는 인자입니다: '{ $flag }'
arguments-unknown-command = 알 수 없는 명령입니다: '{ $name }'
arguments-no-command = '{ $name }' 뒤에는 하위 명령이 와야 합니다: { $choices }
arguments-missing = 꼭 필요한 인자가 빠졌습니다: { $flags }
arguments-twice = '{ $flag }' 옵션은 한 번만 쓸 수 있습니다
arguments-conflict = '{ $flag }' 옵션은 { $others } 옵션과 함께 쓸 수 없습니다
arguments-not-unicode = 올바른 UTF-8이 아닌 인자가 있습니다
arguments-wrong = 인자가 이 명령에 맞지 않습니다
arguments-similar = 혹시 { $similar }입니까?
arguments-try-help = 자세한 내용은 '--help'로 볼 수 있습니다.

## What a flag takes

arguments-expected-number = 0 이상의 수를 적으세요
arguments-expected-whole = 0 이상의 정수를 적으세요
arguments-expected-range = { $least }부터 { $most }까지의 정수를 적으세요
arguments-expected-seconds = 10이나 0.5처럼 초 단위로 적으세요
arguments-expected-size = 512M이나 4G처럼 크기를 적으세요
arguments-expected-real = 수를 적으세요
arguments-expected-integer = 정수를 적으세요
arguments-expected-ends = 0..100000처럼 양 끝을 적으세요
arguments-expected-second = 1초 이상으로 적으세요
arguments-expected-result-file = 이름이 .csv, .tsv, .json, .npy 중 하나로 끝나야 합니다
arguments-expected-picture-file = 이름이 .png, .svg, .gif, .html 중 하나로 끝나야 합니다
arguments-expected-index-file = 색인은 압축하지 않은 파일로만 저장합니다. roads.neobi 같은 이름을 적으세요
arguments-no-folder = 그 파일이 들어갈 폴더가 없습니다
arguments-is-folder = 파일이 아니라 폴더입니다
