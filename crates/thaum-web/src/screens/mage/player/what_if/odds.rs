//! Her odds on her favourites, rotes and Praxes, on her sheet and on the copy.

use maud::{Markup, html};
use thaum_core::{Action, Name};
use thaum_mage::{Cast, Mage, roll};
use thaum_odds::Percent;
use thaum_table::own::WhatIf;

use crate::screens::{mage::player::roll::chance, player::what_if::Trial};

/// The most castings whose odds are worked out.
const MOST_CASTINGS: usize = 16;

/// What she wants to know of one casting.
#[derive(PartialEq)]
struct Figures {
    dice: i64,
    success: String,
    paradox: String,
}

/// Each with its title. None is cast on anyone, so no other sheet bears on it.
fn castings(mage: &Mage) -> Vec<(&Name, Action)> {
    let mut all: Vec<(&Name, Action)> = Vec::new();
    for (label, saved) in mage.saved.iter() {
        let casting = saved.casting.on_nobody();
        all.push((label, Cast { casting, ..Cast::of(&mage.name, &saved.spell) }.into()));
    }
    for spell in mage.own_rotes.iter().chain(&*mage.rotes).chain(&*mage.praxes) {
        let cast = Action::new(Cast::of(&mage.name, spell));
        if all.iter().all(|(_, listed)| *listed != cast) {
            all.push((spell, cast));
        }
    }
    all
}

/// `None` if it cannot be cast so.
fn figures(copy: &WhatIf, cast: &Action) -> Option<Figures> {
    let odds = copy.odds(cast).ok()?;
    let named = |id| odds.rolls.iter().find(|roll| roll.name.id == id);
    let success = |roll| chance(roll, |outcome| outcome.succeeded());
    let spell = named(roll::SPELL.id)?;
    Some(Figures {
        dice: spell.call.terms.total(),
        success: Percent(success(spell)).to_string(),
        paradox: named(roll::PARADOX.id).map_or_else(|| "none".into(), |roll| Percent(success(roll)).to_string()),
    })
}

/// One figure, with what it was if that differs.
fn cell(before: Option<&Figures>, after: &Figures, figure: fn(&Figures) -> String) -> Markup {
    let was = before.map(figure).filter(|was| *was != figure(after));
    html! { td { @if let Some(was) = was { small { (was) " →" } " " } b { (figure(after)) } } }
}

pub fn draw(trial: &Trial, mage: &Mage) -> Markup {
    let all = castings(mage);
    html! {
        section #casting-odds .panel tabindex="0" aria-label="Odds" {
            h2 { "Favourites, rotes and Praxes" }
            @if all.is_empty() {
                p.hint { "Try a rote or a Praxis to see its odds." }
            } @else {
                table.odds-table {
                    thead { tr { th { "Casting" } th { "Dice" } th { "Succeeds" } th { "Paradox" } } }
                    tbody { @for (title, cast) in all.iter().take(MOST_CASTINGS) { (row(trial, title, cast)) } }
                }
                @if all.len() > MOST_CASTINGS { p.hint { "These are the first " (MOST_CASTINGS) " of " (all.len()) "." } }
            }
        }
    }
}

fn row(trial: &Trial, title: &Name, cast: &Action) -> Markup {
    let before = if trial.steps.is_empty() { None } else { figures(&trial.before, cast) };
    html! {
        tr {
            th scope="row" { (title) }
            @if let Some(after) = figures(&trial.after, cast) {
                (cell(before.as_ref(), &after, |figures| figures.dice.to_string()))
                (cell(before.as_ref(), &after, |figures| figures.success.clone()))
                (cell(before.as_ref(), &after, |figures| figures.paradox.clone()))
            } @else {
                td colspan="3" { small { "Cannot be cast as things stand" } }
            }
        }
    }
}
