//! The countdown of the spell that a mortal is shaping, and the news of its going off.

use maud::{Markup, html};
use thaum_core::{Clock, Draft, Refusal, time::turns_in};
use thaum_mortal::{Abandon, Interrupt, Mortal, RollChoices, Spell, game::shaping::Shaping, rule};
use thaum_odds::Percent;
use thaum_table::{
    Command, Failure, Reply, Snapshot,
    grammar::{Flags, LogArgs},
    reply::SheetView,
};

use super::cast::chance_of_success;
use crate::{
    forms::action::form_link,
    pages::{layout::icon, rules::rule_link},
    screens::repertoire::{opening, whose},
};

/// How many entries back the news of a spell going off is looked for.
const ENTRIES_OF_NEWS: usize = 8;
const HOURGLASS: &str = "M7 3h10v4l-5 5 5 5v4H7v-4l5-5-5-5z";
const SPARK: &str = "M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z";

/// Whether it is a refusal that the panel explains.
pub fn bars_every_spell(refusal: &Refusal) -> bool {
    [rule::MORTAL_BUSY, rule::MORTAL_INCAPACITATED].contains(&refusal.rule)
}

/// It is there even while she shapes nothing, so that her spells stay where they are.
pub fn panel(mortal: &Mortal, sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let now = snapshot.clock()?.clock;
    let gone_off = gone_off(mortal, now, snapshot)?;
    Ok(html! {
        section #shaping .panel.shaping.is-live[mortal.shaping.is_some() || gone_off.is_some()] aria-label="Shaping" {
            @if let Some(shaping) = &mortal.shaping {
                (countdown(shaping, now, sheet, snapshot)?)
            } @else if mortal.is_incapacitated() {
                (ring(0.0, &icon(HOURGLASS)))
                div role="status" {
                    h3 { (rule_link(&rule::MORTAL_INCAPACITATED, if mortal.dead { "Dead" } else { "Incapacitated" })) }
                    p { "No spell can be cast" @if !mortal.dead { " until a level heals" } "." }
                }
            } @else if let Some(spell) = gone_off {
                (ring(1.0, &icon(SPARK)))
                div role="status" { h3 { (spell) " goes off" } p { "Another spell can begin." } }
            } @else {
                (ring(0.0, &icon(SPARK)))
                div role="status" {
                    h3 { "Shaping nothing" }
                    p {
                        @if now.turn.is_some() { "A spell counts down here, once it is begun." }
                        @else { "Out of turns, " (whose(sheet, snapshot)) " quick spells work at once." }
                    }
                }
            }
        }
    })
}

/// The spell of hers that went off in the last entry, or at this moment of the clock.
fn gone_off(mortal: &Mortal, now: Clock, snapshot: &Snapshot) -> Result<Option<String>, Failure> {
    let entries = snapshot.log(&LogArgs { last: Some(ENTRIES_OF_NEWS), ..LogArgs::default() })?;
    for (age, entry) in entries.iter().rev().enumerate() {
        if entry.undone || (age > 0 && entry.clock.clock != now) {
            continue;
        }
        if let Some(spell) = entry.events.iter().find_map(|event| mortal.spell_gone_off(event)) {
            return Ok(Some(spell.into()));
        }
    }
    Ok(None)
}

/// A ring of which the share `done` is filled.
fn ring(done: f64, inside: &Markup) -> Markup {
    html! {
        div.shaping-ring aria-hidden="true" {
            svg viewBox="0 0 40 40" {
                circle cx="20" cy="20" r="18" {}
                circle cx="20" cy="20" r="18" pathLength="100" stroke-dasharray=(format!("{:.0} 100", done * 100.0)) {}
            }
            (inside)
        }
    }
}

fn countdown(shaping: &Shaping, now: Clock, sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let canon = snapshot.canon()?;
    let left = shaping.left.unwrap_or(0);
    let whole = canon.library.find::<Spell>(&shaping.spell).map_or(left, |spell| spell.shaping_time(canon.rules.of()));
    let done = 1.0 - left as f64 / whole.max(left).max(1) as f64;
    let inside = if shaping.is_quick() {
        html! { b { (turns_in(left).0) } }
    } else {
        icon(HOURGLASS)
    };
    let due = shaping.due(now);
    let holds = chance_to_hold(sheet, snapshot);
    Ok(html! {
        (ring(done, &inside))
        div role="status" {
            h3 { "Shaping " (shaping.spell) @if shaping.secret { " " span.tag { "secret" } } }
            p {
                "It goes off in " b { (shaping.time_left()) }
                @match due.turn {
                    Some(turn) => { ", as turn " (turn) " begins." }
                    None => { ": " (due) "." }
                }
                " " (rule_link(&rule::MORTAL_BUSY, "Other spells wait."))
            }
        }
        p.offers {
            a.button href=(form_link(&Draft::by::<Interrupt>(&sheet.name), Some(sheet.id))) data-pop {
                "Distracted " @if let Some(chance) = holds { small { "holds " (Percent(chance)) } }
            }
            (opening("Abandon", &Draft::by::<Abandon>(&sheet.name), sheet.id))
        }
    })
}

/// The chance that her shaping outlasts a distraction.
fn chance_to_hold(sheet: &SheetView, snapshot: &mut Snapshot) -> Option<f64> {
    let distraction = Interrupt { name: sheet.name.clone(), roll: RollChoices::default() };
    match snapshot.ask(&Command::acting(distraction.into(), Flags { odds: true, ..Flags::default() })) {
        Ok(Reply::Odds(odds)) => odds.odds.rolls.first().map(chance_of_success),
        _ => None,
    }
}
