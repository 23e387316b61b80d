//! Which column or attribute holds the weights, and whether they are plainly costs.

use super::*;

const COSTS: &str = "length distance dist cost costs duration fare toll km kilometers miles meters metres minutes mins \
    seconds hours travel traveltime 거리 비용 소요 요금";
/// These may as well be strengths or dates.
const MEASURES: &str = "weight len time 시간 가중";
/// Ids, flags, dates, and attributes of a drawing.
const OTHERS: &str = "id osmid key no index idx unnamed directed oneway year date timestamp timeset line x y fontsize \
    penwidth minlen 번호 순번 호선 노선";

/// Whether a word of `name`, such as `km` in `distKm` or `거리` in `역간거리`, is in `list`.
fn has_word(name: &str, list: &str) -> bool {
    let mut spaced = String::new();
    for letter in name.chars().take(64) {
        spaced.extend((letter.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
        spaced.push(letter);
    }
    let is_known =
        |word: &str, known: &str| known.eq_ignore_ascii_case(word) || !known.is_ascii() && word.contains(known);
    spaced.split(|letter: char| !letter.is_alphabetic()).any(|word| list.split(' ').any(|known| is_known(word, known)))
}

pub fn is_cost(name: &str) -> bool {
    has_word(name, COSTS) && !has_word(name, OTHERS)
}

pub fn is_measure(name: &str) -> bool {
    is_cost(name) || has_word(name, MEASURES) && !has_word(name, OTHERS)
}

#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// Where the weights are, if anywhere.
    pub column: Option<usize>,
    pub costs: Costs,
    pub note: Option<Note>,
}

/// Chooses among the `numeric` columns of `width`. A choice is a question only if the weights are to be read.
pub fn choose(options: &GraphReader, names: &[&str], numeric: &[usize], width: usize) -> Result<Choice> {
    if let Some(chosen) = &options.weight_column {
        return Ok(Choice { column: Some(columns::find(chosen, names, width)?), costs: Costs::Chosen, note: None });
    }
    let name = |column: usize| names.get(column).copied().unwrap_or("");
    let those = |holds: fn(&str) -> bool| Vec::from_iter(numeric.iter().copied().filter(|&column| holds(name(column))));
    let is_weight = |name: &str| is_any(name, &["weight", "가중치"]);
    let ranks = [is_cost, is_weight, is_measure, |name: &str| !has_word(name, OTHERS)];
    let mut ranks = ranks.into_iter().skip(usize::from(options.weighted || !options.costs)).map(those);
    let best = ranks.find(|rank| !rank.is_empty()).unwrap_or_default();
    let costs = match best.first() {
        Some(&column) if is_cost(name(column)) && those(is_weight).is_empty() => Costs::Chosen,
        Some(&column) if is_cost(name(column)) => Costs::ChosenOverWeight,
        _ if those(is_cost).is_empty() => Costs::None,
        _ => Costs::Other,
    };
    let (column, mut note) = (best.first().copied(), None);
    if options.reads_weights(costs.are_chosen()) {
        let setting = |&column: &usize| Setting::WeightColumn(columns::spell(names, column));
        ensure!(best.len() < 2, Doubt::Weight.ask(best.iter().take(8).map(setting)));
        let name = name(column.ok_or_else(|| ReadError::from(Cause::NoWeights).or_any(numeric.iter().map(setting)))?);
        note = (!is_any(name, &["", "weight"])).then(|| Remark::Weight { name: name.into() }.into());
    }
    Ok(Choice { column, costs, note })
}
