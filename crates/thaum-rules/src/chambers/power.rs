//! A power as the library holds it, with its tags, sub-powers and upcasts.

use std::{collections::BTreeMap, fmt, str::FromStr};

use crate::{
    Span,
    library::{Shelved, unknown},
    prelude::*,
    slug,
};

words! {
    pub enum PowerType: "type of power" { Chi = "chi", Sorcery = "sorcery" }
}

words! {
    pub enum Tag: "tag" {
        Innate = "innate", Focus = "focus", Concentrate = "concentrate", Mana = "mana", Minor = "minor", Major = "major",
    }
}

words! {
    /// The pools that fuel powers, from the least up.
    pub enum Essence: "pool" { Mana = "mana", Minor = "minor" as "Minor Chamber", Major = "major" as "Major Chamber" }
}

words! {
    /// The pools above Mana.
    pub enum Chamber: "Chamber" { Minor = "minor" as "Minor Chamber", Major = "major" as "Major Chamber" }
}

words! {
    /// The ways in which a power takes her attention.
    pub enum Hold: "kind of attention" { Focus = "focus", Concentrate = "concentrate" as "Concentration" }
}

impl From<Chamber> for Essence {
    fn from(chamber: Chamber) -> Self {
        match chamber {
            Chamber::Minor => Self::Minor,
            Chamber::Major => Self::Major,
        }
    }
}

/// How long a power is sustained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Duration {
    Scene,
    For(Span),
}

impl FromStr for Duration {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        if slug(text) == "scene" {
            return Ok(Self::Scene);
        }
        text.parse().map(Self::For).map_err(|error: BadInput| BadInput::new(format!("{error} Or write \"scene\".")))
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scene => f.write_str("scene"),
            Self::For(span) => span.fmt(f),
        }
    }
}

as_text!(Duration as "PowerDuration", "\"scene\", or a whole number and a unit, such as 10min or 1d.");

/// A power of Chi or Sorcery.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Power {
    pub name: Name,
    #[serde(rename = "type")]
    pub kind: PowerType,
    /// Sorcery has one, and Chi has none.
    #[serde(default)]
    pub sphere: Option<Name>,
    #[serde(default)]
    pub tags: Vec<Tag>,
    /// In metres; Medium unless stated.
    #[serde(default)]
    pub range: Option<u32>,
    #[serde(default)]
    pub duration: Option<Duration>,
    /// What it does for a Chamber above its own cost.
    #[serde(default)]
    pub upcast: BTreeMap<Chamber, String>,
    #[serde(default)]
    pub sub_powers: Vec<SubPower>,
    #[serde(default)]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    pub source: String,
}

/// A power that comes with another, and has that one's type and sphere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SubPower {
    pub name: Name,
    #[serde(default)]
    pub tags: Vec<Tag>,
    /// In metres; Medium unless stated.
    #[serde(default)]
    pub range: Option<u32>,
    #[serde(default)]
    pub duration: Option<Duration>,
    /// What it does for a Chamber above its own cost.
    #[serde(default)]
    pub upcast: BTreeMap<Chamber, String>,
    #[serde(default)]
    pub description: String,
}

/// What can be cast by its name: a power, or one of its sub-powers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effect<'a> {
    /// The power that it is, or comes with.
    pub bundle: &'a Power,
    pub name: &'a Name,
    pub tags: &'a [Tag],
    pub range: Option<u32>,
    pub duration: Option<Duration>,
    pub upcast: &'a BTreeMap<Chamber, String>,
    pub description: &'a str,
}

impl Power {
    pub(super) fn effect(&self) -> Effect<'_> {
        let Self { name, tags, range, duration, upcast, description, .. } = self;
        Effect { bundle: self, name, tags, range: *range, duration: *duration, upcast, description }
    }

    /// Itself, and then its sub-powers.
    pub(super) fn effects(&self) -> impl Iterator<Item = Effect<'_>> {
        let subs = self.sub_powers.iter().map(|SubPower { name, tags, range, duration, upcast, description }| Effect {
            bundle: self,
            name,
            tags,
            range: *range,
            duration: *duration,
            upcast,
            description,
        });
        [self.effect()].into_iter().chain(subs)
    }
}

/// The power or sub-power with this name.
pub(super) fn find_effect<'a>(powers: &'a [Power], name: &Name) -> Result<Effect<'a>, BadInput> {
    let all = || powers.iter().flat_map(Power::effects);
    all().find(|effect| effect.name == name).ok_or_else(|| unknown(Power::NOUN, name, all().map(|effect| effect.name)))
}

impl Effect<'_> {
    /// The words of `W` that are among its tags.
    fn tagged<W: Word>(self) -> impl Iterator<Item = W> {
        W::ALL.iter().copied().filter(move |word| self.tags.iter().any(|tag| tag.id() == word.id()))
    }

    pub fn cost(self) -> Option<Essence> {
        self.tagged().next()
    }

    pub fn hold(self) -> Option<Hold> {
        self.tagged().next()
    }

    fn check(self) -> Result<(), BadInput> {
        let name = self.name;
        if let [first, second, ..] = self.tagged::<Essence>().map(Word::id).collect::<Vec<_>>()[..] {
            return Err(BadInput::new(format!("{name} has two costs, {first} and {second}. Keep one.")).at("tags"));
        }
        if self.tagged::<Hold>().count() > 1 {
            return Err(BadInput::new(format!("{name} has both focus and concentrate. Keep one.")).at("tags"));
        }
        if matches!(self.duration, Some(Duration::For(span)) if span.seconds() == 0) {
            return Err(
                BadInput::new(format!("{name} lasts no time. For an instant power, leave this out.")).at("duration")
            );
        }
        match self.upcast.keys().find(|&&chamber| Some(chamber.into()) <= self.cost()) {
            Some(chamber) => {
                let message =
                    format!("An upcast is above a power's cost, and a {chamber} is not above {name}'s. Take it out.");
                Err(BadInput::new(message).at(chamber.id()).at("upcast"))
            }
            None => Ok(()),
        }
    }
}

impl Shelved for Power {
    const NOUN: &'static str = "power";

    fn name(&self) -> &Name {
        &self.name
    }

    fn check(&self) -> Result<(), BadInput> {
        match (self.kind, &self.sphere) {
            (PowerType::Sorcery, None) => return Err(BadInput::new("A Sorcery power needs a sphere. Add one.")),
            (PowerType::Chi, Some(_)) => {
                return Err(BadInput::new("A Chi power has no sphere. Take it out.").at("sphere"));
            }
            _ => self.effect().check()?,
        }
        let mut subs = self.effects().skip(1).enumerate();
        subs.try_for_each(|(place, sub)| sub.check().map_err(|error| error.at(place).at("sub_powers")))
    }
}

/// Checks that no two things that can be cast share a name.
pub(crate) fn check_names(powers: &[Power]) -> Result<(), BadInput> {
    let mut owners: BTreeMap<&Name, String> = powers.iter().map(|power| (&power.name, "a power".into())).collect();
    for (power, sub) in powers.iter().flat_map(|power| power.sub_powers.iter().map(move |sub| (&power.name, &sub.name)))
    {
        if let Some(other) = owners.insert(sub, format!("a sub-power of {power}")) {
            return Err(BadInput::new(format!("\"{sub}\" is a sub-power of {power}, and also {other}. Rename one.")));
        }
    }
    Ok(())
}
