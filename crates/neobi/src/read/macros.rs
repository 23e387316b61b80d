//! Macros that the readers share.

/// Returns the error unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $error:expr) => {
        if !$condition {
            return Err($error.into());
        }
    };
}

/// Declares the methods of a builder. Each line is a signature, and what the method does to a field.
macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident($argument:ident: $type:ty) { $($change:tt)* })*) => {$(
        $(#[$doc])*
        pub fn $name(mut self, $argument: $type) -> Self {
            self.$($change)*;
            self
        }
    )*};
}

/// Declares an enum `Format`. Each line is a variant, its description, and its names, of which the first is printed.
macro_rules! formats {
    ($(#[$doc:meta])* $($format:ident: $about:literal, $name:literal $(| $alias:literal)*;)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format { $(#[doc = concat!("`", $name, "`: ", $about, ".")] $format,)* }

        impl Format {
            #[allow(dead_code, reason = "a grid's format prints as its name")]
            const DESCRIPTIONS: &[&str] = &[$($about),*];

            /// Every format.
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$format),*].into_iter()
            }

            /// The name that the command and Python give it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$format => $name,)* }
            }
        }

        impl std::str::FromStr for Format {
            type Err = $crate::read::ReadError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let known = Self::all().map(Self::name).collect();
                match &*name.to_ascii_lowercase() {
                    $($name $(| $alias)* => Ok(Self::$format),)*
                    _ => Err($crate::read::Cause::UnknownFormat { name: name.into(), known }.into()),
                }
            }
        }
    };
}
