### PARTICLE($word, "을") adds the form that suits the word's last sound. It takes 을, 이, 은, 과, 으로 and 이라.

common-unknown-language = { $known } 중에서 고르세요
common-or = { $others } 또는 { $last }
common-and = { $others }, { $last }
common-moves = { $count }번 이동
