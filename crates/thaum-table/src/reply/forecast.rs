//! The answer of `forecast` and `simulate`.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use thaum_odds::future::{Series, Watch};

/// What a plan does to each watched number.
#[derive(Clone, Debug)]
pub struct ForecastReport {
    pub watches: Vec<Watch>,
    pub repeat: u32,
    /// What a step is: `line` or `repeat`.
    pub step: &'static str,
    /// A simulation's.
    pub seed: Option<u64>,
    /// What was refused when the plan was tried once, as sentences.
    pub refused: Vec<String>,
    /// For each watch, under the present rules.
    pub series: Vec<Series>,
    /// The same under the other rules.
    pub against: Option<Vec<Series>>,
}

/// A value of `watch`, as a key and a label.
pub fn value_text(watch: &Watch, value: f64) -> String {
    if watch.is_truth() { (value > 0.0).to_string() } else { value.to_string() }
}

impl ForecastReport {
    /// Each watch, with its series under each set of rules.
    pub fn compared(&self) -> impl Iterator<Item = (&Watch, Vec<(&'static str, &Series)>)> {
        self.watches.iter().zip(&self.series).enumerate().map(|(place, (watch, present))| {
            let other = self.against.as_ref().map(|against| ("other rules", &against[place]));
            (watch, [("present rules", present)].into_iter().chain(other).collect())
        })
    }

    /// What a reader could miss in the charts, a sentence at a time.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = self.refused.clone();
        for (watch, both) in self.compared().filter(|(watch, _)| watch.is_truth()) {
            for (rules, series) in &both {
                let under = if both.len() > 1 { format!(", under the {rules}") } else { String::new() };
                let even = series.points.iter().find(|point| point.values.mean() >= 0.5).filter(|point| point.step > 0);
                remarks.extend(even.map(|point| {
                    format!("{}{under}: more likely than not by {} {}.", watch.title(), self.step, point.step)
                }));
            }
        }
        remarks.extend(
            (self.against.as_ref() == Some(&self.series))
                .then(|| "The other rules make no difference to this plan.".into()),
        );
        remarks
    }

    /// How it was found, in a sentence.
    pub fn method(&self) -> String {
        match self.series.first().and_then(|series| series.trials).zip(self.seed) {
            Some((trials, seed)) => format!("From {trials} trials with seed {seed}; each ± is a 95% interval."),
            None => "These chances are exact.".into(),
        }
    }

    /// A row for each value of each watch at each step.
    pub fn to_csv(&self) -> String {
        let mut rows = vec![["rules", "watch", self.step, "value", "chance", "low", "high"].map(String::from).to_vec()];
        for (watch, (rules, series)) in
            self.compared().flat_map(|(watch, both)| both.into_iter().map(move |one| (watch, one)))
        {
            for (step, (value, chance)) in
                series.points.iter().flat_map(|point| point.values.iter().map(|it| (point.step, it)))
            {
                let (low, high) = series.interval(chance).unwrap_or((chance, chance));
                let labels = [rules.to_owned(), watch.key(), step.to_string(), value_text(watch, value)];
                rows.push(
                    labels.into_iter().chain([chance, low, high].map(|chance| format!("{chance:.10}"))).collect(),
                );
            }
        }
        thaum_import::writing::csv(rows)
    }

    fn side(&self, all: &[Series]) -> Value {
        let mut side = json!({ "watch": {} });
        let mut details = Vec::new();
        for (watch, series) in self.watches.iter().zip(all) {
            let end = series.end();
            let by_value = |of: &dyn Fn(f64) -> Value| {
                end.iter().map(|(value, chance)| (value_text(watch, value), of(chance))).collect::<Map<_, _>>()
            };
            let slot =
                if let Watch::Value(number) = watch { number.slot(&mut side["watch"]) } else { &mut side["gained"] };
            *slot = by_value(&Value::from).into();
            let steps = series
                .points
                .iter()
                .map(|point| json!({ "step": point.step, "mean": point.values.mean(), "band": point.band() }));
            details.push(json!({
                "watch": watch.key(),
                "mean": end.mean(),
                "mean_interval": series.mean_margin().map(|margin| [end.mean() - margin, end.mean() + margin]),
                "intervals": series.trials.map(|_| by_value(&|chance| json!(series.interval(chance)))),
                "steps": steps.collect::<Vec<_>>(),
            }));
        }
        side["series"] = details.into();
        side
    }
}

impl Serialize for ForecastReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = self.side(&self.series);
        let trials = self.series.first().and_then(|series| series.trials);
        let against = self.against.as_deref().map(|against| self.side(against));
        let more = json!({ "remarks": self.remarks(), "repeat": self.repeat, "step": self.step, "trials": trials, "seed": self.seed, "against": against });
        thaum_core::input::overlay(&mut json, &more);
        json.serialize(serializer)
    }
}
