//! Colours by role.
//!
//! The roles differ in lightness as well as hue, and the categories follow Okabe and Ito's palette for colour-blind readers.

use serde::Serialize;

pub(crate) type Rgb = [u8; 3];

/// The background of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// A role that each theme gives a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Colour(pub u8);

macro_rules! roles {
    ($($name:ident $light:literal $dark:literal $glyph:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only numbers the constants")]
        enum Role { $($name),* }
        impl Colour { $(pub const $name: Self = Self(Role::$name as u8);)* }
        /// Light, dark, and the character that stands in where there is no colour.
        const ROLES: &[(u32, u32, char)] = &[$(($light, $dark, $glyph)),*];
    };
}

roles! {
    NONE 0xffffff 0x11151c ' ',
    PAPER 0xffffff 0x11151c ' ',
    TEXT 0x18202c 0xf1f4f8 ' ',
    MUTED 0x5b6677 0x9aa6b8 ' ',
    FAINT 0xc5ccd6 0x3d4859 ' ',
    BLACK 0x18202c 0x10141a ' ',
    WHITE 0xffffff 0xffffff ' ',
    OPEN 0xedf0f4 0x1f2733 '.',
    WALL 0x364152 0x667286 '#',
    COSTLY 0xb4bcc9 0x465164 '%',
    FRONTIER 0xffc53d 0xffc53d '+',
    CURRENT 0xb84a00 0xc2570c '@',
    PATH 0xc2185b 0xd62f73 '*',
    PATH_TEXT 0xb0134f 0xff8ab8 ' ',
    SOURCE 0x00745a 0x0a8265 'S',
    GOAL 0x6d1140 0x9c1f58 'E',
    TREE 0x2f6fc4 0x6ba6f2 '|',
    AIR 0xd9edfb 0x17324a '.',
    HOLE 0x5f4b9e 0x8670cf 'o',
    CHEESE 0xf9d55f 0xf2cb4e '#',
    FLAME 0xd1500b 0xd9590f '!',
    BURNT 0xf6cdb0 0x5b2f18 'x',
    RED 0xcf3f14 0xd9481c 'R',
    BLUE 0x0b63b8 0x2377d1 'B',
    RUBBLE 0xf2a65a 0xe8964a '%',
    TILE 0xbfdcf7 0x28528f '=',
}

const CATEGORIES: [u32; 8] = [0x56b4e9, 0xe69f00, 0x2fbf96, 0xdb8fb9, 0xf0e442, 0x8f9cf5, 0xf28250, 0xb5c9a8];
const LIGHT_RAMP: [u32; 3] = [0xcdf1ea, 0x8ccaf0, 0x9a96ee];
const DARK_RAMP: [u32; 3] = [0x12595c, 0x1f5ca8, 0x6248c4];
/// The cheapest and the dearest ground, in each theme.
const LIGHT_GROUND: [u32; 2] = [0xecdfcb, 0xb08d62];
const DARK_GROUND: [u32; 2] = [0x3a342c, 0x86653c];
const FIRST_CATEGORY: usize = ROLES.len();
const FIRST_SHADE: usize = FIRST_CATEGORY + CATEGORIES.len();
const SHADES: usize = 48;
const FIRST_GROUND: usize = FIRST_SHADE + SHADES;
const GROUNDS: usize = 8;

impl Colour {
    pub const COUNT: usize = FIRST_GROUND + GROUNDS;
    pub const CATEGORIES: usize = CATEGORIES.len();

    /// One of the colours that tell islands or pieces apart. They repeat.
    pub fn category(number: usize) -> Self {
        Self((FIRST_CATEGORY + number % CATEGORIES.len()) as u8)
    }

    /// The colour of a distance, from near to far.
    pub fn shade(distance: f64, greatest: f64) -> Self {
        let share = if greatest > 0.0 { (distance / greatest).min(1.0) } else { 0.0 };
        Self((FIRST_SHADE + (share * (SHADES - 1) as f64).round() as usize) as u8)
    }

    /// The colour of a cost or a height, whose `share` is from 0 for the least to 1 for the greatest.
    pub fn ground(share: f64) -> Self {
        Self((FIRST_GROUND + (share * (GROUNDS - 1) as f64).round() as usize) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The colour of text that can be read on this one.
    pub fn for_text(self) -> Self {
        match self {
            Self::NONE => Self::NONE,
            Self::FRONTIER | Self::CHEESE | Self::RUBBLE | Self::WHITE => Self::BLACK,
            Self::WALL | Self::CURRENT | Self::PATH | Self::SOURCE | Self::GOAL => Self::WHITE,
            Self::HOLE | Self::FLAME | Self::RED | Self::BLUE | Self::BLACK => Self::WHITE,
            _ if (FIRST_CATEGORY..FIRST_SHADE).contains(&self.0.into()) => Self::BLACK,
            _ => Self::TEXT,
        }
    }

    pub fn glyph(self) -> char {
        match usize::from(self.0) {
            role @ ..FIRST_CATEGORY => ROLES[role].2,
            category @ ..FIRST_SHADE => char::from(b'a' + (category - FIRST_CATEGORY) as u8),
            ..FIRST_GROUND => '-',
            _ => '%',
        }
    }

    pub fn rgb(self, theme: Theme) -> Rgb {
        let split = |rgb: u32| [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8];
        match usize::from(self.0) {
            role @ ..FIRST_CATEGORY => split(if theme == Theme::Dark { ROLES[role].1 } else { ROLES[role].0 }),
            category @ ..FIRST_SHADE => split(CATEGORIES[category - FIRST_CATEGORY]),
            ground @ FIRST_GROUND.. => {
                let [cheapest, dearest] = if theme == Theme::Dark { DARK_GROUND } else { LIGHT_GROUND }.map(split);
                mix(cheapest, dearest, (ground - FIRST_GROUND) as f32 / (GROUNDS - 1) as f32)
            }
            shade => {
                let ramp = if theme == Theme::Dark { DARK_RAMP } else { LIGHT_RAMP };
                let along = 2.0 * (shade - FIRST_SHADE) as f32 / (SHADES - 1) as f32;
                let half = usize::from(along >= 1.0);
                mix(split(ramp[half]), split(ramp[half + 1]), along - half as f32)
            }
        }
    }

    /// `#rrggbb`.
    pub fn css(self, theme: Theme) -> String {
        let [red, green, blue] = self.rgb(theme);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

pub(crate) fn squared_distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

pub(crate) fn mix(under: Rgb, over: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|part| (f32::from(under[part]) * (1.0 - share) + f32::from(over[part]) * share).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Relative luminance, as WCAG 2 defines it.
    fn luminance(rgb: Rgb) -> f32 {
        let linear = |part: f32| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
        rgb.iter().zip([0.2126, 0.7152, 0.0722]).map(|(&part, share)| linear(f32::from(part) / 255.0) * share).sum()
    }

    fn contrast(one: Colour, other: Colour, theme: Theme) -> f32 {
        let [one, other] = [one, other].map(|colour| luminance(colour.rgb(theme)) + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn words_can_be_read_on_every_fill() {
        for theme in [Theme::Light, Theme::Dark] {
            for colour in Colour::all().filter(|colour| {
                ![Colour::NONE, Colour::TEXT, Colour::MUTED, Colour::TREE, Colour::PATH_TEXT].contains(colour)
            }) {
                let ratio = contrast(colour, colour.for_text(), theme);
                assert!(ratio >= 3.8, "{colour:?} in {theme:?}: {ratio}");
            }
        }
    }

    #[test]
    fn what_must_be_told_apart_differs_in_lightness_alone() {
        let pairs = [
            (Colour::WALL, Colour::OPEN),
            (Colour::FRONTIER, Colour::CURRENT),
            (Colour::CHEESE, Colour::FLAME),
            (Colour::CHEESE, Colour::HOLE),
            (Colour::AIR, Colour::HOLE),
            (Colour::PATH, Colour::FRONTIER),
        ];
        for (one, other) in pairs {
            assert!(
                contrast(one, other, Theme::Light).min(contrast(one, other, Theme::Dark)) > 2.0,
                "{one:?} {other:?}"
            );
        }
    }
}
