//! The questions that a file leaves open.

use super::{AnyOf, Hue, Quoted};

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
