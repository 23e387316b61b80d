//! Korean particles, whose form depends on the last sound of the word before them.

/// The index of ㄹ among the final consonants of a Hangul syllable.
const RIEUL: u32 = 8;

/// Each particle after a consonant, after a vowel, and where the sound is not known.
const PARTICLES: [[&str; 3]; 6] = [
    ["을", "를", "을(를)"],
    ["이", "가", "이(가)"],
    ["은", "는", "은(는)"],
    ["과", "와", "과(와)"],
    ["으로", "로", "(으)로"],
    ["이라", "라", "(이)라"],
];

/// `word` with the form of `particle` that suits it. None if that is no particle's form after a consonant.
pub fn with_particle(word: &str, particle: &str) -> Option<String> {
    let [after_consonant, after_vowel, either] = PARTICLES.into_iter().find(|forms| forms[0] == particle)?;
    let form = match final_consonant(word) {
        None => either,
        Some(0) => after_vowel,
        Some(RIEUL) if particle == "으로" => after_vowel,
        Some(_) => after_consonant,
    };
    Some(format!("{word}{form}"))
}

/// 0 for none. Digits and a lone Latin letter are read by their Korean names.
fn final_consonant(word: &str) -> Option<u32> {
    let mut letters = word.trim_end_matches(['\'', '"', ')', ']']).chars().rev();
    let last = letters.next()?;
    let syllable = match last.to_ascii_uppercase() {
        '가'..='힣' => last,
        digit @ '0'..='9' => "영일이삼사오육칠팔구".chars().nth(digit as usize - '0' as usize)?,
        _ if letters.next().is_some_and(|before| before.is_ascii_alphabetic()) => return None,
        'L' | 'R' => '엘',
        'M' | 'N' => '엠',
        'A'..='Z' => '이',
        _ => return None,
    };
    Some((syllable as u32 - '가' as u32) % 28)
}

#[cfg(test)]
mod tests {
    use super::with_particle;

    #[test]
    fn a_particle_follows_the_last_sound() {
        let cases = [
            ("'서울'", "으로", "'서울'로"),
            ("부산", "으로", "부산으로"),
            ("대구", "을", "대구를"),
            ("1,200", "이", "1,200이"),
            ("2,5", "은", "2,5는"),
            ("'m'", "과", "'m'과"),
            ("'S'", "과", "'S'와"),
            ("'London'", "을", "'London'을(를)"),
            ("'#'", "이", "'#'이(가)"),
        ];
        for (word, particle, expected) in cases {
            assert_eq!(with_particle(word, particle).as_deref(), Some(expected));
        }
    }
}
