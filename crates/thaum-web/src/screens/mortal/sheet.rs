//! A mortal's sheet: traits that add up to a roll when tapped, her Circle and spells, and her Quirks.

use maud::{Markup, html};
use thaum_core::{
    Draft, Name,
    actions::RollDice,
    field,
    sheet::card::Role,
    text::{Count, listed, titled},
};
use thaum_mortal::{ChangeQuirk, Mortal, Settings, rule};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::trees;
use crate::{
    forms::action::inputs_of,
    pages::rules::rule_link,
    screens::repertoire::{self, opening},
};

/// A trait has at least this many dots to fill.
const DOTS: i64 = 5;
/// A higher trait is given in figures.
const MOST_DOTS: i64 = 10;

pub fn draw(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Option<Markup>, Failure> {
    let Some(mortal) = repertoire::read::<Mortal>(sheet) else { return Ok(None) };
    let canon = snapshot.canon()?;
    let rules = canon.rules.of::<Settings>();
    let quirk_rules = [Some(rule::MORTAL_QUIRK), Some(rule::MORTAL_TABOO)];
    let quirks = repertoire::rows(sheet, Role::Reference, |row| quirk_rules.contains(&row.rule), snapshot);
    let botch = repertoire::rows(sheet, Role::Reference, |row| row.rule == Some(rule::MORTAL_BOTCH), snapshot);
    Ok(Some(html! {
        (traits(&mortal, sheet, rules))
        section #magic .panel.stack {
            h2 { "Magic" }
            p {
                (rule_link(&rule::MORTAL_EDGE, "Occult Edge")) ": "
                b { @if mortal.circle == 0 { "none" } @else { (rules.circle_title(None, mortal.circle)) } }
            }
            p { "Spells: " b { (listed(mortal.spells.iter())) } }
            @if let Some(rows) = botch { (rows) }
            p.offers { a.button href=(trees::link(sheet.id)) { "Spell trees" } }
        }
        section #quirks .panel.stack {
            h2 { "Quirks and Taboos" }
            @match quirks {
                Some(rows) => (rows),
                None => p.hint { "A Quirk makes room for more motes, and a Taboo brings some each dawn." }
            }
            p.offers { (opening("Take on a Quirk", &Draft::by::<ChangeQuirk>(&mortal.name), sheet.id)) }
        }
    }))
}

fn traits(mortal: &Mortal, sheet: &SheetView, rules: &Settings) -> Markup {
    let penalty = mortal.wound_penalty(rules);
    html! {
        form #mortal-traits .panel.stack method="post" action="act" data-action data-draft={ "roll-" (sheet.id) } {
            h2 { "Traits" }
            (inputs_of(&Draft::by::<RollDice>(&mortal.name), Some(sheet.id)).hidden())
            div.mortal-traits { @for (name, dots) in mortal.ratings_to_roll() { (rating(&name, dots)) } }
            div.mortal-roll {
                p.hint { "Tap traits to add them up for a roll." }
                p.offers { button.primary { "Roll" } button formmethod="get" { "Odds and more" } }
            }
            @if penalty > 0 {
                p.hint { (rule_link(&rule::MORTAL_HEALTH, "Wounds")) " take " (Count(penalty, "die")) " from each roll." }
            }
        }
    }
}

fn rating(name: &Name, dots: i64) -> Markup {
    html! {
        label {
            input type="checkbox" name=(field!(RollDice.pool).key()) value=(name.key());
            span { (titled(name)) " " }
            @if (0..=MOST_DOTS).contains(&dots) {
                span.dots role="img" aria-label=(dots) {
                    @for place in 0..dots.max(DOTS) { @if place < dots { b {} } @else { i {} } }
                }
            } @else {
                b { (dots) }
            }
        }
    }
}
