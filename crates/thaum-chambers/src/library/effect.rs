//! A power or a sub-power, as the rules read either.

use std::collections::BTreeMap;

use thaum_core::{
    library::{Shelved, unknown},
    prelude::*,
};

use crate::{
    Power, Settings, SubPower, Tag,
    game::{
        attention::Hold,
        pools::{Chamber, Essence},
    },
    library::duration::Duration,
};

/// What can be cast by its name: a power, or one of its sub-powers.
#[derive(Clone, Copy, Debug)]
pub struct Effect<'a> {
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
    pub fn effect(&self) -> Effect<'_> {
        let Self { name, tags, range, duration, upcast, description, .. } = self;
        Effect { bundle: self, name, tags, range: *range, duration: *duration, upcast, description }
    }

    /// Itself, and then its sub-powers.
    pub fn effects(&self) -> impl Iterator<Item = Effect<'_>> {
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
pub fn find_effect<'a>(powers: &'a [Power], name: &Name) -> Result<Effect<'a>, BadInput> {
    let all = || powers.iter().flat_map(Power::effects);
    all().find(|effect| effect.name == name).ok_or_else(|| unknown(Power::NOUN, name, all().map(|effect| effect.name)))
}

impl Effect<'_> {
    /// The words of `W` that are among its tags.
    fn tagged<W: Keyword>(self) -> impl Iterator<Item = W> {
        W::ALL.iter().copied().filter(move |word| self.tags.iter().any(|tag| tag.id() == word.id()))
    }

    pub fn cost(self) -> Option<Essence> {
        self.tagged().next()
    }

    pub fn hold(self) -> Option<Hold> {
        self.tagged().next()
    }

    /// The pool that pays for it, with this `upcast` or none, and how much it takes. `None` if it is free.
    pub fn price(self, upcast: Option<Chamber>, rules: &Settings) -> Option<(Essence, u32)> {
        upcast.map(Essence::from).or(self.cost()).map(|essence| (essence, rules.cost))
    }

    /// How far it reaches, in metres.
    pub fn reach(self, rules: &Settings) -> u32 {
        self.range.unwrap_or(rules.range)
    }

    /// How long it is sustained, unless it is over at once.
    pub fn lasts(self) -> Option<Duration> {
        self.duration.or(self.hold().map(|_| Duration::Scene))
    }

    /// Its tags, and its range and duration if they are stated.
    pub fn facts(self) -> String {
        let mut facts: Vec<String> = self.tags.iter().map(ToString::to_string).collect();
        facts.extend(self.cost().is_none().then(|| "no cost".into()));
        facts.extend(self.range.map(|metres| if metres == 0 { "self".into() } else { format!("{metres} m") }));
        facts.extend(self.duration.map(Duration::words));
        listed(facts)
    }

    /// As a form offers it.
    pub fn option(self) -> FieldOption {
        FieldOption::named(self.name).about(format!("{}. {}", self.facts(), self.description))
    }

    pub(super) fn check(self) -> Result<(), BadInput> {
        let name = self.name;
        if let [first, second, ..] = self.tagged::<Essence>().map(Keyword::id).collect::<Vec<_>>()[..] {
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
