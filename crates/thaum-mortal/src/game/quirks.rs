//! Quirks and Taboos.

use thaum_core::prelude::*;

use crate::{KnownQuirk, Mortal, Settings, rule};

/// A loss that makes her a better vessel.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Quirk {
    pub name: Name,
    /// The library's unless given.
    #[serde(default)]
    pub value: u32,
    /// Whether it gives motes each dawn, in place of capacity.
    #[serde(default)]
    pub taboo: bool,
    /// The seconds until it has matured.
    #[serde(default)]
    pub matures_in: Seconds,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Quirk {
    pub(crate) fn noun(&self) -> &'static str {
        if self.taboo { "Taboo" } else { "Quirk" }
    }

    /// Takes from the library the value that it leaves out and, if it is new, whether it is a Taboo.
    pub(crate) fn fill_in(&mut self, shelf: &[KnownQuirk]) {
        let Some(known) = shelf.iter().find(|known| known.name == self.name) else { return };
        if self.id.is_unset() || self.value == 0 {
            self.name = known.name.clone();
            self.taboo |= known.taboo;
        }
        if self.value == 0 {
            self.value = known.value;
        }
    }

    /// Has it mature from the beginning.
    pub(crate) fn start(&mut self, rules: &Settings) {
        self.matures_in = Seconds::from(self.value) * rules.quirk_matures.seconds();
    }
}

impl Mortal {
    /// The value of those of her Quirks that have matured, and that `counts`.
    pub(crate) fn matured(&self, counts: impl Fn(&Quirk) -> bool) -> u32 {
        let matured = self.quirks.iter().filter(|quirk| quirk.matures_in == 0 && counts(quirk));
        matured.map(|quirk| quirk.value).fold(0, u32::saturating_add)
    }

    /// How many of her Quirks have this name.
    pub(crate) fn times_taken(&self, quirk: &Name) -> usize {
        self.quirks.iter().filter(|held| held.name == *quirk).count()
    }

    pub(crate) fn refuse_quirk_twice(&self, quirk: &Name, check: &mut Check) {
        let name = &self.name;
        refuse!(check, rule::MORTAL_QUIRK, "{name} would have \"{quirk}\" twice.", "Each is taken once. Pick another.");
    }

    /// The value of all her Taboos, matured or not.
    pub(crate) fn taboo_total(&self) -> u32 {
        self.quirks.iter().filter(|quirk| quirk.taboo).map(|quirk| quirk.value).fold(0, u32::saturating_add)
    }

    /// Refuses her Taboos, with `more` of them, if they are over the limit.
    pub(crate) fn check_taboos(&self, more: u32, check: &mut Check) {
        let total = self.taboo_total().saturating_add(more);
        let name = &self.name;
        let most = self.heroism * check.rules.of::<Settings>().taboos_per_heroism;
        if total > most {
            refuse!(
                check,
                rule::MORTAL_TABOO,
                "Taboos worth {total} are too many: {name} can keep {most}.",
                "Take a smaller one, or raise Heroism."
            );
        }
    }

    pub(crate) fn take_on(&mut self, quirk: Quirk, resolution: &mut Resolution) {
        note!(
            resolution,
            "quirk-added",
            "{} takes on the {} \"{}\". It matures in {}.",
            self.name,
            quirk.noun(),
            quirk.name,
            Lasting(quirk.matures_in)
        );
        self.quirks.push(quirk);
    }

    pub(crate) fn break_taboo(&mut self, place: usize, resolution: &mut Resolution) {
        let taboo = &mut self.quirks[place];
        taboo.start(resolution.rules.of());
        let wait = Lasting(taboo.matures_in);
        note!(resolution, "taboo-broken", "{} breaks \"{}\". It gives nothing for {wait}.", self.name, taboo.name);
    }

    pub(crate) fn cure_quirk(&mut self, place: usize, resolution: &mut Resolution) {
        let quirk = self.quirks.remove(place);
        note!(resolution, "quirk-cured", "{} is cured of \"{}\".", self.name, quirk.name);
        self.spill(resolution);
    }

    pub(crate) fn mature_quirks(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        let was_full = self.is_full_of_motes();
        for quirk in self.quirks.iter_mut().filter(|quirk| quirk.matures_in > 0) {
            quirk.matures_in = quirk.matures_in.saturating_sub(seconds);
            if quirk.matures_in > 0 {
                continue;
            }
            resolution.secretly(quirk.secret, |resolution| {
                note!(resolution, "quirk-matured", "{}'s {} \"{}\" matures.", self.name, quirk.noun(), quirk.name);
                if !quirk.taboo {
                    // It leaves room for more motes, and their coming would give a secret one away.
                    self.lost_in_secret.motes.add(was_full, resolution);
                }
            });
        }
    }
}
