//! A mage's or an NPC's own roll.

use maud::{Markup, html};
use thaum_core::{ActionType, action::Group, actions::RollDice, dice::Outcome, field};
use thaum_mage::sheet::paper::Paper;
use thaum_odds::{Percent, RollOdds};
use thaum_table::{Failure, Reply, Snapshot};

use super::traits::Pool;
use crate::{
    forms::{
        action::ActionForm,
        controls::{Controls, stepper},
    },
    pages::act::{
        odds,
        parts::{footer, form_frame, obstacles},
        preview,
    },
};

const SELDOM: Group = Group { title: "9-again, rote and other dice", is_open: false };

pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    if form.action_type() != ActionType::of::<RollDice>() {
        return None;
    }
    let actor = form.actor.as_ref()?;
    let paper = Paper::of(&snapshot.whole_sheet(actor.id).ok()?.body, &snapshot.canon().ok()?)?;
    let pool = Pool::read(&form.inputs, &paper);
    let key = field!(RollDice.pool).key();
    let preview = preview(form, snapshot);
    let modifier = pool.modifier.map(|dice| dice.to_string()).unwrap_or_default();
    let is_plain = !paper.attributes.is_empty()
        && pool.typed.is_empty()
        && !pool.has_any(&paper.arcana)
        && !pool.has_any(&paper.others);
    let body = html! {
        header { h1 { "Roll " small { (actor.name) } } }
        div #outlook .stale-able aria-live="polite" {
            (outlook(form, &preview))
            @if form.draft.value(&key).is_some() { (obstacles(form, &preview, snapshot)) }
        }
        div #fields .stack {
            (pool.columns("Attributes", &paper.attributes))
            (pool.columns("Skills", &paper.skills))
            details #other-traits .group open[!is_plain] {
                summary { "Other traits" }
                (pool.list("Arcana", &paper.arcana))
                (pool.list("Others", &paper.others))
                label.stacked {
                    span { "Or type it" small { "Such as 2d6+3" } }
                    input type="text" name=(key) value=(pool.typed.join("+")) autocomplete="off" autocapitalize="off";
                }
            }
            div #modifier .beside { span { "More or fewer dice" } (stepper(key.as_str(), &modifier, "Dice", Some("0"))) }
            div #manner { (other_controls(form, snapshot)?) }
        }
        (footer(form, &preview, "Roll"))
    };
    Some(form_frame(form, "rolling", body))
}

/// Every field but the pool.
fn other_controls(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    let mut rest = ActionForm::read(form.inputs.clone(), snapshot).ok()?;
    rest.form.fields.retain(|field| field.key != field!(RollDice.pool).key());
    let seldom =
        [field!(RollDice.manner.again).key(), field!(RollDice.manner.rote).key(), field!(RollDice.manner.sum).key()];
    for field in rest.form.fields.iter_mut().filter(|field| seldom.contains(&field.key)) {
        field.group = Some(SELDOM);
    }
    Some(Controls { form: &rest, unstated: &[], menus: &[] }.draw())
}

/// The chance that a roll ends in one of the outcomes that `counts` picks.
pub fn chance(roll: &RollOdds, counts: impl Fn(Outcome) -> bool) -> f64 {
    roll.outcomes.iter().filter(|(outcome, _)| counts(**outcome)).map(|(_, chance)| chance).sum()
}

/// The pool and its odds, in a line that opens to its terms.
pub fn outlook(form: &ActionForm, preview: &Result<Reply, Failure>) -> Markup {
    let Ok(reply @ Reply::Odds(odds)) = preview else {
        let is_empty = form.draft.value(&field!(RollDice.pool).key()).is_none();
        return html! { @if is_empty { p.pool-odds.hint { "Tap an Attribute and a Skill." } } };
    };
    let Some(roll) = odds.odds.rolls.first().filter(|roll| roll.call.sum.is_none()) else {
        return odds::headline(reply);
    };
    html! {
        details #pool-odds {
            summary.pool-odds {
                b { (roll.summary()) }
                span { b { (Percent(chance(roll, |outcome| outcome.succeeded()))) } " succeeds" }
            }
            (odds::terms(&roll.call.terms))
            ul.bars {
                @for (outcome, &chance) in roll.outcomes.iter().rev().filter(|(_, chance)| **chance > 0.0) {
                    (odds::bar(outcome, chance, odds::tone(outcome.succeeded())))
                }
            }
        }
        ul.bars {
            @for tally in &odds.odds.tallies {
                @if let Some(chance) = tally.chance() { (odds::bar(tally.tally.label, chance, "good")) }
            }
        }
        @for assumed in &odds.assumes { p.hint { (assumed) } }
    }
}
