//! `--show`, `--draw` and `neobi serve`. `scripts/web test` drives the pages in a browser.

#[path = "../support/mod.rs"]
mod support;

mod files;
mod judge;
mod networks;
#[cfg(unix)]
mod player;
mod scenes;
mod serve;

/// Names that would break out of a page, a drawing or a terminal.
const HOSTILE_EDGES: &str = "from,to\n</script><b>x,\x1b[2Jgone\n\x1b[2Jgone,<!--&amp;\n<!--&amp;,서울\n";
const HOSTILE_SOURCE: &str = "</script><b>x";
