//! The web page, saved with its scene or served as the playground. `web/scene.js` describes the JSON.

use std::collections::BTreeMap;
use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use neobi_words::{Lang, Message, say};
use serde::Serialize;
use serde_json::json;

use super::svg::escape;
use crate::cell_image::CellImage;
use crate::colour::Colour;
use crate::mark::Tip;
use crate::timeline::Timeline;
use crate::words::Printable;
use crate::{Scene, Style, Theme};

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../web/", $name))
    };
}

macro_rules! named_assets {
    ($($name:literal),*) => {
        &[$(($name, asset!($name))),*]
    };
}

/// The name and text of each of the player's modules. Each comes after those that it imports.
pub const MODULES: &[(&str, &str)] = named_assets![
    "dom.js",
    "scene.js",
    "language.js",
    "board.js",
    "camera.js",
    "paint.js",
    "rulers.js",
    "tips.js",
    "gestures.js",
    "picture.js",
    "keys.js",
    "text.js",
    "player.js"
];

const SAVED_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; \
                            base-uri 'none'; form-action 'none'";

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
    pitch: f32,
    timelines: &'a [Timeline],
    tips: &'a [Tip],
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
        let &CellImage { columns, side, shear, pitch, .. } = image;
        Self { columns, side, shear, pitch, timelines: &image.timelines, tips: &image.tips, cells }
    }
}

/// The scene as the page's script takes it.
pub fn data(scene: &Scene) -> impl Serialize {
    let paces = [false, true].map(|by_layer| Scene::seconds_per_stop(scene.stops(by_layer).len()));
    SceneJson { scene, image: scene.image.as_ref().map(CellImageJson::new), paces }
}

/// What a page has besides the player.
#[derive(Default)]
pub struct Extras<'a> {
    /// Its content security policy.
    pub policy: &'a str,
    /// Markup for the end of the head.
    pub head: &'a str,
    /// Markup that goes before the player.
    pub body: &'a str,
    /// The element of the script that starts it.
    pub script: &'a str,
    /// The catalogues whose words it carries, besides the player's. Their messages take no values.
    pub catalogues: &'a [&'a str],
}

/// One file: the modules are joined into one script, without their imports.
pub(super) fn saved(scene: &Scene, style: Style) -> String {
    let modules = MODULES.iter().map(|module| module.1).chain([asset!("saved.js")]);
    let lines: Vec<_> = modules.flat_map(str::lines).filter(|line| !line.starts_with("import ")).collect();
    let script = format!("<script type=\"module\">\n{}\n</script>", lines.join("\n"));
    let extras = Extras { policy: SAVED_POLICY, script: &script, ..Extras::default() };
    assemble(&scene.title.get(style.lang.unwrap_or(Lang::EN)), style, &data(scene), &extras)
}

/// The player's markup, with `content` as JSON in the element of that id.
pub fn assemble(title: &str, style: Style, content: &impl Serialize, extras: &Extras<'_>) -> String {
    let lang = style.lang.unwrap_or(Lang::EN);
    let ids = ["page"].iter().chain(extras.catalogues).flat_map(|catalogue| neobi_words::ids(catalogue));
    let words = ids.map(|id| (id.clone(), Printable(Message::new(id))));
    let palette = |theme| Colour::all().map(|colour| colour.css(theme)).collect::<Vec<_>>();
    let settings = json!({
        "lang": style.lang.map(Lang::code),
        "languages": Lang::all().map(Lang::code).collect::<Vec<_>>(),
        "words": words.collect::<BTreeMap<_, _>>(),
        "theme": style.theme.map(|theme| if theme == Theme::Dark { "dark" } else { "light" }),
        "palettes": { "light": palette(Theme::Light), "dark": palette(Theme::Dark) },
    });
    // Only the template is split, so `@@` in a user's text stays text.
    let fill = |(index, part): (usize, &str)| match part {
        _ if index % 2 == 0 => part.to_owned(),
        "title" => escape(title),
        "lang" => lang.code().to_owned(),
        "noscript" => escape(&say!("page-needs-script").get(lang)),
        "policy" => extras.policy.to_owned(),
        "style" => asset!("style.css").to_owned(),
        "head" => extras.head.to_owned(),
        "body" => extras.body.to_owned(),
        "settings" => script_json(&settings),
        "content" => script_json(content),
        _ => extras.script.to_owned(),
    };
    asset!("page.html").split("@@").enumerate().map(fill).collect()
}

/// JSON that cannot end the element around it. A `<` occurs only inside strings.
fn script_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are strings").replace('<', "\\u003c")
}
