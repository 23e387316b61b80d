//! A question as JSON, and its answer as JSON or as a scene.

use neobi::Budget;
use neobi_ask::puzzle::{Census, Solution};
use neobi_ask::{Answer, Distance, Error, Query, Summary};
use neobi_view::{Scene, scenes};
use neobi_words::{Lang, Message, say};
use serde::Deserialize;

use crate::graph::GraphRequest;
use crate::grid::GridRequest;
use crate::judge::{JudgeRequest, Judged};
use crate::puzzle::PuzzleRequest;
use crate::reply::Reply;

/// How many notes a picture shows.
const MAX_NOTES: usize = 3;

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    subject: Subject,
    max_depth: Option<Distance>,
    pub theme: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Subject {
    Graph(GraphRequest),
    Grid(GridRequest),
    Puzzle(PuzzleRequest),
    Judge(JudgeRequest),
}

pub struct Answered {
    outcome: Outcome,
    notes: Vec<Message>,
}

pub enum Outcome {
    Search(Query, Answer),
    Solution(Solution),
    Census(Census),
    Judge(Judged),
}

impl Request {
    pub fn parse(body: &[u8]) -> Result<Self, Error> {
        let refuse = |error: serde_json::Error| say!("web-bad-request", reason = error.to_string());
        let request: Self = serde_json::from_slice(body).map_err(refuse)?;
        if request.max_depth.is_some_and(|depth| depth.real() < 0.0) {
            return Err(say!("arguments-expected-number").into());
        }
        Ok(request)
    }

    pub fn ask(&self, budget: &Budget<'_>) -> Result<Answered, Error> {
        let mut notes = Vec::new();
        let search = |query: Query, question| {
            let query = query.within(self.max_depth);
            query.answer(question, budget).map(|answer| Outcome::Search(query, answer))
        };
        let outcome = match &self.subject {
            Subject::Graph(graph) => search(graph.query(&mut notes)?, graph.question),
            Subject::Grid(grid) => search(grid.query(&mut notes)?, grid.question),
            Subject::Puzzle(puzzle) => puzzle.ask(self.max_depth, &mut notes, budget),
            Subject::Judge(judge) => judge.solve(budget).map(Outcome::Judge),
        };
        Ok(Answered { outcome: outcome?, notes })
    }
}

impl Answered {
    pub fn json(&self, lang: Lang) -> Result<Reply, Error> {
        let summary = match &self.outcome {
            Outcome::Search(query, answer) => answer.summary(query),
            Outcome::Solution(solution) => solution.summary(),
            Outcome::Census(census) => census.summary(),
            Outcome::Judge(judged) => Summary::default().key("output", &judged.output),
        };
        let notes: Vec<String> = self.notes.iter().map(|note| note.get(lang)).collect();
        Reply::written_json(|out| summary.write_json(out, &notes, true))
    }

    pub fn scene(self, budget: &Budget<'_>) -> Result<Scene, Error> {
        let scene = match &self.outcome {
            Outcome::Search(query, answer) => scenes::of(query, answer, budget)?,
            Outcome::Solution(solution) => scenes::solution(solution, budget)?,
            Outcome::Census(census) => scenes::census(&census.layers),
            Outcome::Judge(judged) => judged.scene(budget)?,
        };
        Ok(self.notes.into_iter().take(MAX_NOTES).fold(scene, Scene::noted))
    }
}
