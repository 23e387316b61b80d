//! The web page, saved with its scene or served as the playground. `web/scene.js` describes the JSON.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;
use serde_json::{Value, json};

use super::svg::escape;
use crate::ink::{Ink, Paint};
use crate::raster::Raster;
use crate::{Lang, Scene, Style, Theme};

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../web/", $name))
    };
}

/// In the order in which they need each other. They are joined into one script, without their imports.
const PLAYER: [&str; 5] =
    [asset!("scene.js"), asset!("words.js"), asset!("paint.js"), asset!("player.js"), asset!("saved.js")];
const EDITOR: [&str; 2] = [asset!("draft.js"), asset!("editor.js")];

#[derive(Serialize)]
struct Packed<'a> {
    #[serde(flatten)]
    scene: &'a Scene,
    field: Option<PackedField<'a>>,
    paces: [f32; 2],
}

#[derive(Serialize)]
struct PackedField<'a> {
    columns: usize,
    side: f32,
    shear: f32,
    looks: &'a [Paint],
    /// Base64 of zlib of each cell's low byte, and then each one's high byte.
    cells: String,
}

impl<'a> PackedField<'a> {
    fn new(field: &'a Raster) -> Self {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
        let plane = |shift: u8| field.cells.iter().map(|look| (look >> shift) as u8).collect::<Vec<_>>();
        let packed =
            [0, 8].into_iter().try_for_each(|shift| encoder.write_all(&plane(shift))).and_then(|()| encoder.finish());
        let cells = STANDARD.encode(packed.expect("memory takes any write"));
        Self { columns: field.columns, side: field.side, shear: field.shear, looks: &field.looks, cells }
    }
}

/// The scene as the page's script takes it.
pub fn data(scene: &Scene) -> impl Serialize {
    let paces = [false, true].map(|by_layer| Scene::pace(scene.stops(by_layer).len()));
    Packed { scene, field: scene.field.as_ref().map(PackedField::new), paces }
}

/// The page with its editor. `problems` are the judge's, each with an `id` and a `name`.
pub fn playground(style: Style, problems: &Value) -> String {
    let scripts = [&PLAYER[..4], &EDITOR].concat();
    assemble("neobi", style, problems, asset!("editor.html"), &scripts)
}

pub(super) fn saved(scene: &Scene, style: Style) -> String {
    assemble(scene.title.get(style.lang.unwrap_or(Lang::En)), style, &data(scene), "", &PLAYER)
}

fn assemble(title: &str, style: Style, content: &impl Serialize, editor: &str, scripts: &[&str]) -> String {
    let palette = |theme| Ink::all().map(|ink| ink.css(theme)).collect::<Vec<_>>();
    let settings = json!({
        "lang": style.lang.map(|lang| if lang == Lang::Ko { "ko" } else { "en" }),
        "theme": style.theme.map(|theme| if theme == Theme::Dark { "dark" } else { "light" }),
        "palettes": { "light": palette(Theme::Light), "dark": palette(Theme::Dark) },
    });
    let lines = scripts.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
    // Nothing that a user wrote is searched for slots.
    let fill = |(index, part): (usize, &str)| match part {
        _ if index % 2 == 0 => part.to_owned(),
        "title" => escape(title),
        "connect" => if editor.is_empty() { "'none'" } else { "'self'" }.to_owned(),
        "style" => asset!("style.css").to_owned(),
        "editor" => editor.to_owned(),
        "settings" => inert(&settings),
        "content" => inert(content),
        _ => lines.clone().collect::<Vec<_>>().join("\n"),
    };
    asset!("page.html").split("@@").enumerate().map(fill).collect()
}

/// JSON that cannot end the element around it. A `<` occurs only inside strings.
fn inert(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are strings").replace('<', "\\u003c")
}
