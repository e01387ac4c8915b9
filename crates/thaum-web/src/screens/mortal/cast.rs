//! A mortal's casting screen: from memory or from a book, with the price, the time and the odds.

use maud::{Markup, html};
use thaum_core::{ActionType, Canon, Clock, Keyword, Name, field};
use thaum_mortal::{Botch, Cast, Mortal, Settings, Spell, game::shaping::Shaping};
use thaum_odds::{Percent, RollOdds};
use thaum_table::{Failure, Reply, Snapshot};

use super::words;
use crate::{
    forms::{
        action::{ActionForm, ON},
        controls::toggle,
    },
    pages::act::{odds, preview},
    screens::repertoire::{
        self,
        casting::{Figure, Screen, Summary},
        choosing::{Choice, Choices, remember, settled},
    },
};

pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    let sheet = form.actor.as_ref().filter(|_| form.action_type() == ActionType::of::<Cast>())?;
    let mortal = repertoire::read::<Mortal>(sheet)?;
    let canon = snapshot.canon().ok()?;
    let now = snapshot.clock().ok()?.clock;
    let keys = [
        field!(Cast.from_book).key(),
        field!(Cast.spell).key(),
        field!(Cast.roll.willpower).key(),
        field!(Cast.roll.botch).key(),
    ];
    let [book, spell, willpower, botch] = keys.each_ref().map(|key| key.as_str());
    let settled = settled(form, &[(book, &[spell, willpower, botch]), (spell, &[willpower, botch])], snapshot);
    let form = settled.as_ref().unwrap_or(form);
    let from_book = form.inputs.has(book);
    let picked = form.draft.get(field!(Cast.spell)).and_then(|name| canon.library.find::<Spell>(&name).ok());
    let preview = preview(form, snapshot);

    let all = spells(&mortal, from_book, picked.map(|spell| &spell.name), &canon);
    let summary = match picked {
        Some(spell) => Summary::Figures(figures(&mortal, spell, form, &preview, now, canon.rules.of())),
        None if all.is_empty() && !from_book => {
            Summary::Wanting("No spell is learned yet. Read one from a book.".into())
        }
        None => Summary::Wanting("Pick a spell to cast.".into()),
    };
    let under_pick = html! {
        @if from_book || form.inputs.has(willpower) {
            div.rep-more {
                (toggle(willpower, ON, form.inputs.has(willpower), "Spend 1 Willpower for a success", ""))
                @if snapshot.viewer().permit_gm().is_ok() { (botch_choice(form, botch)) }
                @if let Ok(reply) = &preview { div.stale-able { (odds::details(reply)) } }
            }
        }
    };
    let body = html! {
        div.chips role="radiogroup" aria-label="How it is cast" {
            label { input type="radio" name=(book) value="" checked[!from_book]; span { "From memory" } }
            label { input type="radio" name=(book) value=(ON) checked[from_book]; span { "From a book" } }
        }
        (remember(book, form.inputs.get(book)))
        (remember(spell, form.inputs.get(spell)))
        (Choices { input: spell, legend: "Spell", takes_several: false, all }.draw(form, &under_pick))
    };
    Some(
        Screen { form, sheet, preview: &preview, title: "Cast", verb: "Cast", may_roll: from_book, summary }
            .draw(&body, snapshot),
    )
}

/// The Storyteller's pick of what a botch does.
fn botch_choice(form: &ActionForm, input: &str) -> Markup {
    let picked = form.draft.get(field!(Cast.roll.botch)).flatten();
    html! {
        div.chips role="radiogroup" aria-label="If it is botched" {
            @for (botch, label) in [(Botch::Burn, "A botch burns"), (Botch::Awry, "A botch goes awry")] {
                label {
                    input type="radio" name=(input) value=(botch.id()) checked[picked == Some(botch)] data-optional;
                    span { (label) }
                }
            }
        }
    }
}

/// Those that she knows, or those of her Circles that she could read out. One that is `picked` is there in any case.
fn spells<'a>(mortal: &Mortal, from_book: bool, picked: Option<&Name>, canon: &'a Canon) -> Vec<Choice<'a>> {
    let rules = canon.rules.of();
    let mut choices = Vec::new();
    for spell in canon.library.of::<Spell>() {
        let is_known = mortal.spells.contains(&spell.name);
        let suits = if from_book { !is_known && mortal.has_edge_for(spell) } else { is_known };
        if suits || picked == Some(&spell.name) {
            choices.push(words::choice(spell, rules));
        }
    }
    choices
}

pub fn chance_of_success(roll: &RollOdds) -> f64 {
    roll.outcomes.iter().filter(|(outcome, _)| outcome.succeeded()).map(|(_, chance)| chance).sum()
}

fn figures(
    mortal: &Mortal,
    spell: &Spell,
    form: &ActionForm,
    preview: &Result<Reply, Failure>,
    now: Clock,
    rules: &Settings,
) -> Vec<Figure> {
    let bought = form.draft.get(field!(Cast.roll.willpower)) == Some(true);
    let goes_off = match Shaping::of(spell, rules).due(now).turn {
        _ if spell.works_at_once(now.turn.is_some(), rules) => "at once".into(),
        Some(turn) => format!("turn {turn}"),
        None => format!("in {}", words::shaping_time(spell, rules)),
    };
    let mut figures = vec![
        Figure::paying("Motes", mortal.motes, spell.motes),
        Figure::paying("Willpower", mortal.willpower, spell.willpower(rules) + u32::from(bought)),
        Figure::new("Goes off", goes_off),
    ];
    if let Ok(Reply::Odds(odds)) = preview {
        figures.push(match odds.odds.rolls.first() {
            Some(roll) => Figure::new("It works", Percent(chance_of_success(roll))),
            None => Figure::new("Roll", "none"),
        });
    }
    figures
}
