//! Where her own Wisdom and Mana are heading.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use thaum_core::{
    Action, Draft, Keyword,
    actions::{Next, Step},
    field,
    input::limits::Amount,
};
use thaum_mage::{Hallow, Hubris, Oblation, Spend, Tier};
use thaum_odds::future::Series;
use thaum_table::{Failure, own::WhatIf};

use crate::{
    forms::Fields,
    pages::act::{
        odds::{bar, margin},
        refusals,
    },
    screens::player::what_if::{PAGE, Trial},
};

/// The input that holds the number which she asks about, as her sheet calls it.
const ABOUT: &str = "about";
const TIER: &str = "tier";
const HALLOW: &str = "hallow";

/// A number that she picks from a menu.
struct Dial {
    name: &'static str,
    label: &'static str,
    values: RangeInclusive<u32>,
    usual: u32,
}

const ACTS: Dial = Dial { name: "acts", label: "Acts of hubris in a chapter", values: 1..=3, usual: 1 };
const CHAPTERS: Dial = Dial { name: "chapters", label: "Chapters", values: 1..=30, usual: 10 };
const SPENT: Dial = Dial { name: "spent", label: "Mana spent in a day", values: 0..=10, usual: 2 };
const DAYS: Dial = Dial { name: "days", label: "Days", values: 1..=14, usual: 7 };

impl Dial {
    fn read(&self, query: &Fields) -> u32 {
        let given = query.get(self.name).and_then(|text| text.parse().ok());
        given.filter(|value| self.values.contains(value)).unwrap_or(self.usual)
    }

    fn draw(&self, query: &Fields) -> Markup {
        let values = self.values.clone().map(|value| value.to_string());
        menu(self.name, self.label, values, Some(&self.read(query).to_string()))
    }
}

fn menu(name: &str, label: &str, values: impl Iterator<Item = String>, picked: Option<&str>) -> Markup {
    html! {
        label.beside {
            span { (label) }
            select name=(name) { @for value in values { option selected[picked == Some(&value)] { (value) } } }
        }
    }
}

/// One number of hers to look ahead at.
struct Question {
    field: &'static str,
    title: &'static str,
    controls: fn(&WhatIf, &Fields) -> Markup,
    /// What happens in one chapter or day.
    actions: fn(&WhatIf, &Fields) -> Result<Vec<Action>, Failure>,
    repeat: Dial,
}

const QUESTIONS: [Question; 2] = [
    Question { field: "wisdom", title: "Wisdom", controls: hubris_controls, actions: chapter, repeat: CHAPTERS },
    Question { field: "mana", title: "Mana", controls: mana_controls, actions: day, repeat: DAYS },
];

fn hubris_controls(_: &WhatIf, query: &Fields) -> Markup {
    let tiers = Tier::ALL.iter().rev().map(Tier::to_string);
    html! { (ACTS.draw(query)) (menu(TIER, "Their tier", tiers, query.get(TIER))) }
}

fn chapter(copy: &WhatIf, query: &Fields) -> Result<Vec<Action>, Failure> {
    let tier = query.get(TIER).and_then(Tier::find).unwrap_or(Tier::Falling);
    let hubris = Draft::by::<Hubris>(copy.sheet().name()).with(field!(Hubris.tier), Some(tier)).complete()?;
    let mut actions = vec![hubris; ACTS.read(query) as usize];
    actions.push(Next::new(Step::Chapter).into());
    Ok(actions)
}

fn mana_controls(copy: &WhatIf, query: &Fields) -> Markup {
    let hallows = copy.state().all::<Hallow>().map(|hallow| hallow.name.to_string());
    html! {
        (SPENT.draw(query))
        (menu(HALLOW, "A daily Oblation at", hallows.chain(["no Hallow".to_owned()]), query.get(HALLOW)))
    }
}

fn day(copy: &WhatIf, query: &Fields) -> Result<Vec<Action>, Failure> {
    let name = copy.sheet().name();
    let mut actions: Vec<Action> = vec![Next::new(Step::Day).into()];
    for _ in 0..SPENT.read(query) {
        actions.push(Spend { name: name.clone(), amount: Amount::ONE }.into());
    }
    if let Some(hallow) = copy.state().all::<Hallow>().find(|hallow| query.get(HALLOW) == Some(hallow.name.as_str())) {
        actions.push(Draft::by::<Oblation>(name).with(field!(Oblation.hallow), Some(hallow.name.clone())).complete()?);
    }
    Ok(actions)
}

/// Where it ends on average, with the margin of an estimate.
fn mean(series: &Series) -> String {
    let margin = series.mean_margin().map(|margin| format!(" ± {margin:.1}"));
    format!("{:.1}{}", series.end().mean(), margin.unwrap_or_default())
}

impl Question {
    fn ask(&self, copy: &WhatIf, query: &Fields) -> Result<Series, Failure> {
        copy.forecast(&(self.actions)(copy, query)?, self.repeat.read(query), self.field)
    }

    fn answer(&self, trial: &Trial, query: &Fields) -> Result<Markup, Failure> {
        let after = self.ask(&trial.after, query)?;
        let before = if trial.steps.is_empty() { None } else { Some(self.ask(&trial.before, query)?) };
        let trials = after.trials.or(before.as_ref().and_then(|before| before.trials));
        Ok(html! {
            p.answer {
                "In the end, " (self.title) " is " b { (mean(&after)) } " on average"
                @if let Some(before) = before { ", against " (mean(&before)) " without the changes" }
                "."
            }
            ul.bars { @for (values, chance) in after.end().bars().into_iter().rev() { (bar(format!("{} {values}", self.title), chance, "")) } }
            (margin(trials))
        })
    }
}

/// A form for each question. Only the one that she asks is worked out.
pub fn draw(trial: &Trial, query: &Fields) -> Markup {
    html! {
        @for question in &QUESTIONS {
            @let is_asked = query.get(ABOUT) == Some(question.field);
            details.panel.foresight id=(question.field) open[is_asked] {
                summary { h2 { (question.title) " to come" } }
                form.controls action={ (PAGE) "#" (question.field) } {
                    (trial.inputs().hidden())
                    ((question.controls)(&trial.after, query))
                    (question.repeat.draw(query))
                    button.primary name=(ABOUT) value=(question.field) { "Look ahead" }
                }
                @if is_asked { (question.answer(trial, query).unwrap_or_else(|failure| refusals::plain(&failure))) }
            }
        }
    }
}
