//! A question as JSON, and its answer as JSON or as a scene.

use neobi::Budget;
use neobi_ask::{Answer, Distance, Error, Part, Query, Summary, Topic};
use neobi_view::{Printable, Scene, page, scenes};
use neobi_words::{Lang, Message, say};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::draft;
use crate::graph::GraphRequest;
use crate::grid::GridRequest;
use crate::judge::{JudgeRequest, Judged};
use crate::parts::{PROBLEMS, SEARCHES};
use crate::reply::Reply;

/// How many notes a picture shows, and how many the page lists.
const MAX_DRAWN_NOTES: usize = 3;
const MAX_LISTED_NOTES: usize = 20;

#[derive(Deserialize)]
pub struct Request<const PARTS: u8> {
    #[serde(flatten)]
    subject: Subject,
    max_depth: Option<Distance>,
    pub theme: Option<String>,
    /// The step that a still shows, in place of the answer.
    pub tick: Option<u32>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Subject {
    Graph(GraphRequest),
    Grid(GridRequest),
    Judge(JudgeRequest),
}

pub struct Answered<const PARTS: u8> {
    outcome: Outcome,
    notes: Vec<Message>,
}

enum Outcome {
    Search(Query, Box<Answer>),
    Judge(Judged),
}

impl<const PARTS: u8> Request<PARTS> {
    pub fn parse(body: &[u8]) -> Result<Self, Error> {
        let refuse = |error: serde_json::Error| say!("web-bad-request", reason = error.to_string());
        let request: Self = serde_json::from_slice(body).map_err(refuse)?;
        if request.max_depth.is_some_and(|depth| depth.real() < 0.0) {
            return Err(Error::Refused(Topic::Value(Part::MaxDepth), say!("arguments-expected-number")));
        }
        Ok(request)
    }

    /// What the page needs to edit the question: a grid's cells, or the names of a graph's vertices.
    pub fn contents(&self) -> Result<Reply, Error> {
        Reply::json(&match &self.subject {
            Subject::Grid(grid) if PARTS & SEARCHES != 0 => json!({ "draft": draft::of(grid)? }),
            Subject::Graph(graph) if PARTS & SEARCHES != 0 => json!({ "names": graph.names()? }),
            _ => json!({}),
        })
    }

    pub fn ask(&self, budget: &Budget<'_>) -> Result<Answered<PARTS>, Error> {
        let mut notes = Vec::new();
        let search = |query: Query, question| {
            let query = query.within(self.max_depth);
            query.answer(question, budget).map(|answer| Outcome::Search(query, Box::new(answer)))
        };
        let outcome = match &self.subject {
            Subject::Graph(graph) if PARTS & SEARCHES != 0 => search(graph.query(&mut notes)?, graph.question),
            Subject::Grid(grid) if PARTS & SEARCHES != 0 => search(grid.query(&mut notes)?, grid.question),
            Subject::Judge(judge) if PARTS & PROBLEMS != 0 => judge.solve::<PARTS>(budget).map(Outcome::Judge),
            _ => Err(not_held()),
        };
        Ok(Answered { outcome: outcome?, notes })
    }
}

impl<const PARTS: u8> Answered<PARTS> {
    pub fn json(&self, lang: Lang) -> Result<Reply, Error> {
        let summary = match &self.outcome {
            Outcome::Search(query, answer) if PARTS & SEARCHES != 0 => answer.summary(query),
            Outcome::Judge(judged) if PARTS & PROBLEMS != 0 => Summary::default().key("output", &judged.output),
            _ => return Err(not_held()),
        };
        let notes: Vec<String> = self.notes.iter().map(|note| note.get(lang)).collect();
        Reply::written_json(|out| summary.write_json(out, &notes, true))
    }

    /// The scene for a picture file, which has the first notes.
    pub fn noted_scene(self, budget: &Budget<'_>) -> Result<Scene, Error> {
        let scene = self.scene(budget)?;
        Ok(self.notes.into_iter().take(MAX_DRAWN_NOTES).fold(scene, Scene::noted))
    }

    /// The scene for the player, and the notes for the page to list beside the input.
    pub fn scene_json(self, budget: &Budget<'_>) -> Result<Reply, Error> {
        #[derive(Serialize)]
        struct Json<S> {
            #[serde(flatten)]
            scene: S,
            reader_notes: Vec<Printable>,
        }
        let scene = self.scene(budget)?;
        let reader_notes = self.notes.into_iter().take(MAX_LISTED_NOTES).map(Printable).collect();
        Reply::json(&Json { scene: page::data(&scene), reader_notes })
    }

    fn scene(&self, budget: &Budget<'_>) -> Result<Scene, Error> {
        Ok(match &self.outcome {
            Outcome::Search(query, answer) if PARTS & SEARCHES != 0 => scenes::of(query, answer, budget)?,
            Outcome::Judge(judged) if PARTS & PROBLEMS != 0 => judged.scene(budget)?,
            _ => return Err(not_held()),
        })
    }
}

fn not_held() -> Error {
    say!("web-not-found").into()
}
