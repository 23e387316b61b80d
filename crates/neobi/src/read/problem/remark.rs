//! What a reader skipped or concluded.

use super::Quoted;
use crate::read::Encoding;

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
        OneSided => "some edges are listed at one end only",
        Symmetric => "the matrix is symmetric, so each entry gives an arc each way",
        Asymmetric => "the matrix is not symmetric, so its edges lead one way, from row to column",
        Missing { name: Quoted } => "{name} among numbers was taken as a gap, so its rows only declare a vertex",
        SharedLabel { label: Quoted } => "several vertices have the label {label}, so all go by their ids",
        NearNames { one: Quoted, other: Quoted } => "{one} and {other} are different vertices",
        Stray { name: Quoted } => "{name} is the only vertex that is not a number",
        Rounded { name: Quoted } => "{name} looks like an id that a spreadsheet has rounded",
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
