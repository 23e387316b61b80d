//! The folder in which a search saves its layers.
//!
//! Invariant: a file gets its final name only when it is whole and synced, a manifest only when all the files that it
//! lists have theirs, and nothing is removed that one of the last two manifests lists. So whenever the process dies,
//! the newest manifest is good. The one before serves if that is damaged later, or another member had not come so far.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::error::{KernelError, Refusal, at};
use super::manifest::{FileEntry, Identity, Manifest, Unreadable};
use super::run::{BlockFile, Run, Storage};
use super::{Disk, DiskNote, Peers};
use crate::Budget;

/// The members of a cluster that was just killed take a moment to notice.
const MEMBER_LOCK_TIMEOUT: Duration = Duration::from_millis(500);

/// One member's share of some layers.
pub(super) struct StoredLayers<const W: usize> {
    pub depths: (u64, u64),
    pub run: Rc<Run<W>>,
}

/// The sizes of the finished layers, and the states that a search needs to go on. The present layer comes last.
pub(super) type Resumed<const W: usize> = (Vec<u64>, Vec<StoredLayers<W>>);

pub(super) struct Checkpoint<'a> {
    folder: &'a Path,
    identity: &'a Identity,
    rank: usize,
    /// The names of the last manifest and of the files that it lists.
    saved: HashSet<String>,
    /// Files that this search began, and that still have their temporary names.
    unsaved: HashSet<String>,
    _lock: File,
}

impl<'a> Checkpoint<'a> {
    /// Locks a folder, unless it is another search's. Gives this member's manifests too.
    pub fn open(
        folder: &'a Path,
        identity: &'a Identity,
        peers: &dyn Peers,
        disk: &Disk<'_>,
    ) -> Result<(Self, Vec<Manifest>), KernelError> {
        super::make_folder(folder).map_err(at(folder))?;
        let rank = peers.rank();
        // Not even a lock file is added to a folder that is refused.
        read_manifests(folder, identity, rank, &Disk::new())?;
        let _lock = lock_folder(folder, rank, if peers.count() > 1 { MEMBER_LOCK_TIMEOUT } else { Duration::ZERO })?;
        let checkpoint = Self { folder, identity, rank, saved: HashSet::new(), unsaved: HashSet::new(), _lock };
        Ok((checkpoint, read_manifests(folder, identity, rank, disk)?))
    }

    /// The deepest position that every member has whole. All else that this member had saved is removed.
    pub fn resume<const W: usize>(
        &mut self,
        mut manifests: Vec<Manifest>,
        peers: &mut dyn Peers,
        budget: &Budget<'_>,
        disk: &Disk<'_>,
    ) -> Result<Option<Resumed<W>>, KernelError> {
        let mut runs = HashMap::new();
        for &listed in manifests.iter().flat_map(|manifest| &manifest.files) {
            if let std::collections::hash_map::Entry::Vacant(place) = runs.entry(listed) {
                place.insert(self.verify::<W>(listed, budget, disk)?.map(Rc::new));
            }
        }
        manifests.retain(|manifest| manifest.files.iter().all(|listed| runs[listed].is_some()));
        let offers = peers.all_gather(&manifests.iter().map(Manifest::depth).collect::<Vec<_>>())?;
        self.check_no_share_is_absent(&offers, peers)?;
        manifests.retain(|manifest| offers.iter().all(|depths| depths.contains(&manifest.depth())));
        manifests.sort_by_key(Manifest::depth);
        self.remove_all_but(&manifests.iter().flat_map(|manifest| self.names(manifest)).collect())?;

        let Some(manifest) = manifests.pop() else { return Ok(None) };
        self.saved = self.names(&manifest);
        let stored = |listed: &FileEntry| Some(StoredLayers { depths: listed.depths, run: runs[listed].clone()? });
        Ok(Some((manifest.layers, manifest.files.iter().filter_map(stored).collect())))
    }

    /// A member without even a damaged manifest may just have the wrong folder. Starting again would delete the others'
    /// files.
    fn check_no_share_is_absent(&self, offers: &[Vec<u64>], peers: &mut dyn Peers) -> Result<(), KernelError> {
        let has_manifest = list(self.folder)?.iter().any(|name| parse_name(name) == Some((self.rank, true)));
        let absent = peers.all_gather(&[u64::from(has_manifest)])?.iter().position(|answer| answer.contains(&0));
        match absent.filter(|_| offers.iter().flatten().any(|&depth| depth > 0)) {
            Some(rank) => Err(Refusal::LacksShare { rank }.of(self.folder)),
            None => Ok(()),
        }
    }

    fn verify<const W: usize>(
        &self,
        listed: FileEntry,
        budget: &Budget<'_>,
        disk: &Disk<'_>,
    ) -> Result<Option<Run<W>>, KernelError> {
        let path = self.folder.join(self.states_name(listed.depths));
        let run = match File::open(&path) {
            Ok(file) => Run::scan(&BlockFile::storage(file, path.clone()), || Ok(budget.limits().check_time()?))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(at(&path)(error)),
        };
        let run = run.filter(|run| (run.keys, run.checksum) == (listed.keys, listed.checksum));
        if run.is_none() {
            disk.note(&DiskNote::DamagedStates { path: format!("{path:?}") });
        }
        Ok(run)
    }

    /// A new file for some layers.
    pub fn begin(&mut self, depths: (u64, u64)) -> Result<Storage, KernelError> {
        let name = self.states_name(depths);
        let path = self.temporary(&name);
        self.unsaved.insert(name);
        let file = File::options().read(true).write(true).create_new(true).open(&path).map_err(at(&path))?;
        Ok(BlockFile::storage(file, path))
    }

    /// Gives up a file that no later manifest will list.
    pub fn forget(&mut self, depths: (u64, u64)) -> Result<(), KernelError> {
        let name = self.states_name(depths);
        let path = self.temporary(&name);
        if self.unsaved.remove(&name) { fs::remove_file(&path).map_err(at(&path)) } else { Ok(()) }
    }

    pub fn save<const W: usize>(&mut self, layers: &[u64], stored: &[StoredLayers<W>]) -> Result<(), KernelError> {
        let listed = |StoredLayers { depths, run }: &StoredLayers<W>| FileEntry {
            depths: *depths,
            keys: run.keys,
            checksum: run.checksum,
        };
        let (identity, files) = (self.identity.clone(), stored.iter().map(listed).collect());
        let manifest = Manifest { identity, rank: self.rank as u64, layers: layers.to_vec(), files };
        let name = self.manifest_name(manifest.depth());
        if self.saved.contains(&name) {
            return Ok(());
        }
        for StoredLayers { depths, run } in stored {
            let name = self.states_name(*depths);
            if self.unsaved.contains(&name) {
                run.sync()?;
                self.commit(&name)?;
            }
        }
        let path = self.temporary(&name);
        self.unsaved.insert(name.clone());
        let write = |mut file: File| file.write_all(&manifest.to_bytes()).and_then(|()| file.sync_all());
        File::create_new(&path).and_then(write).map_err(at(&path))?;
        self.commit(&name)?;

        let names = self.names(&manifest);
        self.remove_all_but(&(&names | &self.saved))?;
        self.saved = names;
        Ok(())
    }

    /// Renames a synced file to its final name, and syncs the folder.
    fn commit(&mut self, name: &str) -> Result<(), KernelError> {
        let path = self.folder.join(name);
        fs::rename(self.temporary(name), &path).map_err(at(&path))?;
        self.unsaved.remove(name);
        // Windows and some network file systems cannot sync a folder. A name lost that way is detected like any other
        // damage.
        drop(File::open(self.folder).and_then(|folder| folder.sync_all()));
        Ok(())
    }

    fn remove_all_but(&self, kept: &HashSet<String>) -> Result<(), KernelError> {
        let mut names = list(self.folder)?;
        names.retain(|name| parse_name(name).is_some_and(|(rank, _)| rank == self.rank) && !kept.contains(name));
        // Manifests go first, so that none outlives its files.
        names.sort_by_key(|name| !name.ends_with(".manifest"));
        names.iter().map(|name| self.folder.join(name)).try_for_each(|path| fs::remove_file(&path).map_err(at(&path)))
    }

    fn names(&self, manifest: &Manifest) -> HashSet<String> {
        let files = manifest.files.iter().map(|listed| self.states_name(listed.depths));
        files.chain([self.manifest_name(manifest.depth())]).collect()
    }

    fn manifest_name(&self, depth: u64) -> String {
        format!("neobi-{}-{depth}.manifest", self.rank)
    }

    fn states_name(&self, (first, last): (u64, u64)) -> String {
        format!("neobi-{}-{first}-{last}.states", self.rank)
    }

    fn temporary(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.tmp"))
    }
}

/// Half a layer is of no use, and may be what filled the disk.
impl Drop for Checkpoint<'_> {
    fn drop(&mut self) {
        self.unsaved.iter().for_each(|name| drop(fs::remove_file(self.temporary(name))));
    }
}

/// The rank in the name of a file of ours, and whether the file is a finished manifest.
fn parse_name(name: &str) -> Option<(usize, bool)> {
    let (stem, kind) = name.strip_prefix("neobi-")?.split_once('.')?;
    let numbers: Vec<usize> = stem.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    match (&numbers[..], kind) {
        (&[rank, _], "manifest") => Some((rank, true)),
        (&[rank, _], "manifest.tmp") | (&[rank, _, _], "states" | "states.tmp") => Some((rank, false)),
        _ => None,
    }
}

fn list(folder: &Path) -> Result<Vec<String>, KernelError> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>).map_err(at(folder))?;
    Ok(entries.iter().filter_map(|entry| entry.file_name().into_string().ok()).collect())
}

/// The intact manifests of the member `rank`. The folder is refused if any member's belongs to another search.
fn read_manifests(
    folder: &Path,
    identity: &Identity,
    rank: usize,
    disk: &Disk<'_>,
) -> Result<Vec<Manifest>, KernelError> {
    let mut manifests = Vec::new();
    for name in list(folder)? {
        let (Some((owner, true)), path) = (parse_name(&name), folder.join(&name)) else { continue };
        let bytes = match fs::read(&path) {
            // A running search has just replaced it.
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            bytes => bytes.map_err(at(&path))?,
        };
        match Manifest::from_bytes(&bytes) {
            Ok(manifest) => match identity.refusal_of(&manifest.identity) {
                Some(refusal) => return Err(refusal.of(folder)),
                None if owner == rank && manifest.rank == rank as u64 => manifests.push(manifest),
                None => {}
            },
            Err(Unreadable::Newer(version)) => return Err(Refusal::Newer { version }.of(folder)),
            Err(Unreadable::Damaged) if owner == rank => {
                disk.note(&DiskNote::DamagedManifest { path: format!("{path:?}") });
            }
            Err(Unreadable::Damaged) => {}
        }
    }
    Ok(manifests)
}

/// Locks a member's part of the folder. The system releases the lock when the process ends, however it does.
fn lock_folder(folder: &Path, rank: usize, timeout: Duration) -> Result<File, KernelError> {
    let (path, since) = (folder.join(format!("neobi-{rank}.lock")), Instant::now());
    let file = File::options().write(true).create(true).truncate(false).open(&path).map_err(at(&path))?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(at(&path)(error)),
            Err(TryLockError::WouldBlock) if since.elapsed() < timeout => std::thread::sleep(timeout / 20),
            Err(TryLockError::WouldBlock) => return Err(Refusal::InUse.of(folder)),
        }
    }
}
