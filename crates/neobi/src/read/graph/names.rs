//! What a file calls its vertices.

use std::cmp::Ordering;
use std::hash::BuildHasher;
use std::sync::OnceLock;

use hashbrown::HashTable;
use unicode_normalization::UnicodeNormalization;

use super::*;

/// Longer names are compared for a suggestion by this many characters only.
const MAX_COMPARED_CHARACTERS: usize = 64;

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
pub struct Names {
    store: Store,
    /// The ids of vertices that are named by their labels, or the reverse. `None` stands for several vertices.
    pub(crate) aliases: HashMap<String, Option<u32>>,
}

#[derive(Clone, Debug)]
enum Store {
    Consecutive { first: u64, count: u32 },
    Ascending(Vec<u64>),
    Texts(Texts),
}

/// Distinct names, end to end.
#[derive(Clone, Debug, Default)]
struct Texts {
    joined: String,
    ends: Vec<usize>,
    hasher: RandomState,
    index: OnceLock<HashTable<u32>>,
}

impl Texts {
    fn get(&self, vertex: u32) -> &str {
        let start = vertex.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.joined[start..self.ends[vertex as usize]]
    }

    fn all(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.ends.len() as u32).map(|vertex| self.get(vertex))
    }

    fn find(&self, name: &str) -> Option<u32> {
        let hash_of = |&vertex: &u32| self.hasher.hash_one(self.get(vertex));
        let index = self.index.get_or_init(|| {
            let mut index = HashTable::with_capacity(self.ends.len());
            (0..self.ends.len() as u32).for_each(|vertex| _ = index.insert_unique(hash_of(&vertex), vertex, hash_of));
            index
        });
        index.find(self.hasher.hash_one(name), |&vertex| self.get(vertex) == name).copied()
    }

    /// The name that the fewest edits turn into `name`, ignoring case.
    fn nearest(&self, name: &str) -> Option<&str> {
        // Decomposed, so that a wrong accent or one wrong letter of a Korean syllable is one edit.
        let fold =
            |text: &str| text.nfd().flat_map(char::to_lowercase).take(MAX_COMPARED_CHARACTERS).collect::<String>();
        let wanted = fold(name);
        self.all().min_by_key(|other| strsim::osa_distance(&wanted, &fold(other)))
    }
}

impl Names {
    pub(crate) fn consecutive(first: u64, count: u32) -> Self {
        Self::of(Store::Consecutive { first, count })
    }

    pub(crate) fn from_ascending(numbers: Vec<u64>) -> Self {
        match (&numbers[..], numbers.len() as u32) {
            (&[first, .., last], count) if last - first == u64::from(count) - 1 => Self::consecutive(first, count),
            _ => Self::of(Store::Ascending(numbers)),
        }
    }

    pub(crate) fn from_texts(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut texts = Texts::default();
        for name in names {
            texts.joined.push_str(name.as_ref());
            texts.ends.push(texts.joined.len());
        }
        Self::of(Store::Texts(texts))
    }

    fn of(store: Store) -> Self {
        Self { store, aliases: HashMap::default() }
    }

    /// Declares the vertex of each id. With `renames`, the labels become the names if no two vertices would share one.
    /// Either can then be looked up. Gives a label that is shared.
    pub(super) fn label(&mut self, labels: &[(String, String)], renames: bool) -> Option<String> {
        let mut ids: IndexSet<Cow<'_, str>> = (0..).map_while(|vertex| self.name(vertex)).collect();
        let mut vertex_of = |id| self.find(id).map_or_else(|| ids.insert_full(id.into()).0, |vertex| vertex as usize);
        let labels: HashMap<usize, &str> = labels.iter().map(|(id, label)| (vertex_of(id), &**label)).collect();
        let label_of = |vertex| labels.get(&vertex).copied().filter(|label| !label.is_empty()).unwrap_or(&ids[vertex]);
        let mut vertices = HashMap::default();
        for vertex in 0..ids.len() {
            vertices.entry(label_of(vertex).to_owned()).and_modify(|only| *only = None).or_insert(Some(vertex as u32));
        }
        let shared = (0..ids.len()).map(label_of).find(|&label| vertices[label].is_none()).map(str::to_owned);
        let renames = renames && shared.is_none();
        let names = || (0..ids.len()).map(|vertex| if renames { label_of(vertex) } else { &ids[vertex] });
        let aliases = if renames { ids.iter().map(Cow::to_string).zip((0..).map(Some)).collect() } else { vertices };
        let is_unchanged = (0..).zip(names()).all(|(vertex, name)| self.name(vertex).as_deref() == Some(name));
        *self = Self { aliases, ..if is_unchanged { self.clone() } else { Self::from_texts(names()) } };
        shared
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        match &self.store {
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
        match &self.store {
            Store::Texts(texts) => ((vertex as usize) < self.len()).then(|| Cow::Borrowed(texts.get(vertex))),
            _ => self.number(vertex).map(|number| Cow::Owned(number.to_string())),
        }
    }

    /// The vertex called `name`, compared in Unicode NFC and without the spaces around it. Where a file gives both ids
    /// and labels, either will do.
    ///
    /// Takes at most logarithmic time, after a first call that indexes names which are not numbers.
    ///
    /// # Errors
    /// If no vertex has this name. The error gives the nearest name, which takes a pass over all names to find.
    pub fn vertex(&self, name: &str) -> Result<u32> {
        let name = normalize(name.trim());
        self.find(&name).ok_or_else(|| self.unknown(&name).into())
    }

    /// The place of each vertex among the names in ascending order: as numbers if all are numbers, else as text.
    ///
    /// This is a key for [`Graph::sorted_by_key`](crate::graph::Graph::sorted_by_key). It costs one sort.
    pub fn ranks(&self) -> Vec<u32> {
        let mut ranks: Vec<u32> = (0..self.len() as u32).collect();
        let Store::Texts(texts) = &self.store else { return ranks };
        let (mut ascending, are_numbers) = (ranks.clone(), texts.all().all(is_number));
        let values: Vec<f64> = texts.all().map_while(|name| name.parse().ok().filter(|_| are_numbers)).collect();
        // Long integers can round to the same real number.
        let key = |vertex| (texts.get(vertex).parse::<i128>().ok().filter(|_| are_numbers), texts.get(vertex));
        ascending.sort_unstable_by(|&left, &right| {
            let by_value = values.get(left as usize).map(|value| value.total_cmp(&values[right as usize]));
            by_value.unwrap_or(Ordering::Equal).then_with(|| key(left).cmp(&key(right)))
        });
        (0..).zip(ascending).for_each(|(rank, vertex)| ranks[vertex as usize] = rank);
        ranks
    }

    /// The name of `vertex`, if all names are plain whole numbers.
    pub(crate) fn number(&self, vertex: u32) -> Option<u64> {
        match &self.store {
            Store::Consecutive { first, count } => (vertex < *count).then(|| first + u64::from(vertex)),
            Store::Ascending(numbers) => numbers.get(vertex as usize).copied(),
            Store::Texts(_) => None,
        }
    }

    /// Looks up a name that is already normalised.
    pub(crate) fn find(&self, name: &str) -> Option<u32> {
        let named = match &self.store {
            Store::Consecutive { first, .. } => whole_id(name).and_then(|id| id.checked_sub(*first)?.try_into().ok()),
            Store::Ascending(numbers) => whole_id(name).and_then(|id| Some(numbers.binary_search(&id).ok()? as u32)),
            Store::Texts(texts) => texts.find(name),
        };
        named.filter(|&vertex| (vertex as usize) < self.len()).or_else(|| *self.aliases.get(name)?)
    }

    /// The names in vertex order, unless all are plain whole numbers.
    pub(crate) fn texts(&self) -> Option<impl Iterator<Item = &str> + Clone> {
        if let Store::Texts(texts) = &self.store { Some(texts.all()) } else { None }
    }

    fn unknown(&self, text: &str) -> Cause {
        let nearest = match &self.store {
            Store::Texts(texts) => texts.nearest(text).map(str::to_owned),
            Store::Ascending(numbers) if let Some(id) = whole_id(text) => {
                numbers.iter().min_by_key(|other| other.abs_diff(id)).map(u64::to_string)
            }
            _ => None,
        };
        let (name, last) = (text.into(), self.number((self.len() as u32).wrapping_sub(1)));
        match (nearest, self.number(0).zip(last)) {
            _ if self.aliases.contains_key(text) => Cause::SharedLabel { name },
            (Some(nearest), _) => Cause::NoSuchName { name, nearest: (&nearest).into() },
            (None, Some((first, last))) => Cause::NoSuchNumber { name, first, last },
            (None, None) => Cause::EmptyGraph,
        }
    }
}
