//! Sustained powers, Focus and Concentration, and what breaks them.

use thaum_core::prelude::*;

use crate::{
    Chambers,
    actions::{Release, Wake},
    game::attunement::Attuning,
    library::{duration::Duration, effect::Effect},
    rule,
};

keywords! {
    /// The ways in which a power takes her attention.
    pub enum Hold: "kind of attention" { Focus = "focus", Concentrate = "concentrate" as "Concentration" }
}

/// What her mind is on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Attention {
    pub kind: Hold,
    /// There is none while she is attuning.
    #[serde(default)]
    pub power: Option<Name>,
    #[serde(default)]
    pub attuning: Option<Attuning>,
}

/// A power that goes on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Sustained {
    pub power: Name,
    /// The power's own unless given.
    #[serde(default)]
    pub duration: Option<Duration>,
    /// The seconds left of a stated duration.
    #[serde(default)]
    pub left: Option<Seconds>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Attention {
    /// "Focus on Pet Flame", "Concentration on attuning to Copper Bell".
    pub fn words(&self) -> String {
        let on = self.power.as_ref().map(Name::to_string).or_else(|| self.attuning.as_ref().map(Attuning::words));
        on.map_or_else(|| self.kind.to_string(), |on| format!("{} on {on}", self.kind))
    }
}

impl Sustained {
    pub(crate) fn of(effect: Effect) -> Self {
        let mut sustained =
            Self { power: effect.name.clone(), duration: None, left: None, id: ThingId::default(), secret: false };
        sustained.fill_in(effect);
        sustained
    }

    /// Takes what it leaves out from the library's `effect`.
    pub(crate) fn fill_in(&mut self, effect: Effect) {
        let duration = self.duration.or(effect.duration).unwrap_or(Duration::Scene);
        self.power = effect.name.clone();
        self.duration = Some(duration);
        self.left = match duration {
            Duration::Scene => None,
            Duration::For(span) => self.left.or(Some(span.seconds())),
        };
    }

    pub(crate) fn is_measured_in_turns(&self) -> bool {
        matches!(self.duration, Some(Duration::For(span)) if span.turns().is_some())
    }

    /// "until the scene ends", "for 10 minutes".
    pub fn how_long(&self) -> String {
        self.left.map_or_else(|| "until the scene ends".into(), |left| format!("for {}", Lasting(left)))
    }
}

impl Chambers {
    pub(crate) fn is_concentrating(&self) -> bool {
        self.attention.as_ref().is_some_and(|attention| attention.kind == Hold::Concentrate)
    }

    pub fn find_sustained(&self, power: &Name) -> Option<&Sustained> {
        self.sustained.iter().find(|sustained| sustained.power == *power)
    }

    /// Whether what holds her attention comes from a secret action.
    pub fn is_attention_secret(&self) -> bool {
        match &self.attention {
            Some(Attention { power: Some(power), .. }) => self.find_sustained(power).is_some_and(|held| held.secret),
            Some(Attention { attuning: Some(attuning), .. }) => attuning.secret,
            _ => false,
        }
    }

    /// How `power` holds her attention, if it does.
    pub fn hold_on(&self, power: &Name) -> Option<Hold> {
        self.attention
            .as_ref()
            .filter(|attention| attention.power.as_ref() == Some(power))
            .map(|attention| attention.kind)
    }

    pub(crate) fn check_awake(&self, check: &mut Check) {
        if self.unconscious {
            let name = &self.name;
            refuse!(
                check,
                rule::CHAMBERS_UNCONSCIOUS,
                "{name} is unconscious.",
                "The GM says when that ends.",
                Draft::by::<Wake>(name)
            );
        }
    }

    pub(crate) fn check_not_concentrating(&self, verb: &str, check: &mut Check) {
        if self.is_concentrating() {
            let name = &self.name;
            refuse!(
                check,
                rule::CHAMBERS_CONCENTRATING,
                "{name} is concentrating, and cannot {verb}.",
                "Release the Concentration first.",
                Draft::by::<Release>(name)
            );
        }
    }

    /// What would lose her attention if she cast `effect`: a power, or an attuning.
    pub fn displaced_by(&self, effect: Effect) -> Option<&Attention> {
        effect.hold().and(self.attention.as_ref())
    }

    /// Keeps a power that was just cast going, if it lasts.
    pub(crate) fn sustain(&mut self, effect: Effect, resolution: &mut Resolution) {
        let hold = effect.hold();
        if effect.lasts().is_none() {
            return;
        }
        if self.displaced_by(effect).is_some() {
            self.end_attention(resolution);
        }
        self.end_powers(|sustained| sustained.power == *effect.name, resolution);
        let sustained = Sustained::of(effect);
        match hold {
            Some(kind) => {
                note!(resolution, "sustained", "It holds {}'s {kind} {}.", self.name, sustained.how_long());
                self.attention = Some(Attention { kind, power: Some(effect.name.clone()), attuning: None });
            }
            None => note!(resolution, "sustained", "It lasts {}.", sustained.how_long()),
        }
        self.sustained.push(sustained);
    }

    /// Ends the powers that are over, and frees her attention from them.
    pub(crate) fn end_powers(&mut self, is_over: impl Fn(&Sustained) -> bool, resolution: &mut Resolution) {
        for Sustained { power, secret, .. } in self.sustained.extract_if(.., |sustained| is_over(sustained)) {
            self.attention.take_if(|attention| attention.power.as_ref() == Some(&power));
            resolution.secretly(secret, |resolution| note!(resolution, "power-ended", "{}'s {power} ends.", self.name));
        }
    }

    pub(crate) fn end_attention(&mut self, resolution: &mut Resolution) {
        let Some(attention) = self.attention.take() else { return };
        if let Some(power) = attention.power {
            return self.end_powers(|sustained| sustained.power == power, resolution);
        }
        let is_secret = attention.attuning.is_some_and(|attuning| attuning.secret);
        resolution.secretly(is_secret, |resolution| {
            note!(resolution, "attuning-broken", "{}'s attuning comes to nothing.", self.name);
        });
    }
}
