//! Her favourite castings and her weapons, each with its odds, a tap from its screen.

use maud::{Markup, html};
use thaum_core::{Draft, Name, field, text::listed};
use thaum_mage::{
    Cast, Forget, Mage, Saved,
    fight::{Arm, Attack, arms},
};
use thaum_odds::PoolOdds;
use thaum_table::{
    Command, Failure, Fault, Reply, Snapshot,
    grammar::Flags,
    reply::{Odds, SheetView},
};

use super::{
    cast::figures::Figures,
    chances::{rounded, successes, takes_effect},
    people::body_of,
};
use crate::forms::{
    action::{ActionForm, form_link, inputs_of},
    once,
};

/// How many castings have their odds worked out each time that the table changes.
const MOST_WEIGHED: usize = 8;

/// Her saved castings and her weapons. One who has no weapon is offered her bare hands in a fight.
pub fn favourites(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let Some(body) = body_of(sheet) else { return Ok(html! {}) };
    let saved = body.of::<Mage>().map(|mage| mage.saved.clone()).unwrap_or_default();
    let is_mage = body.of::<Mage>().is_some();
    let mut arms = arms(&body, &snapshot.canon()?);
    if arms.len() > 1 || (is_mage && snapshot.clock()?.clock.turn.is_none()) {
        arms.retain(|arm| arm.weapon.is_some());
    }
    Ok(html! {
        ul.favourites aria-label="Favourites" {
            @for (place, (label, saved)) in saved.iter().enumerate() {
                @let odds = (place < MOST_WEIGHED).then(|| odds_of(&sheet.name, saved, snapshot)).flatten();
                (casting(sheet, label, saved, odds))
            }
            @for arm in &arms { (weapon(sheet, arm)) }
        }
        @if is_mage && saved.is_empty() && snapshot.viewer().player().is_some() {
            p.hint { "Save a casting on the Cast screen, and it waits for you here." }
        }
    })
}

/// Its odds on nobody in particular, since its subjects are picked when it is cast, or the reason that it is refused.
fn odds_of(name: &Name, saved: &Saved, snapshot: &mut Snapshot) -> Option<Result<Box<Odds>, String>> {
    let cast = Cast { casting: saved.casting.on_nobody(), ..Cast::of(name, &saved.spell) };
    match snapshot.ask(&Command::acting(cast.into(), Flags { odds: true, ..Flags::default() })) {
        Ok(Reply::Odds(odds)) => Some(Ok(odds)),
        Err(Failure { fault: Fault::Refused(refusals), .. }) => Some(Err(refusals.first()?.message.clone())),
        _ => None,
    }
}

fn casting(sheet: &SheetView, label: &Name, saved: &Saved, odds: Option<Result<Box<Odds>, String>>) -> Markup {
    let draft = Draft::by::<Cast>(&sheet.name).with(field!(Cast.as_saved), Some(label.clone()));
    let mut facts = Vec::new();
    if *label != saved.spell {
        facts.push(saved.spell.to_string());
    }
    let weighed = odds.as_ref().and_then(|odds| odds.as_ref().ok());
    if let Some(figures) = weighed.and_then(|odds| Figures::of(odds)) {
        facts.extend(figures.facts());
    }
    let refusal = odds.as_ref().and_then(|odds| odds.as_ref().err());
    html! {
        li {
            a.favourite.refused[refusal.is_some()] href=(form_link(&draft, Some(sheet.id))) data-pop {
                b { (label) }
                small { @match refusal { Some(reason) => (reason), None => (listed(facts)) } }
                @if let Some(chance) = weighed.map(|odds| takes_effect(odds)) {
                    span { (rounded(chance)) span.unseen { " to take effect" } }
                }
            }
        }
    }
}

fn weapon(sheet: &SheetView, arm: &Arm) -> Markup {
    let draft = Draft::by::<Attack>(&sheet.name).with(field!(Attack.weapon), arm.weapon.clone());
    let odds = PoolOdds::of(&arm.pool);
    html! {
        li {
            a.favourite.weapon href=(form_link(&draft, Some(sheet.id))) data-pop {
                b { (arm.weapon.as_ref().map_or("Unarmed", Name::as_str)) }
                small { (odds.call.summary()) " before Defense" }
                span { (rounded(successes(&odds.outcomes))) span.unseen { " to hit" } }
            }
        }
    }
}

/// A button for each saved casting, which forgets it.
pub fn removable(form: &ActionForm, mage: &Mage, _: &mut Snapshot) -> Result<Markup, Failure> {
    let actor = form.actor.as_ref().map(|actor| actor.id);
    Ok(html! {
        h1 { "Favourites " small { (mage.name) } }
        p { "“Save as a favourite”, on the Cast screen, adds a casting. Each weapon on the sheet is a favourite for as long as it is there." }
        ul.rows {
            @for (label, saved) in mage.saved.iter() {
                @let forget = Draft::by::<Forget>(&mage.name).with(field!(Forget.label), label.clone());
                li.thing {
                    span.label { (label) }
                    small.remark { (saved.spell) }
                    form.offers method="post" action="act" data-action {
                        (inputs_of(&forget, actor).hidden())
                        (once())
                        button aria-label={ "Remove " (label) } { "Remove" }
                    }
                }
            }
        }
    })
}
