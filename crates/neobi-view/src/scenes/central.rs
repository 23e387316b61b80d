//! The network with each vertex as large as it is central, or for a large one the highest scores as bars.

use neobi_ask::question::Central;
use neobi_ask::{Choice, Distance, Query, Subject};
use neobi_words::{Message, say};

use super::Names;
use super::bars::{self, Bar};
use super::network::{self, Look, Network};
use crate::colour::Colour;
use crate::legend::{LegendEntry, Swatch};
use crate::mark::tip;
use crate::scene::Step;
use crate::timeline::Timeline;
use crate::words::{StateKind, short_name};
use crate::{Scene, layout};

/// How many of the highest are pointed out, if no number was asked for.
const LEADERS: usize = 5;
const MAX_LEADERS: usize = 40;
const BARS: usize = 20;

/// The scores in `central`, which answers `query`.
pub fn central(query: &Query, central: &Central, names: Names<'_>, budget: &neobi::Budget<'_>) -> super::Drawn {
    let Subject::Graph(whole) = &query.subject else { unreachable!("only a graph has centralities") };
    let score = |vertex: u32| central.scores[vertex as usize];
    let mut ranking: Vec<u32> = (0..central.scores.len() as u32).filter(|&vertex| !whole.avoids(vertex)).collect();
    let present = ranking.clone();
    ranking.sort_by(|&a, &b| score(b).total_cmp(&score(a)));

    let title = say!("view-central-title", by = central.by.name(), metric = query.metric.name());
    let is_large = ranking.len() > layout::MAX_VERTICES;
    let asked = Some(central.ranked.len()).filter(|&asked| asked < ranking.len());
    let leaders =
        &ranking[..asked.unwrap_or(if is_large { BARS } else { LEADERS }).min(MAX_LEADERS).min(ranking.len())];
    let name = |vertex| short_name(&names(vertex));
    let with_score = |&vertex: &u32| Message::verbatim(format_args!("{} ({})", name(vertex), rounded(score(vertex))));
    let vertices = StateKind::Vertex.count(ranking.len() as u64);
    let answer = match Message::join(ranking.iter().take(3).map(with_score), ", ") {
        _ if ranking.is_empty() => say!("view-central-nothing"),
        highest => say!("view-central-answer", vertices, highest),
    };
    let steps = (1_usize..).zip(leaders).map(|(rank, &vertex)| {
        Step::new(say!("view-central-rank", rank, name = name(vertex), score = rounded(score(vertex))))
    });
    let (low, high) =
        (ranking.last().map_or(0.0, |&last| score(last)), ranking.first().map_or(0.0, |&first| score(first)));

    if is_large {
        let share = |vertex| (score(vertex) / high * 1e9) as u64;
        let rows: Vec<Bar> =
            leaders.iter().map(|&vertex| Bar { label: name(vertex), value: share(vertex), stop: None }).collect();
        let headings = [say!("view-column-vertex"), say!("view-column-score")];
        let mut scene = bars::chart_with(title, answer, headings, &rows, &|row| rounded(score(leaders[row])));
        scene.steps.extend(steps);
        return Ok(scene.noted(say!("view-scores-as-bars", low = rounded(low))).ended());
    }

    let part = neobi::Search::new(&whole.view, present).budget(budget).around()?;
    let own = |vertex: &u32| part.vertices().binary_search(vertex).expect("every source is reached") as u32;
    let look = |&vertex: &u32| {
        let tick = leaders.iter().position(|&leader| leader == vertex).map(|rank| rank as u32 + 1);
        let fill = Timeline::from(Colour::shade(score(vertex) - low, high - low));
        Look {
            value: score(vertex),
            fill: tick.into_iter().fold(fill, |fill, tick| fill.then(tick, Colour::PATH)),
            tip: tip(&names(vertex), [(0, say!("view-score", score = rounded(score(vertex))))]),
            ..Look::default()
        }
    };
    let (looks, ranked) = (Vec::from_iter(part.vertices().iter().map(look)), Vec::from_iter(ranking.iter().map(own)));
    let mut scene = Scene::new(title, answer, network::SIZE);
    scene.add_note(say!("view-central-sizes"));
    let names = &|vertex: u32| names(part.vertices()[vertex as usize]);
    Network { graph: part.graph(), looks: &looks, names, ranking: &ranked, wanted: leaders.len() }.draw(
        &mut scene,
        &[],
        &[],
    );
    scene.steps.push(Step::new(say!("view-central-sizes")));
    scene.steps.extend(steps);
    scene.legend.push(LegendEntry::shades(say!("view-legend-scores", low = rounded(low), high = rounded(high))));
    scene.legend.push(LegendEntry::new(Swatch::Disc, Colour::PATH, say!("view-legend-leaders", count = leaders.len())));
    Ok(scene.ended())
}

fn rounded(score: f64) -> String {
    Distance::rounded(score, 4).to_string()
}
