//! Which column or attribute holds the weights, and whether they are plainly costs.

use super::{ask, columns};
use crate::read::graph::GraphReader;
use crate::read::graph::chunk::Costs;
use crate::read::problem::{Cause, Doubt, Remark};
use crate::read::{Note, ReadError, Setting};

const COSTS: &str = "length distance dist cost costs duration fare toll km kilometers miles meters metres minutes mins \
    seconds hours travel traveltime 거리 비용 소요 요금";
/// These may as well be strengths or dates.
const MEASURES: &str = "weight len time 시간 가중";
/// Ids, flags, dates, and attributes of a drawing.
const OTHERS: &str = "id osmid key no index idx unnamed directed oneway year date timestamp timeset line x y fontsize \
    penwidth minlen 번호 순번 호선 노선";

/// Whether a word of `name`, such as `km` in `distKm` or `거리` in `역간거리`, is in `list`.
fn has_word(name: &str, list: &str) -> bool {
    let letters = name.chars().take(64).zip(" ".chars().chain(name.chars()));
    let spaced: String = letters
        .flat_map(|(letter, last)| [(letter.is_uppercase() && last.is_lowercase()).then_some(' '), Some(letter)])
        .flatten()
        .collect();
    let mut words = spaced.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| {
        list.split(' ').any(|known| known.eq_ignore_ascii_case(word) || !known.is_ascii() && word.contains(known))
    })
}

pub(in crate::read) fn is_cost(name: &str) -> bool {
    has_word(name, COSTS) && !has_word(name, OTHERS)
}

pub(super) fn is_measure(name: &str) -> bool {
    is_cost(name) || has_word(name, MEASURES) && !has_word(name, OTHERS)
}

#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Choice {
    /// Where the weights are, if anywhere.
    pub column: Option<usize>,
    pub costs: Costs,
    pub note: Option<Note>,
}

/// Chooses among the `numeric` columns of `width`. A choice is a question only if the weights are to be read.
pub(in crate::read) fn choose(
    options: &GraphReader,
    names: &[&str],
    numeric: &[usize],
    width: usize,
) -> Result<Choice, ReadError> {
    if let Some(chosen) = &options.weight_column {
        return Ok(Choice { column: Some(columns::find(chosen, names, width)?), costs: Costs::Chosen, note: None });
    }
    let name = |column: usize| names.get(column).copied().unwrap_or("");
    let those = |holds: &dyn Fn(&str) -> bool| {
        numeric.iter().copied().filter(|&column| holds(name(column))).collect::<Vec<_>>()
    };
    let costs = those(&is_cost);
    let ranks = [
        if options.costs && !options.weighted { costs.clone() } else { Vec::new() },
        those(&|name| name.eq_ignore_ascii_case("weight") || name == "가중치"),
        those(&is_measure),
        those(&|name| !has_word(name, OTHERS)),
    ];
    let best = ranks.into_iter().find(|rank| !rank.is_empty()).unwrap_or_default();
    let is_chosen = best.first().is_some_and(|column| costs.contains(column));
    let costs = if is_chosen {
        Costs::Chosen
    } else if costs.is_empty() {
        Costs::None
    } else {
        Costs::Other
    };
    let setting = |&column: &usize| [Setting::WeightColumn(columns::spell(names, column))];
    match best[..] {
        _ if !options.reads_weights(costs == Costs::Chosen) => {
            Ok(Choice { column: best.first().copied(), costs, note: None })
        }
        [] => Err(numeric.iter().map(setting).fold(Cause::NoWeights.into(), ReadError::or_with)),
        [column] => {
            let is_unusual = !name(column).is_empty() && !name(column).eq_ignore_ascii_case("weight");
            Ok(Choice {
                column: Some(column),
                costs,
                note: is_unusual.then(|| Remark::Weight { name: name(column).into() }.into()),
            })
        }
        _ => Err(ask(Doubt::Weight, best.iter().take(8).map(setting))),
    }
}
