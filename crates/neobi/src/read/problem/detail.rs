//! Words that fill the blanks of a cause.

sentences! {
    /// How a file is damaged.
    "read" pub Damage {
        Library { text: String } => "{text}",
        Panic => "the decoder failed",
        ExtraPixels => "there are more pixels than the header declares",
        ExtraData => "there is more data than the header declares",
        NoHeader => "there is no NumPy header",
        LongHeader => "the header is too long",
        ShortDictionary => "a dictionary is shorter than it declares",
    }
}

sentences! {
    /// What a file of a known format may have that is not read.
    "read" pub Feature {
        Library { text: String } => "{text}",
        Type { name: String } => "the type '{name}'",
        Structured => "a structured type",
        Compression => "Brotli or LZO compression",
        Decimals { count: i64 } => "{count} decimal places",
        Planes => "colours in separate planes",
        UnevenPages => "pages that are not all of one size and type",
        WideTiles => "tiles far wider than the image",
        RawMap => "a raw map, or one of other than 8 bits",
        Images => "an image, without the feature 'images'",
    }
}

sentences! {
    /// A kind of file that is not read.
    "read" pub FileKind {
        Office => "an old or encrypted Office file",
        Hdf5 => "an HDF5 file",
        Pickle => "a Python pickle",
        WebP => "a WebP image",
        Arrow => "an Arrow file",
        Sqlite => "an SQLite database",
        RichText => "rich text",
        Svg => "an SVG drawing",
        Xml => "XML of another kind",
        Mermaid => "a Mermaid chart",
        Lgl => "an LGL file",
        Named { name: &'static str } => "a {name} file",
    }
}

sentences! {
    /// The colour of a pixel. An option names it in English.
    "read" pub Hue {
        Red => "red",
        Orange => "orange",
        Yellow => "yellow",
        Green => "green",
        Cyan => "cyan",
        Blue => "blue",
        Magenta => "magenta",
    }
}
