//! Why an input is refused.

use super::{AnyOf, Bytes, Doubt, Part, Quoted};
use crate::read::Encoding;

sentences! {
    /// What is wrong with an input.
    "read" pub Cause {
        Ambiguous { doubt: Doubt } => "{doubt}",
        Expected { wanted: Part, found: Quoted } => "expected {wanted}, found {found}",
        Lacking { wanted: Part } => "expected {wanted}, found nothing",
        Invalid { reason: String } => "{reason}",
        Empty => "the file is empty",
        UnknownFormat { name: Quoted, known: AnyOf<&'static str> } => "{name} is not a format"; "use {known}",
        UnknownEncoding { name: Quoted } => "{name} is not a known encoding"; "use utf-8, utf-16, cp949, windows-1252 or a WHATWG name",

        NoSuchFile => "there is no such file"; "check the name and the folder",
        Folder => "this is a folder"; "name a file in it",
        Unreadable { reason: String } => "it cannot be read: {reason}",
        Truncated => "the file is truncated"; "save or download it again",
        Damaged { reason: String } => "the file is damaged: {reason}"; "save or download it again",
        TooLarge { limit: Bytes } => "it holds more than the limit of {limit}"; "split it, or cut it down",
        OutOfMemory => "there is not enough memory to hold it",
        LongLine { limit: Bytes } => "this line is over the limit of {limit}"; "check that this is the right file",
        ZeroByte => "there is a zero byte, so this is not text in the encoding that was tried",
        Undecodable { encoding: Encoding } => "this line is not valid {encoding}"; "mend it",
        Unsupported { what: String } => "this is not supported: {what}"; "save it as CSV, PNG or .npy",
        Foreign { kind: &'static str, way: &'static str } => "this is {kind}, which is not read"; "save it as {way}",
        Archive { kind: &'static str } => "this is a {kind} archive, or a document that is not read"; "unpack it, or save it as CSV",
        LfsPointer => "this is a Git LFS pointer, not the data"; "download the file itself",
        GridFile => "this is an image or an array, not text"; "read it as a grid",
        NoSuchSheet { name: Quoted, sheets: AnyOf<Quoted> } => "there is no sheet {name}"; "choose {sheets}",

        OpenQuote => "a quote is never closed"; "close it, or double a quote that is part of a name",
        OpenBracket => "this bracket is never closed"; "check that the file is not truncated",
        StrayBracket { bracket: Quoted } => "{bracket} closes nothing here",
        TooDeep { limit: usize } => "the nesting is too deep: the limit is {limit} levels",
        TooFew { things: Part, found: u64, declared: u64, line: u64 } => "the file ends after {found} of the {declared} {things} that line {line} declares"; "check that it is not truncated",
        TooMany { things: Part, declared: u64, line: u64 } => "line {line} declares {declared} {things}, and this is one more"; "correct the count, or remove what follows",

        EmptyGraph => "the graph is empty"; "give it at least one edge",
        SecondGraph => "a second graph begins here"; "keep one graph in a file",
        HalfEdge { found: Quoted } => "an edge needs two vertices, but this has only {found}",
        OddName { name: Quoted } => "{name} seems to be a vertex with something else, such as a number or a unit"; "write each edge as 'a b 5', or name the format to keep such names",
        Sentence { text: Quoted } => "{text} is no edge like the others"; "remove it, or put # before it",
        NoEdgeRows => "these rows do not seem to be one edge each"; "put each edge on a line of its own",
        Totals { name: Quoted } => "{name} seems to label sums, not a vertex"; "remove its row and its column",
        EdgeItems { found: usize, usual: usize } => "this edge has {found} items, not {usual}",
        ShortRow { found: usize, usual: usize } => "this row has {found} of its {usual} cells"; "check that the file is not truncated",
        LongRow { found: usize, usual: usize } => "this row has {found} cells, not {usual}"; "put double quotes round a name that holds the separator",
        OutOfRange { name: Quoted, first: u64, last: u64 } => "the vertex {name} is out of range: ids here are from {first} to {last}",
        TooManyVertices { limit: u64 } => "there are too many vertices: the limit is {limit}",
        IdleVertices { count: u64 } => "this declares {count} vertices, far more than the edges touch"; "correct the count",
        TooManyEdges { limit: usize } => "this statement makes more edges than the limit of {limit}",
        MetisEdges { edges: u64, entries: u64 } => "this declares {edges} edges, but the lists have {entries} entries"; "list each edge at both its ends",
        NotSquare { rows: u64, columns: u64 } => "an adjacency matrix is square, but this is {rows} x {columns}"; "label the rows and columns if they are two kinds of vertex",
        LabelTwice { name: Quoted } => "{name} labels two rows or two columns",
        RowWithoutColumn { name: Quoted } => "the row {name} has no column of that name",
        Columns => "this object holds columns or records, not edges or neighbours"; "write it with orient='records', or as CSV",

        NoColumns { name: Quoted } => "this file has no columns, so {name} cannot be chosen",
        NoSuchColumn { name: Quoted, names: AnyOf<Quoted> } => "there is no column or key {name}"; "choose {names}",
        NoSuchPlace { name: Quoted, width: usize } => "there is no column {name}"; "the columns have no names, so choose from 1 to {width}",
        SameColumn => "the two ends need different columns",
        NoEnds { keys: AnyOf<Quoted> } => "an edge's ends are not named by {keys}"; "call them source and target",
        VertexColumn => "any of these columns could hold the vertices"; "name one 'vertex'",
        IndexOrSource => "the first column could be sources or row numbers"; "add a header that names two columns 'from' and 'to'",
        NoIds => "no column holds the ids that the edges use",
        NoSuchLabel { name: Quoted } => "no vertex has the attribute {name}",
        SharedLabel { name: Quoted } => "several vertices have the label {name}"; "use the id of one",
        NoSuchName { name: Quoted, nearest: Quoted } => "there is no vertex {name}"; "the nearest name is {nearest}",
        NoSuchNumber { name: Quoted, first: u64, last: u64 } => "there is no vertex {name}"; "the vertices are {first} to {last}",

        NoWeights => "the file has no weights",
        NegativeWeight { weight: Quoted } => "the weight {weight} is negative",
        LongWeight { weight: Quoted } => "the weight {weight} does not fit 64 bits",
        Thousands { number: Quoted } => "{number} seems to have marks between its thousands"; "remove them",
        DecimalMark { number: Quoted } => "{number} could have decimals or thousands"; "write it with a decimal point and no other mark",
        Overflow => "a distance overflows"; "scale the weights down",
        OverflowOnEdge { source: Quoted, target: Quoted } => "a distance overflows on the edge from {source} to {target}"; "scale the weights down",

        EmptyGrid => "the grid is empty"; "give it at least one row of cells",
        SecondGrid => "a second array of similar size begins here"; "keep only the grid",
        TooManyCells { size: String, limit: usize } => "a grid of {size} is over the limit of {limit} cells"; "crop it or scale it down",
        Dimensions { count: usize } => "a grid has 2 or 3 dimensions, not {count}",
        RaggedRow { found: usize, usual: usize } => "the length of this row is {found}, where others have {usual} cells"; "make all rows equally long",
        RaggedLayer { found: usize, usual: usize } => "the height of this layer is {found}, where others have {usual} rows",
        Gutter => "these rows begin with their numbers"; "remove the numbers",
        NoWalls => "no cell holds a wall, and colours and transparency are not read"; "mark the walls with # or in black",
        MixedArray => "cells and arrays are mixed here",
        Ellipsis => "NumPy left out cells here"; "save the array with numpy.save",
        WrongSize { size: Quoted, rows: usize, columns: usize } => "{size} is neither a whole row nor the size, which is {rows} x {columns}"; "correct this line, or check that no row is missing",
        NoMeaning { cell: String, holds: String, held: String } => "cell {cell} holds {holds}, which is neither open nor a wall; the cells hold {held}",
        NotSolid { cell: String, holds: String, held: String } => "cell {cell} holds {holds}, which is neither solid nor air; the cells hold {held}",
        NotCost { cell: String, holds: String, held: String } => "cell {cell} holds {holds}, which is not a cost from 0 up; the cells hold {held}",
        WallAndOpen { value: Quoted } => "{value} cannot be both a wall and open",
        LongCell { value: String } => "a cell here is one character, so none can hold {value}"; "name each character by itself",
        Threshold => "the threshold is not a number, or for an image not a brightness from 0 to 255",
        NoImage { name: Quoted } => "the map's image {name} is not found"; "put it in the same folder, and give the map by its path",
        OneEnd => "the file marks only one end of a path"; "mark the start S and the goal E",
        EndsInMargin => "the corners of this image are in a blank margin, and no marks or openings show the ends"; "choose them, or crop the image to the maze",
        OtherMap { width: usize, height: usize } => "this query is for a flat map {width} wide and {height} high"; "give the map that the file names",
        QueryEnd { reason: String } => "{reason}"; "check that this is the right map; x is the column",

        EmptyBoard => "there is no board"; "write one as \"1 2 3/4 0 6/7 5 8\", with 0 for the blank",
        OtherBoard { given: String, wanted: String } => "this board is {given}, but the puzzle is {wanted}"; "give every tile, and end each row with /",
        Wildcard => "'?' can stand only in a goal",
        NotToml { reason: String } => "this is not TOML: {reason}"; "text needs quotes, as do names like \"A'\"",
        LateInverses => "inverses stands among the moves"; "put this line above [moves]",
    }
}

impl Cause {
    pub(in crate::read) fn is_doubt(&self) -> bool {
        matches!(self, Self::Ambiguous { .. })
    }

    #[cfg(feature = "xlsx")]
    pub(in crate::read) fn is_emptiness(&self) -> bool {
        matches!(self, Self::Empty | Self::EmptyGraph | Self::EmptyGrid)
    }

    /// Whether reading without weights gets past it.
    pub(in crate::read) fn is_about_weights(&self) -> bool {
        matches!(
            self,
            Self::NoWeights
                | Self::Ambiguous { doubt: Doubt::Weight }
                | Self::NegativeWeight { .. }
                | Self::Lacking { wanted: Part::Weight }
                | Self::Expected { wanted: Part::Weight, .. }
        )
    }
}
