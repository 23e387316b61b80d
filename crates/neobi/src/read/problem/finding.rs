//! What a reader found, short of a fault: the questions that a file leaves open, and what was skipped or concluded.

use super::{AnyOf, Hue, Quoted};
use crate::read::Encoding;

sentences! {
    /// What could be read in several ways.
    "read" pub Doubt {
        Format => "the file can be read in several ways, which give different graphs",
        Sheet => "the workbook has several sheets",
        Header => "this line could be a header, a title or an edge",
        Counts => "this line could be the numbers of vertices and edges, or an edge",
        LoneCount => "this number could count the vertices, or only the lines below it",
        Ends => "the ends of an edge could be in other columns than the first two",
        Ways => "an edge has two weights, one at each end, so the graph could be directed",
        Comment => "this line could be a comment, or an edge whose first name begins with '#'",
        Weight => "several columns could hold the weights",
        Label => "several columns could hold the labels",
        Missing { name: Quoted } => "{name} could be a gap, or the name of a vertex",
        NoEdge { value: Quoted } => "{value} could stand for no edge, or be a weight",
        Size => "this line could be the size or a row",
        Numbered => "this line could number the columns or be a row",
        Index => "the first column could number the rows or be cells",
        Walls => "1 is usually open, but this looks like a maze whose walls are 1",
        Zero => "0 could be a wall or a cost",
        DarkLevels => "some pixels are dark but not black, so they could be labels or walls",
        Faint => "all pixels are light, or all are dark, though they differ",
        Colours { hues: AnyOf<Hue> } => "the {hues} pixels could be marks on the floor, or walls",
    }
}

sentences! {
    /// What a note says.
    "read" pub Remark {
        Encoding { encoding: Encoding } => "the text is not UTF-8, and was read as {encoding}",
        Title { text: Quoted } => "{text} was skipped as a title",
        Footer { text: Quoted } => "{text} was skipped as a footer",
        Header { source: Quoted, target: Quoted } => "took this line as a header: the ends are under {source} and {target}",
        Column { name: Quoted } => "took this line as a header: the vertices are under {name}",
        Columns { source: usize, target: usize } => "the columns have no names: the ends are in columns {source} and {target}",
        Weight { name: Quoted } => "the weights are those called {name}",
        RepeatedHeader => "this line repeats the header, and was skipped",
        CommentedRow => "this line was skipped as a comment; a first name that begins with '#' needs double quotes",
        Counts { first: u32, last: u32 } => "took this line as the counts: the vertices are {first} to {last}",
        ListCount => "took this line as the number of vertices below it",
        FewerEdges { found: u64, declared: u64 } => "this counts {declared} edges, but the file has {found}",
        TwoSides { left: u32 } => "the graph is bipartite: {left} was added to each id of the second side",
        Symmetric => "the matrix is symmetric, so each entry gives an arc each way",
        Asymmetric => "the matrix is not symmetric, so its edges lead one way, from row to column",
        Missing { name: Quoted } => "{name} among numbers was taken as a gap, so its rows only declare a vertex",
        SharedLabel { label: Quoted } => "several vertices have the label {label}, so all go by their ids",
        NearNames { one: Quoted, other: Quoted } => "{one} and {other} are different vertices",
        Stray { name: Quoted } => "{name} is the only vertex that is not a number",
        Size { text: Quoted } => "{text} was taken as the size",
        ColumnNames => "took this line as a header",
        RowLabels => "the first column labels the rows, and was skipped",
        Folded { rows: u64, columns: u64 } => "the flat list was taken as {rows} x {columns}",
        Absent { value: String } => "no cell holds {value}",
        Translucent => "transparent pixels were laid over white",
        UnknownSpace => "this is a ROS map, whose unknown grey, 205, is a wall",
        Labels => "every pixel is dark, so they were taken as labels: 0 is a wall, and the others are open",
        Margin => "the blank margin round the maze was closed, so that no path goes round the outside",
    }
}
