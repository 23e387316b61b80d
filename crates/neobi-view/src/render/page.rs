//! The web page, saved with its scene or served as the playground. `web/scene.js` describes the JSON.

use std::collections::BTreeMap;
use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use neobi_words::{Lang, Message, say};
use serde::Serialize;
use serde_json::{Value, json};

use super::svg::escape;
use crate::cell_image::CellImage;
use crate::colour::Colour;
use crate::timeline::Timeline;
use crate::words::Printable;
use crate::{Scene, Style, Theme};

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../web/", $name))
    };
}

/// In the order in which they need each other. They are joined into one script, without their imports.
const PLAYER: [&str; 5] =
    [asset!("scene.js"), asset!("language.js"), asset!("paint.js"), asset!("player.js"), asset!("saved.js")];
const EDITOR: [&str; 2] = [asset!("draft.js"), asset!("editor.js")];

#[derive(Serialize)]
struct SceneJson<'a> {
    #[serde(flatten)]
    scene: &'a Scene,
    image: Option<CellImageJson<'a>>,
    paces: [f32; 2],
}

#[derive(Serialize)]
struct CellImageJson<'a> {
    columns: usize,
    side: f32,
    shear: f32,
    timelines: &'a [Timeline],
    /// Base64 of zlib of each cell's low byte, and then each one's high byte.
    cells: String,
}

impl<'a> CellImageJson<'a> {
    fn new(image: &'a CellImage) -> Self {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
        let plane = |shift: u8| image.cells.iter().map(|id| (id >> shift) as u8).collect::<Vec<_>>();
        let packed =
            [0, 8].into_iter().try_for_each(|shift| encoder.write_all(&plane(shift))).and_then(|()| encoder.finish());
        let cells = STANDARD.encode(packed.expect("memory takes any write"));
        Self { columns: image.columns, side: image.side, shear: image.shear, timelines: &image.timelines, cells }
    }
}

/// The scene as the page's script takes it.
pub fn data(scene: &Scene) -> impl Serialize {
    let paces = [false, true].map(|by_layer| Scene::seconds_per_stop(scene.stops(by_layer).len()));
    SceneJson { scene, image: scene.image.as_ref().map(CellImageJson::new), paces }
}

/// One of the judge's problems, as the playground offers it.
pub struct Problem {
    /// What the page sends to name it.
    pub id: &'static str,
    /// Its title.
    pub title: Message,
    /// An input to start from.
    pub example: String,
}

/// The page with its editor.
pub fn playground(style: Style, problems: impl IntoIterator<Item = Problem>) -> String {
    let describe = |Problem { id, title, example }| json!({ "id": id, "title": Printable(title), "example": example });
    let problems: Value = problems.into_iter().map(describe).collect();
    assemble("neobi", style, &problems, asset!("editor.html"), &[&PLAYER[..4], &EDITOR].concat())
}

pub(super) fn saved(scene: &Scene, style: Style) -> String {
    assemble(&scene.title.get(style.lang.unwrap_or(Lang::EN)), style, &data(scene), "", &PLAYER)
}

fn assemble(title: &str, style: Style, content: &impl Serialize, editor: &str, scripts: &[&str]) -> String {
    let lang = style.lang.unwrap_or(Lang::EN);
    let words = neobi_words::ids("page").into_iter().map(|id| (id.clone(), Printable(Message::new(id))));
    let palette = |theme| Colour::all().map(|colour| colour.css(theme)).collect::<Vec<_>>();
    let settings = json!({
        "lang": style.lang.map(Lang::code),
        "languages": Lang::all().map(Lang::code).collect::<Vec<_>>(),
        "words": words.collect::<BTreeMap<_, _>>(),
        "theme": style.theme.map(|theme| if theme == Theme::Dark { "dark" } else { "light" }),
        "palettes": { "light": palette(Theme::Light), "dark": palette(Theme::Dark) },
    });
    let lines = scripts.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
    // Only the template is split, so `@@` in a user's text stays text.
    let fill = |(index, part): (usize, &str)| match part {
        _ if index % 2 == 0 => part.to_owned(),
        "title" => escape(title),
        "lang" => lang.code().to_owned(),
        "noscript" => escape(&say!("page-needs-script").get(lang)),
        "connect" => if editor.is_empty() { "'none'" } else { "'self'" }.to_owned(),
        "style" => asset!("style.css").to_owned(),
        "editor" => editor.to_owned(),
        "settings" => script_json(&settings),
        "content" => script_json(content),
        _ => lines.clone().collect::<Vec<_>>().join("\n"),
    };
    asset!("page.html").split("@@").enumerate().map(fill).collect()
}

/// JSON that cannot end the element around it. A `<` occurs only inside strings.
fn script_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are strings").replace('<', "\\u003c")
}
