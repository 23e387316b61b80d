//! What a file calls its vertices.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::hash::BuildHasher;
use std::sync::OnceLock;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use unicode_normalization::UnicodeNormalization;

use super::number::{canonical, float_id, is_number};
use crate::read::{ReadError, normalize, quote};

/// Longer names are compared for a suggestion by this many characters only.
const COMPARED_CHARACTERS: usize = 64;

/// The names of the vertices `0..len()` of a graph that was read from a file.
///
/// A name is text: `007` and `7` are different vertices. If all names are plain whole numbers, the vertices ascend
/// with them; otherwise they go in the order in which the file first mentions them.
///
/// ```
/// use neobi::read::{Input, graph::GraphReader};
///
/// let file = GraphReader::new().read(Input::from_bytes("roads", b"Seoul Daejeon\nDaejeon Busan\n"))?;
/// assert_eq!(file.names().vertex("Busan")?, 2);
/// assert_eq!(file.names().name(1).as_deref(), Some("Daejeon"));
/// # Ok::<(), neobi::read::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Names(Store);

#[derive(Clone, Debug)]
enum Store {
    Consecutive { first: u64, count: u32 },
    Ascending(Vec<u64>),
    Texts(Texts),
}

/// Distinct names, end to end.
#[derive(Clone, Debug, Default)]
pub(super) struct Texts {
    joined: String,
    ends: Vec<usize>,
    hasher: RandomState,
    index: OnceLock<HashTable<u32>>,
}

impl Texts {
    pub fn push(&mut self, name: &str) {
        self.joined.push_str(name);
        self.ends.push(self.joined.len());
    }

    fn get(&self, vertex: u32) -> &str {
        let start = vertex.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.joined[start..self.ends[vertex as usize]]
    }

    fn vertices(&self) -> std::ops::Range<u32> {
        0..self.ends.len() as u32
    }

    fn find(&self, name: &str) -> Option<u32> {
        let hash_of = |&vertex: &u32| self.hasher.hash_one(self.get(vertex));
        let index = self.index.get_or_init(|| {
            let mut index = HashTable::with_capacity(self.ends.len());
            for vertex in self.vertices() {
                index.insert_unique(hash_of(&vertex), vertex, hash_of);
            }
            index
        });
        index.find(self.hasher.hash_one(name), |&vertex| self.get(vertex) == name).copied()
    }

    /// The name that the fewest edits turn into `name`, ignoring case.
    fn nearest(&self, name: &str) -> Option<&str> {
        // Decomposed, so that a wrong accent or one wrong letter of a Korean syllable is a small slip.
        let fold = |text: &str| text.nfd().flat_map(char::to_lowercase).take(COMPARED_CHARACTERS).collect::<String>();
        let wanted = fold(name);
        let length = wanted.chars().count();
        let mut best = (usize::MAX, None);
        for candidate in self.vertices().map(|vertex| self.get(vertex)) {
            let folded = fold(candidate);
            if folded.chars().count().abs_diff(length) < best.0 {
                let edits = strsim::osa_distance(&wanted, &folded);
                if edits < best.0 {
                    best = (edits, Some(candidate));
                }
            }
        }
        best.1
    }
}

impl Names {
    pub(super) fn consecutive(first: u64, count: u32) -> Self {
        Self(Store::Consecutive { first, count })
    }

    pub(super) fn from_ascending(numbers: Vec<u64>) -> Self {
        match numbers[..] {
            [first, .., last] if last - first == numbers.len() as u64 - 1 => {
                Self::consecutive(first, numbers.len() as u32)
            }
            _ => Self(Store::Ascending(numbers)),
        }
    }

    pub(super) fn from_texts(texts: Texts) -> Self {
        Self(Store::Texts(texts))
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        match &self.0 {
            Store::Consecutive { count, .. } => *count as usize,
            Store::Ascending(numbers) => numbers.len(),
            Store::Texts(texts) => texts.ends.len(),
        }
    }

    /// Whether there are no vertices.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The name of `vertex`, or `None` if there is no such vertex. Takes constant time.
    pub fn name(&self, vertex: u32) -> Option<Cow<'_, str>> {
        match &self.0 {
            Store::Texts(texts) => texts.vertices().contains(&vertex).then(|| Cow::Borrowed(texts.get(vertex))),
            _ => self.number(vertex).map(|number| Cow::Owned(number.to_string())),
        }
    }

    /// The vertex called `name`, compared in Unicode NFC and without the spaces around it.
    ///
    /// Takes at most logarithmic time, after a first call that indexes names which are not numbers.
    ///
    /// # Errors
    ///
    /// If no vertex has this name. The error gives the nearest name, which takes a pass over all names to find.
    pub fn vertex(&self, name: &str) -> Result<u32, ReadError> {
        let name = normalize(name.trim());
        self.find(&name).ok_or_else(|| {
            ReadError::new(format!("there is no vertex {}", quote(&name))).with_remedy(self.suggestion(&name))
        })
    }

    /// The place of each vertex among the names in ascending order: as numbers if all are numbers, else as text.
    ///
    /// This is a key for [`Graph::sorted_by_key`](crate::graph::Graph::sorted_by_key). It costs one sort.
    pub fn ranks(&self) -> Vec<u32> {
        let mut ranks: Vec<u32> = (0..self.len() as u32).collect();
        let Store::Texts(texts) = &self.0 else { return ranks };
        let mut ascending = ranks.clone();
        let values: Option<Vec<f64>> = texts
            .vertices()
            .map(|vertex| texts.get(vertex))
            .map(|name| name.parse().ok().filter(|_| is_number(name)))
            .collect();
        ascending.sort_unstable_by(|&left, &right| {
            let by_value = values.as_ref().map_or(Ordering::Equal, |values| {
                // Long integers can round to the same real number.
                let exact = |vertex| texts.get(vertex).parse::<i128>().ok();
                values[left as usize].total_cmp(&values[right as usize]).then_with(|| exact(left).cmp(&exact(right)))
            });
            by_value.then_with(|| texts.get(left).cmp(texts.get(right)))
        });
        for (rank, vertex) in (0..).zip(ascending) {
            ranks[vertex as usize] = rank;
        }
        ranks
    }

    /// The name of `vertex`, if all names are plain whole numbers.
    pub(super) fn number(&self, vertex: u32) -> Option<u64> {
        match &self.0 {
            Store::Consecutive { first, count } => (vertex < *count).then(|| first + u64::from(vertex)),
            Store::Ascending(numbers) => numbers.get(vertex as usize).copied(),
            Store::Texts(_) => None,
        }
    }

    /// Looks up a name that is already normalised.
    pub(super) fn find(&self, name: &str) -> Option<u32> {
        let number = || canonical(name).or_else(|| float_id(name));
        match &self.0 {
            Store::Consecutive { first, count } => {
                u32::try_from(number()?.checked_sub(*first)?).ok().filter(|vertex| vertex < count)
            }
            Store::Ascending(numbers) => numbers.binary_search(&number()?).ok().map(|vertex| vertex as u32),
            Store::Texts(texts) => texts.find(name),
        }
    }

    /// The names in vertex order, unless all are plain whole numbers.
    pub(super) fn texts(&self) -> Option<impl Iterator<Item = &str> + Clone> {
        let Store::Texts(texts) = &self.0 else { return None };
        Some(texts.vertices().map(|vertex| texts.get(vertex)))
    }

    fn suggestion(&self, name: &str) -> String {
        let range = (self.number(0), self.number((self.len() as u32).wrapping_sub(1)));
        let nearest = match (&self.0, range) {
            (Store::Texts(texts), _) => {
                texts.nearest(name).map(|nearest| format!("the nearest name is {}", quote(nearest)))
            }
            (Store::Ascending(numbers), (Some(first), Some(last))) => {
                let nearest =
                    name.parse::<u64>().ok().and_then(|id| numbers.iter().min_by_key(|other| other.abs_diff(id)));
                let nearest = nearest.map_or(String::new(), |nearest| format!("the nearest name is '{nearest}', and "));
                Some(format!("{nearest}the names run from {first} to {last}, with gaps"))
            }
            (_, (Some(first), Some(last))) => Some(format!("the vertices are {first} to {last}")),
            _ => None,
        };
        nearest.unwrap_or_else(|| "the graph has no vertices".to_owned())
    }
}
