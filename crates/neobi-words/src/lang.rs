//! The languages that have a catalogue.

/// English is first.
const CODES: &[&str] = include!(concat!(env!("OUT_DIR"), "/codes.rs"));

/// A human language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lang(&'static str);

impl Lang {
    /// English, which stands in for whatever another language lacks.
    pub const EN: Self = Self("en");

    /// Every language, English first.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        CODES.iter().copied().map(Self)
    }

    /// The language of the user's locale, or English.
    pub fn from_locale() -> Self {
        // Scripts ask for English by `LC_ALL=C`, which `sys_locale` ranks below `LANGUAGE`.
        let forced = std::env::var("LC_ALL").ok().filter(|locale| !locale.is_empty());
        forced.or_else(sys_locale::get_locale).and_then(|locale| Self::of_tag(&locale)).unwrap_or(Self::EN)
    }

    /// Takes a code in any case, with or without a region.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|lang| lang.0.eq_ignore_ascii_case(code))
    }

    /// The code that `--lang` takes, such as `ko`.
    pub fn code(self) -> &'static str {
        self.0
    }
}
