//! The names of the vertices, and their aliases, as lists.

use std::io;

use foldhash::HashSet;

use super::header::{Header, NameType};
use super::stream::{Sink, Source};
use super::{Result, require};
use crate::read::graph::Names;
use crate::read::problem::Damage;

/// The vertex of an alias that several share.
const SHARED: u32 = u32::MAX;

pub(super) struct NameLists {
    pub kind: NameType,
    /// See [`Header::name_detail`].
    pub detail: u64,
    /// The names if they are ascending, and where each ends if they are texts.
    numbers: Vec<u64>,
    text: Vec<u8>,
    alias_ends: Vec<u64>,
    pub alias_text: Vec<u8>,
    pub alias_vertices: Vec<u32>,
}

impl NameLists {
    pub fn of(names: &Names) -> Self {
        let numbers = || (0..).map_while(|vertex| names.number(vertex));
        let first = numbers().next().unwrap_or(0);
        let (kind, (numbers, text)) = match names.texts() {
            Some(texts) => (NameType::Texts, join(texts)),
            None if numbers().zip(0..).all(|(name, step)| name - first == step) => {
                (NameType::Consecutive, Default::default())
            }
            None => (NameType::Ascending, (numbers().collect(), Vec::new())),
        };
        let mut aliases = Vec::from_iter(&names.aliases);
        aliases.sort_unstable();
        let (alias_ends, alias_text) = join(aliases.iter().map(|alias| &**alias.0));
        let alias_vertices = aliases.iter().map(|alias| alias.1.unwrap_or(SHARED)).collect();
        let detail = if kind == NameType::Consecutive { first } else { text.len() as u64 };
        Self { kind, detail, numbers, text, alias_ends, alias_text, alias_vertices }
    }

    pub fn write(&self, sink: &mut Sink<'_>) -> io::Result<()> {
        sink.list(&self.numbers)?;
        sink.list(&self.text)?;
        sink.list(&self.alias_ends)?;
        sink.list(&self.alias_text)?;
        sink.list(&self.alias_vertices)
    }

    pub fn read(source: &mut Source<'_>, header: &Header) -> Result<Self> {
        let (kind, detail) = (header.names, header.name_detail);
        Ok(Self {
            kind,
            detail,
            numbers: source.list(if kind == NameType::Consecutive { 0 } else { header.vertices })?,
            text: source.list(if kind == NameType::Texts { detail } else { 0 })?,
            alias_ends: source.list(header.aliases)?,
            alias_text: source.list(header.alias_bytes)?,
            alias_vertices: source.list(header.aliases)?,
        })
    }

    pub fn into_names(self, vertices: u32) -> Result<Names> {
        let mut names = match self.kind {
            NameType::Consecutive => {
                require(self.detail.checked_add(vertices.saturating_sub(1).into()).is_some())?;
                Names::consecutive(self.detail, vertices)
            }
            NameType::Ascending => {
                require(self.numbers.is_sorted_by(|a, b| a < b))?;
                Names::from_ascending(self.numbers)
            }
            NameType::Texts => {
                let texts = split(&self.numbers, &self.text)?;
                require(repeated(&texts).is_none())?;
                Names::from_texts(texts)
            }
        };
        require(self.alias_vertices.iter().all(|&vertex| vertex < vertices || vertex == SHARED))?;
        let aliases = split(&self.alias_ends, &self.alias_text)?.into_iter().zip(self.alias_vertices);
        names.aliases =
            aliases.map(|(alias, vertex)| (alias.to_owned(), (vertex != SHARED).then_some(vertex))).collect();
        Ok(names)
    }
}

/// The first name that comes twice.
pub(super) fn repeated<'a>(names: &[&'a str]) -> Option<&'a str> {
    let mut seen = HashSet::with_capacity_and_hasher(names.len(), Default::default());
    names.iter().copied().find(|&name| !seen.insert(name))
}

fn join<'a>(texts: impl Iterator<Item = &'a str>) -> (Vec<u64>, Vec<u8>) {
    let (mut ends, mut joined) = (Vec::new(), Vec::new());
    for text in texts {
        joined.extend_from_slice(text.as_bytes());
        ends.push(joined.len() as u64);
    }
    (ends, joined)
}

fn split<'a>(ends: &[u64], joined: &'a [u8]) -> Result<Vec<&'a str>> {
    let joined = str::from_utf8(joined).map_err(|_| Damage::Inconsistent)?;
    let text = |(&start, &end): (&u64, &u64)| joined.get(start.try_into().ok()?..end.try_into().ok()?);
    Ok([0].iter().chain(ends).zip(ends).map(text).collect::<Option<_>>().ok_or(Damage::Inconsistent)?)
}
