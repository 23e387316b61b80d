### PARTICLE($word, "을") adds the form that suits the word's last sound. It takes 을, 이, 은, 과, 으로 and 이라.

common-choices = { $choices } 중에서 고르세요
common-or = { $others } 또는 { $last }
common-and = { $others }, { $last }
common-moves = 이동 { $count }번

## The parts of an error

common-line = { $line }번째 줄
common-cause-and-remedy = { $cause }. { $remedy }
common-comma-or = { $others }, 또는 { $last }
common-reading = { $readings } 옵션으로 읽으세요
common-readings = { $readings } 중에서 맞는 것을 지정하세요
common-advice-or-reading = { $advice }. 아니면 { $readings } 옵션으로 읽으세요
