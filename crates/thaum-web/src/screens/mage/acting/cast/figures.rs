//! The totals of a casting, each a tap from its parts.

use maud::{Markup, html};
use serde::Deserialize;
use serde_json::json;
use thaum_core::{Lasting, Terms, text::Count};
use thaum_mage::{casting::CastMenu, roll, rule};
use thaum_odds::Percent;
use thaum_table::reply::Odds;

use super::super::chances::{self, headline, total};
use crate::pages::{act::odds::terms, rules::rule_link};

/// What the screens read of a casting's plan.
#[derive(Deserialize)]
pub struct Figures {
    pool: i64,
    reach_used: u32,
    reach_free: u32,
    paradox_dice: Option<u32>,
    mana: u32,
    turns: Option<u32>,
    #[serde(default)]
    withstand: Vec<Withstand>,
    terms: Parts,
}

#[derive(Deserialize)]
struct Withstand {
    rating: u32,
}

#[derive(Deserialize)]
struct Parts {
    pool: Terms,
    reach_used: Terms,
    reach_free: Terms,
    paradox_dice: Terms,
    mana: Terms,
}

impl Figures {
    pub fn of(odds: &Odds) -> Option<Self> {
        Self::deserialize(&odds.plan.as_ref()?.json).ok()
    }

    /// "10 dice", and any Mana and Paradox.
    pub fn facts(&self) -> Vec<String> {
        let mut facts = vec![match self.pool {
            ..=0 => "a chance die".into(),
            1 => "1 die".into(),
            dice => format!("{dice} dice"),
        }];
        facts.extend((self.mana > 0).then(|| format!("{} Mana", self.mana)));
        facts.extend(self.paradox_dice.map(|_| "risks Paradox".into()));
        facts
    }

    fn totals(&self, takes: Lasting) -> Markup {
        let reach =
            html! { h4 { "Used" } (terms(&self.terms.reach_used)) h4 { "Free" } (terms(&self.terms.reach_free)) };
        let paradox = match self.paradox_dice {
            None => "none".into(),
            Some(0) => "chance".into(),
            Some(dice) => dice.to_string(),
        };
        let time = self.turns.map_or_else(|| takes.to_string(), |turns| Count(turns, "turn").to_string());
        let (count, unit) = time.split_once(' ').unwrap_or((&time, ""));
        html! {
            div.figures {
                (total("Pool", &self.pool.to_string().replace('-', "−"), self.pool <= 0, terms(&self.terms.pool)))
                (total("Reach", &format!("{} of {}", self.reach_used, self.reach_free), self.reach_used > self.reach_free, reach))
                (total("Paradox", &paradox, self.paradox_dice.is_some(), terms(&self.terms.paradox_dice)))
                (total("Mana", &self.mana.to_string(), false, terms(&self.terms.mana)))
                (total(unit, count, false, rule_link(&rule::CAST_TIME, &format!("It takes {time} to cast."))))
            }
        }
    }
}

/// A casting that is refused has no `odds`, but still has its totals.
pub fn summary(menu: &CastMenu, odds: Option<&Odds>) -> Markup {
    let figures = odds.and_then(Figures::of).or_else(|| Figures::deserialize(json!(menu.plan)).ok());
    let mut notes = odds.map(chances::harm).unwrap_or_default();
    let withstand = figures.iter().flat_map(|figures| &figures.withstand).map(|subject| subject.rating).max();
    notes.extend(withstand.filter(|&rating| rating > 0).map(|rating| format!("Withstand {rating}")));
    if let Some(paradox) = odds.and_then(|odds| chances::roll(odds, roll::PARADOX)) {
        notes.push(format!("Paradox strikes {}", Percent(chances::successes(&paradox.outcomes))));
    }
    html! {
        @if let Some(figures) = &figures { (figures.totals(Lasting(odds.map_or(menu.plan.takes, |odds| odds.takes)))) }
        (headline("It takes effect", odds.map(chances::takes_effect), &notes))
    }
}
