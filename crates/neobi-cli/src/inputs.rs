//! The files that a command has read, which no output may replace.

use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A ROS map's YAML is a few lines long.
const MAX_MAP_BYTES: u64 = 64 << 10;

/// Files are compared by identity, since standard input has no name and a file may have several.
#[derive(Default)]
pub struct Inputs {
    handles: Vec<Handle>,
    paths: Vec<PathBuf>,
}

impl Inputs {
    /// `None` is standard input.
    pub fn add(&mut self, file: Option<&Path>) {
        self.handles.extend(file.map_or_else(|| Handle::stdin().ok(), handle));
        self.paths.extend(file.map(Path::to_owned));
    }

    pub fn contains(&self, path: &Path) -> bool {
        handle(path).is_some_and(|file| self.handles.contains(&file) || self.images().any(|image| image == file))
    }

    /// The images that ROS maps name, which their reader opens by itself: as given, or beside the map.
    fn images(&self) -> impl Iterator<Item = Handle> {
        let is_small = |map: &&PathBuf| map.metadata().is_ok_and(|map| map.is_file() && map.len() <= MAX_MAP_BYTES);
        self.paths.iter().filter(is_small).flat_map(|map| {
            let text = fs::read(map).unwrap_or_default();
            let places = image_of(&String::from_utf8_lossy(&text)).map(|image| {
                [image, image.rsplit(['/', '\\']).next().unwrap_or(image)].map(|at| map.with_file_name(at))
            });
            places.into_iter().flatten().filter_map(|place| handle(&place))
        })
    }
}

fn image_of(yaml: &str) -> Option<&str> {
    let value = yaml.lines().find_map(|line| line.trim_start_matches('\u{FEFF}').trim().strip_prefix("image:"))?;
    Some(value.split(" #").next()?.trim().trim_matches(['"', '\'']))
}

/// Opening a named pipe again would wait for a writer.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
