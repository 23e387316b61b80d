//! The language of all output. Any thread may have to word an early end, so it belongs to the process.

use std::ffi::OsString;
use std::sync::OnceLock;

use neobi_words::{Lang, Message};

static LANG: OnceLock<Lang> = OnceLock::new();

/// Sets the language to that of `--lang`, or else the locale's.
pub fn choose(lang: Option<Lang>) {
    LANG.get_or_init(|| lang.unwrap_or_else(Lang::from_locale));
}

pub fn get() -> Lang {
    LANG.get().copied().unwrap_or(Lang::EN)
}

pub fn word(message: &Message) -> String {
    message.get(get())
}

/// The value of `--lang` among arguments that do not parse.
pub fn among(arguments: &[OsString]) -> Option<Lang> {
    let mut words = arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let flag = words.find(|word| word.split('=').next() == Some("--lang"))?;
    flag.strip_prefix("--lang=").or_else(|| words.next())?.parse().ok()
}
