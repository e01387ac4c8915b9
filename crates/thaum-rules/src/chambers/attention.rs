//! Sustained powers, Focus and Concentration, and what breaks them.

use super::{
    Chambers,
    attunement::Attuning,
    power::{Duration, Effect, Hold},
};
use crate::prelude::*;

/// What her mind is on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Attention {
    pub kind: Hold,
    /// Null while she is attuning.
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
}

impl Sustained {
    pub(super) fn of(effect: Effect) -> Self {
        let mut sustained = Self { power: effect.name.clone(), duration: None, left: None };
        sustained.complete(effect);
        sustained
    }

    pub(super) fn complete(&mut self, effect: Effect) {
        let duration = self.duration.or(effect.duration).unwrap_or(Duration::Scene);
        let left = if let Duration::For(span) = duration { self.left.or(Some(span.seconds())) } else { None };
        *self = Self { power: effect.name.clone(), duration: Some(duration), left };
    }

    /// "until the scene ends", "for 10 minutes".
    pub(super) fn how_long(&self) -> String {
        self.left.map_or_else(|| "until the scene ends".into(), |left| format!("for {}", Lasting(left)))
    }
}

impl Chambers {
    pub(super) fn is_concentrating(&self) -> bool {
        self.attention.as_ref().is_some_and(|attention| attention.kind == Hold::Concentrate)
    }

    /// How `power` holds her attention, if it does.
    pub(super) fn hold_on(&self, power: &Name) -> Option<Hold> {
        self.attention
            .as_ref()
            .filter(|attention| attention.power.as_ref() == Some(power))
            .map(|attention| attention.kind)
    }

    pub(super) fn check_awake(&self, check: &mut Check) {
        if self.unconscious {
            let name = &self.name;
            refuse!(check, ChambersUnconscious, "{name} is unconscious.", "The GM ends that with `chambers wake`.");
        }
    }

    pub(super) fn check_not_concentrating(&self, verb: &str, check: &mut Check) {
        if self.is_concentrating() {
            let name = &self.name;
            refuse!(
                check,
                ChambersConcentrating,
                "{name} is concentrating, and cannot {verb}.",
                "End it with `chambers release`."
            );
        }
    }

    /// Keeps a power that was just cast going, if it lasts.
    pub(super) fn sustain(&mut self, effect: Effect, play: &mut Play) {
        let hold = effect.hold();
        if hold.is_none() && effect.duration.is_none() {
            return;
        }
        if hold.is_some() {
            self.end_attention(play);
        }
        self.end_powers(|sustained| sustained.power == *effect.name, play);
        let sustained = Sustained::of(effect);
        match hold {
            Some(kind) => {
                note!(play, "sustained", "It holds {}'s {kind} {}.", self.name, sustained.how_long());
                self.attention = Some(Attention { kind, power: Some(effect.name.clone()), attuning: None });
            }
            None => note!(play, "sustained", "It lasts {}.", sustained.how_long()),
        }
        self.sustained.push(sustained);
    }

    /// Ends the powers that are `over`, and frees her attention from them.
    pub(super) fn end_powers(&mut self, mut over: impl FnMut(&mut Sustained) -> bool, play: &mut Play) {
        for Sustained { power, .. } in self.sustained.extract_if(.., |sustained| over(sustained)) {
            self.attention.take_if(|attention| attention.power.as_ref() == Some(&power));
            note!(play, "power-ended", "{}'s {power} ends.", self.name);
        }
    }

    pub(super) fn end_attention(&mut self, play: &mut Play) {
        match self.attention.take() {
            Some(Attention { power: Some(power), .. }) => self.end_powers(|sustained| sustained.power == power, play),
            Some(_) => note!(play, "attuning-broken", "{}'s attuning comes to nothing.", self.name),
            None => {}
        }
    }
}

/// End a sustained power, or whatever holds the attention
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChambersRelease")]
pub struct Release {
    /// The character
    pub name: Name,
    /// The power; the one in Focus or Concentration unless stated
    #[arg(value_name = "SUSTAINED")]
    pub power: Option<Name>,
}

impl Release {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        let (name, held) = (&sheet.name, listed(sheet.sustained.iter().map(|sustained| &sustained.power)));
        match &self.power {
            Some(power) if sheet.sustained.iter().all(|sustained| sustained.power != *power) => {
                impossible!(check, ChambersAttention, "{name} is not sustaining \"{power}\".", "Sustained now: {held}.")
            }
            None if sheet.attention.is_none() => {
                impossible!(
                    check,
                    ChambersAttention,
                    "Nothing holds {name}'s attention.",
                    "Name a power to end. Sustained now: {held}."
                )
            }
            _ => {}
        }
        Ok(sheet.surely(|sheet, play| match &self.power {
            Some(power) => sheet.end_powers(|sustained| sustained.power == *power, play),
            None => sheet.end_attention(play),
        }))
    }
}

words! {
    /// What she does with her action.
    pub enum Deed: "deed" {
        Attack = "attack" as "attacks", Maneuver = "maneuver" as "makes a maneuver", Move = "move" as "moves",
        Simple = "simple" as "does something simple", Walk = "walk" as "walks",
    }
}

/// Attack, maneuver, move, walk, or do something simple
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChambersAct")]
pub struct Act {
    /// The character
    pub name: Name,
    /// What is done
    pub deed: Deed,
}

impl Act {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        sheet.check_awake(check);
        if !matches!(self.deed, Deed::Simple | Deed::Walk) {
            sheet.check_not_concentrating(self.deed.id(), check);
        }
        Ok(sheet.surely(|sheet, play| match self.deed {
            Deed::Walk | Deed::Move => note!(
                play,
                "act",
                "{} {}, at a speed of {}.",
                sheet.name,
                self.deed,
                sheet.speed_now(&play.rules.chambers)
            ),
            deed => note!(play, "act", "{} {deed}.", sheet.name),
        }))
    }
}

words! {
    pub enum SaveResult: "result of a save" { Passed = "passed" as "passes", Failed = "failed" as "fails" }
}

/// Report a save against being knocked back, frightened or blinded
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Disrupt {
    /// The character
    pub name: Name,
    /// How the table's save went
    #[arg(long, value_name = "RESULT")]
    pub save: SaveResult,
}

impl Disrupt {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(sheet.surely(|sheet, play| {
            note!(play, "disrupt", "{} is disrupted, and {} the save.", sheet.name, self.save);
            if self.save == SaveResult::Failed && sheet.is_concentrating() {
                note!(play, "attention-broken", "{}'s Concentration breaks.", sheet.name);
                sheet.end_attention(play);
            } else if let Some(attention) = &sheet.attention {
                note!(play, "attention-held", "{}'s {} holds.", sheet.name, attention.kind);
            }
        }))
    }
}

/// Fall unconscious
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Knockout {
    /// The character
    pub name: Name,
}

impl Knockout {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(sheet.surely(|sheet, play| {
            sheet.unconscious = true;
            note!(play, "knockout", "{} is unconscious.", sheet.name);
            sheet.end_attention(play);
        }))
    }
}

/// Bring a character round
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Wake {
    /// The character
    pub name: Name,
}

impl Wake {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(sheet.surely(|sheet, play| {
            sheet.unconscious = false;
            note!(play, "wake", "{} is awake.", sheet.name);
        }))
    }
}
