//! What the Storyteller runs.

mod mysteries;

use axum::routing::get;
use maud::{Markup, html};
use thaum_core::{ActionType, Draft, SheetKind, field, sheet::card::Row};
use thaum_mage::{
    Beat, Cast, Hubris, Mage, Npc,
    contest::SpendAnomaly,
    darkness::{GiveCondition, HealPerson, HurtPerson},
    fight::Attack,
    rule,
    sight::Mystery,
};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::acting;
use crate::{
    forms::action::{ActionForm, form_link},
    screens::gm::{Shortcut, SystemPart},
    server::Route,
};

const MAGE: SheetKind = SheetKind::of::<Mage>();
const NPC: SheetKind = SheetKind::of::<Npc>();

pub const STYLE: &str = include_str!("style.css");
pub const PART: SystemPart = SystemPart {
    tabs: &[mysteries::TAB],
    shown_apart: &[SheetKind::of::<Mystery>()],
    foes: &[NPC],
    for_several: &[("Give Beats", ActionType::of::<Beat>())],
    inbox: anomalies,
    done_with: spell_of,
    matters_in_a_fight,
    fight_shortcuts,
    favourites,
};

pub fn routes() -> Vec<Route> {
    vec![(mysteries::TAB.page, get(mysteries::show))]
}

pub fn screen(_form: &ActionForm, _snapshot: &mut Snapshot) -> Option<Markup> {
    None
}

/// Each of her anomalies that has the Reach to buy something.
fn anomalies(sheet: &SheetView) -> Vec<Markup> {
    let rows = sheet.card().into_iter().flat_map(|card| &card.sections).flat_map(|section| &section.rows);
    let mut items = Vec::new();
    for row in rows.filter(|row| row.offers.iter().any(|offer| offer.action.is::<SpendAnomaly>())) {
        let spend = Draft::by::<SpendAnomaly>(&sheet.name).with(field!(SpendAnomaly.id), row.id);
        items.push(html! {
            li.thing {
                span.label { (sheet.name) "’s Paradox" @if row.is_secret { " " span.tag { "secret" } } }
                small.remark { (row.label) " · " (row.remark) }
                span.offers { a.button href=(form_link(&spend, Some(sheet.id))) data-pop { "Spend…" } }
            }
        });
    }
    items
}

fn spell_of(judgement: &Draft) -> Option<String> {
    let is_hubris = judgement.action_type() == ActionType::of::<Hubris>();
    judgement.get(field!(Hubris.spell)).flatten().filter(|_| is_hubris).map(|spell| spell.to_string())
}

fn matters_in_a_fight(row: &Row) -> bool {
    let wanted = [rule::HEALTH_TRACK, rule::FIGHT_DEFENSE, rule::CONDITION_TILT, rule::CAST_EFFECT];
    row.rule.as_ref().is_some_and(|rule| wanted.contains(rule))
}

fn is_a_person(sheet: &SheetView) -> bool {
    [MAGE, NPC].contains(&sheet.kind)
}

fn fight_shortcuts(sheet: &SheetView) -> Option<Vec<Shortcut>> {
    if !is_a_person(sheet) {
        return None;
    }
    let name = &sheet.name;
    let mut drafts = vec![("Attack", Draft::by::<Attack>(name))];
    if sheet.kind == MAGE {
        drafts.push(("Cast", Draft::by::<Cast>(name)));
    }
    drafts.extend([
        ("Hurt", Draft::by::<HurtPerson>(name)),
        ("Heal", Draft::by::<HealPerson>(name)),
        ("Tilt", Draft::by::<GiveCondition>(name).with(field!(GiveCondition.tilt), true)),
    ]);
    Some(drafts.into_iter().map(|(label, draft)| Shortcut { label: label.into(), draft }).collect())
}

fn favourites(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    if is_a_person(sheet) { acting::favourites(sheet, snapshot) } else { Ok(html! {}) }
}
