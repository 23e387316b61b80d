//! Words that fill the blanks of a cause.

sentences! {
    /// What belongs at some place in a file.
    "read" pub Part {
        Number => "a number",
        Count => "a whole number",
        Weight => "a weight, which is a finite number",
        Vertex => "a vertex",
        Pair => "a pair of two vertices",
        Edge => "an edge",
        Way => "whether the edge is directed",
        Neighbour => "a neighbour, with at most a weight",
        Neighbours => "a vertex, its mark and its neighbours",
        Degree => "a vertex and the number of its neighbours",
        List => "a list of neighbours",
        Key => "a key",
        Value => "a value",
        Counts => "the numbers of vertices and edges",
        ProblemLine => "a line such as 'p sp N M' or 'p edge N M'",
        ProblemKind => "the kind 'sp' or 'edge'",
        KonectLine => "a line that begins with '% sym', '% asym' or '% bip'",
        Banner => "a banner such as '%%MatrixMarket matrix coordinate real general'",
        SizeLine => "the size line",
        MetisHeader => "a header of the form 'N M [FORMAT [WEIGHTS]]'",
        DotHeader => "'graph' or 'digraph', and a brace",
        PajekHeader => "'*Vertices N'",
        PajekSection => "a section of vertices, arcs or edges",
        Cell => "one cell",
        Size => "a size of one or two numbers",
        MapHeader => "the lines 'type octile', 'height H', 'width W' and 'map'",
        Query => "a bucket, map, width, height, start x and y, goal x and y, and length",
        Posts => "a line of posts and walls, such as '+--+  +'",
        Rooms => "a line of rooms and walls, such as '|     |'",
        Image => "the map's image",
        Tile => "a tile from 0 to 255, with 0 for the blank",
        CoinCell => "a small 'o' for a coin, '.' for an empty cell or '#' for a wall",
        PuzzleKey => "goal, inverses or [moves]",
        Goal => "the solved state above [moves], as in goal = \"1 2 3 4\"",
        Moves => "moves under [moves], as in A = \"(1 2 3)(4 5)\"",
        Cycles => "cycles of positions in quotes, such as \"(1 2 3)(4 5)\"",
        Position => "the number of a position",
        Switch => "true or false, without quotes",
        Vertices => "vertices",
        Edges => "edges",
        Entries => "entries",
        Rows => "rows",
    }
}

sentences! {
    /// How a file is damaged.
    "read" pub Damage {
        Library { text: String } => "{text}",
        Panic => "the decoder failed",
        ExtraPixels => "there are more pixels than the header declares",
        ExtraData => "there is more data than the header declares",
        Checksum => "its checksum is wrong",
        Inconsistent => "its parts do not fit together",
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
