//! Casting a power, within the limit of a round.

use super::{
    Chambers, PowerType, Tag,
    power::{Chamber, Effect, Essence, find_effect},
    sheet::ThisRound,
};
use crate::prelude::*;

/// Cast a power or a sub-power
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChambersCast")]
pub struct Cast {
    /// The character
    pub name: Name,
    /// One of the character's powers
    pub power: Name,
    /// Pay this Chamber instead, for the stronger effect
    #[arg(long, value_name = "CHAMBER")]
    pub upcast: Option<Chamber>,
}

impl Cast {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        let (effect, rules) = (find_effect(&check.library.powers, &self.power)?, &check.rules.chambers);
        let (name, power) = (&sheet.name, effect.name);
        if !sheet.powers.contains(&effect.bundle.name) {
            refuse!(
                check,
                ChambersKnown,
                "{name} does not have {power}.",
                "Powers come from upgrades, which the GM grants."
            );
        }
        sheet.check_awake(check);
        sheet.check_not_concentrating("cast", check);
        if let Some(chamber) = self.upcast.filter(|chamber| !effect.upcast.contains_key(chamber)) {
            let upcasts = listed(effect.upcast.keys().map(|chamber| chamber.id()));
            refuse!(check, ChambersUpcast, "{power} has no upcast for a {chamber}.", "Its upcasts: {upcasts}.");
        }
        let cost = self.upcast.map(Essence::from).or(effect.cost());
        cost.inspect(|&essence| sheet.check_cost(essence, rules.cost, check));
        let round = if cost.is_some() { sheet.counted(effect, check) } else { sheet.this_turn };

        Ok(sheet.surely(move |sheet, play| {
            let range = effect.range.unwrap_or(rules.range);
            play.record().into_iter().for_each(|record| record.range = Some(range));
            let reach = if range == 0 { String::new() } else { format!(", at up to {range} m") };
            note!(play, "cast", "{} casts {power}{reach}.", sheet.name);
            if !effect.description.is_empty() {
                note!(play, "effect", "{}", effect.description);
            }
            if let Some(stronger) = self.upcast.and_then(|chamber| effect.upcast.get(&chamber)) {
                note!(play, "upcast", "Upcast: {stronger}");
            }
            cost.inspect(|&essence| sheet.pay(essence, rules.cost, play));
            if round.innate > sheet.this_turn.innate {
                note!(play, "innate", "It is Innate, and does not count toward the round's limit.");
            }
            sheet.this_turn = round;
            sheet.sustain(effect, play);
        }))
    }
}

impl Chambers {
    /// Her round once she has paid for `effect`.
    fn counted(&self, effect: Effect, check: &mut Check) -> ThisRound {
        let (rules, mut round) = (&check.rules.chambers, self.this_turn);
        if !check.in_turns || (effect.bundle.kind == PowerType::Chi && !rules.limit_binds_chi) {
            return round;
        }
        if effect.tags.contains(&Tag::Innate) && round.innate < rules.innate_per_round {
            round.innate += 1;
            return round;
        }
        if round.essence >= rules.essence_per_round {
            let (name, spent) = (&self.name, round.essence);
            refuse!(
                check,
                ChambersLimit,
                "{name} has spent {spent} Essence on powers this round, and may spend no more.",
                "Wait for the next round, or cast what costs nothing."
            );
        }
        raise(&mut round.essence, 1);
        round
    }
}
