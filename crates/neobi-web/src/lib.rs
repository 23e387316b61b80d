//! The playground's page and its one request handler. This crate is internal to neobi.
//!
//! It answers from memory alone: it opens no file or socket, and starts no program. The modules in `page/` are the other
//! side.
//!
//! | Path | Body | Reply |
//! |---|---|---|
//! | `/answer` | A question as JSON | The JSON that the command prints for it |
//! | `/scene.json`, `.png`, `.svg`, `.gif`, `.html` | The same | Its picture |
//! | `/contents` | The same | The cells of its grid, or the names in its graph |
//! | `/text` | A file | Its text |
//! | `/lesson` | A problem's id | Its statement, samples and hint |
//!
//! `?lang=CODE` sets the language of the reply. A refusal is JSON, with a `message` and a reader's `choices`.

mod draft;
mod files;
mod graph;
mod grid;
mod judge;
mod left_out;
mod lesson;
pub mod parts;
mod refusal;
mod reply;
mod request;
mod source;

use neobi::Budget;
use neobi::read::Input;
use neobi_ask::{Choice, Error};
use neobi_view::{Format, Scene, Style};
use neobi_words::{Lang, say};

pub use files::{File, files};
use parts::{PROBLEMS, SEARCHES};
pub use reply::Reply;
use request::Request;

/// The most bytes that a file may hold, after unzipping too.
pub const MAX_FILE: usize = 4 << 20;
/// The most bytes that a request may hold. A file grows as it is written in JSON.
pub const MAX_BODY: usize = 2 * MAX_FILE;

/// The language that the query of an address asks for.
pub fn lang_of(query: &str) -> Option<Lang> {
    query.split('&').find_map(|pair| pair.strip_prefix("lang=")?.parse().ok())
}

/// Answers a `POST`. `budget` covers all of its searches.
pub fn handle(path: &str, body: &[u8], lang: Lang, budget: &Budget<'_>) -> Reply {
    handle_with::<{ parts::ALL }>(path, body, lang, budget)
}

/// As [`handle`], but it refuses what needs other [`parts`] than these.
pub fn handle_with<const PARTS: u8>(path: &str, body: &[u8], lang: Lang, budget: &Budget<'_>) -> Reply {
    let parse = Request::<PARTS>::parse;
    let reply = || match (path, path.strip_prefix("/scene.")) {
        ("/answer", _) => parse(body)?.ask(budget)?.json(lang),
        ("/contents", _) => parse(body)?.contents(),
        ("/text", _) if PARTS & SEARCHES != 0 => Ok(Reply::text(200, input(body).text()?.as_str())),
        ("/lesson", _) if PARTS & PROBLEMS != 0 => Reply::json(&lesson::of(&String::from_utf8_lossy(body), lang)?),
        (_, Some("json")) => parse(body)?.ask(budget)?.scene_json(budget),
        (_, Some(format)) => {
            let (format, request) = (Format::named(format)?, parse(body)?);
            let style = Style { theme: choose(request.theme.as_deref())?, lang: Some(lang) };
            let scene = request.tick.into_iter().fold(request.ask(budget)?.noted_scene(budget)?, Scene::at_tick);
            Ok(Reply::picture(format, scene.render(format, style)))
        }
        _ => Ok(Reply::text(404, &say!("web-not-found").get(lang))),
    };
    reply().unwrap_or_else(|error| refusal::reply(&error, lang))
}

/// It has no name, so an error's place is its line alone.
fn input(bytes: &[u8]) -> Input<'_> {
    Input::from_bytes("", bytes).max_bytes(MAX_FILE as u64)
}

fn choose<T: Choice>(name: Option<&str>) -> Result<Option<T>, Error> {
    Ok(name.map(T::named).transpose()?)
}
