//! Quirks and Taboos.

use super::{Mortal, Settings};
use crate::{
    input::{limits::AMOUNT, within},
    library::Shelved,
    prelude::*,
};

/// A loss that makes her a better vessel.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Quirk {
    pub name: Name,
    #[serde(default)]
    pub value: u32,
    /// Whether it gives motes each dawn, in place of capacity.
    #[serde(default)]
    pub taboo: bool,
    /// The seconds until it has matured.
    #[serde(default)]
    pub matures_in: Seconds,
}

/// A Quirk that the library offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct KnownQuirk {
    pub name: Name,
    pub value: u32,
    #[serde(default)]
    pub taboo: bool,
    #[serde(default)]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    pub source: String,
}

impl Shelved for KnownQuirk {
    const NOUN: &'static str = "Quirk";

    fn name(&self) -> &Name {
        &self.name
    }

    fn check(&self) -> Result<(), BadInput> {
        within("value", self.value, 1, AMOUNT)
    }
}

impl Quirk {
    fn start(&mut self, rules: &Settings) {
        self.matures_in = Seconds::from(self.value) * rules.quirk_matures.seconds();
    }
}

impl Mortal {
    /// The value of her matured Taboos, or of her other matured Quirks.
    pub(super) fn matured(&self, taboos: bool) -> u32 {
        let matured = self.quirks.iter().filter(|quirk| quirk.taboo == taboos && quirk.matures_in == 0);
        matured.map(|quirk| quirk.value).fold(0, u32::saturating_add)
    }

    /// Refuses her Taboos, with `more` of them, if they are over the limit.
    pub(super) fn check_taboos(&self, more: u32, check: &mut Check) {
        let total =
            self.quirks.iter().filter(|quirk| quirk.taboo).map(|quirk| quirk.value).fold(more, u32::saturating_add);
        let (name, most) = (&self.name, self.heroism * check.rules.mortal.taboos_per_heroism);
        if total > most {
            refuse!(
                check,
                MortalTaboo,
                "Taboos worth {total} are too many: {name} can keep {most}.",
                "Take a smaller one, or raise Heroism."
            );
        }
    }

    pub(super) fn mature_quirks(&mut self, seconds: Seconds, play: &mut Play) {
        for quirk in self.quirks.iter_mut().filter(|quirk| quirk.matures_in > 0) {
            quirk.matures_in = quirk.matures_in.saturating_sub(seconds);
            if quirk.matures_in == 0 {
                let kind = if quirk.taboo { "Taboo" } else { "Quirk" };
                note!(play, "quirk-matured", "{}'s {kind} \"{}\" matures.", self.name, quirk.name);
            }
        }
    }
}

words! {
    pub enum QuirkChange: "change to a Quirk" { Add = "add", Break = "break", Cure = "cure" }
}

/// Take on a Quirk, break a Taboo, or have one cured
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct ChangeQuirk {
    /// The mortal
    pub name: Name,
    /// What happens to it
    pub change: QuirkChange,
    /// A Quirk of the library, or any other with --value
    pub quirk: Name,
    /// What a new one is worth, and the weeks that it takes to mature
    #[arg(long, value_name = "N")]
    pub value: Option<Amount>,
    /// A new one gives motes each dawn, in place of capacity
    #[arg(long)]
    #[serde(default)]
    pub taboo: bool,
}

impl ChangeQuirk {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let breaks = match self.change {
            QuirkChange::Add => return self.plan_add(mortal, check),
            _ if self.value.is_some() || self.taboo => {
                return Err(BadInput::new("--value and --taboo are for `add`. Drop them.").into());
            }
            change => change == QuirkChange::Break,
        };
        let fits = |quirk: &&Quirk| quirk.taboo || !breaks;
        let Some(place) = mortal.quirks.iter().position(|quirk| quirk.name == self.quirk && fits(&quirk)) else {
            let (name, text, held) =
                (&mortal.name, &self.quirk, listed(mortal.quirks.iter().filter(fits).map(|it| &it.name)));
            if breaks {
                impossible!(check, MortalTaboo, "{name} has no Taboo \"{text}\".", "Taboos now: {held}.");
            }
            impossible!(check, MortalQuirk, "{name} has no Quirk \"{text}\".", "Quirks now: {held}.");
        };
        Ok(mortal.surely(move |mortal, play| {
            if breaks {
                let quirk = &mut mortal.quirks[place];
                quirk.start(&play.rules.mortal);
                note!(
                    play,
                    "taboo-broken",
                    "{} breaks \"{}\". It gives nothing for {}.",
                    mortal.name,
                    quirk.name,
                    Lasting(quirk.matures_in)
                );
            } else {
                let quirk = mortal.quirks.remove(place);
                note!(play, "quirk-cured", "{} is cured of \"{}\".", mortal.name, quirk.name);
                mortal.spill(play);
            }
        }))
    }

    fn plan_add<'a>(&self, mortal: Found<Mortal>, check: &mut Check) -> Planned<'a> {
        let known = check.library.quirks.iter().find(|known| known.name == self.quirk);
        let (name, value, taboo) = match (self.value.map(Amount::get), known) {
            (Some(value @ 1..), _) => (&self.quirk, value, self.taboo),
            (None, Some(known)) => (&known.name, known.value, known.taboo || self.taboo),
            _ => {
                return Err(
                    BadInput::new("Give this Quirk a --value of 1 or more, or name one of the library's.").into()
                );
            }
        };
        if taboo {
            mortal.check_taboos(value, check);
        }
        let mut quirk = Quirk { name: name.clone(), value, taboo, matures_in: 0 };
        quirk.start(&check.rules.mortal);
        Ok(mortal.surely(move |mortal, play| {
            let kind = if taboo { "Taboo" } else { "Quirk" };
            note!(
                play,
                "quirk-added",
                "{} takes on the {kind} \"{}\". It matures in {}.",
                mortal.name,
                quirk.name,
                Lasting(quirk.matures_in)
            );
            mortal.quirks.push(quirk.clone());
        }))
    }
}
