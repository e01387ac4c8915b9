//! The Attack screen, for a mage or an NPC.

use maud::{Markup, html};
use thaum_core::{Body, Name, field};
use thaum_mage::{
    Settings,
    casting::Priced,
    fight::{Arm, Attack, arms},
    roll,
};
use thaum_table::{Failure, Snapshot};

use super::{
    chances::{self, headline},
    controls::{
        applies, dice, dock, fold, is_filled, listed_values, menu, numbers, odds_in, one_of, one_of_many, plain, row,
        switch,
    },
    people::People,
};
use crate::{
    forms::action::ActionForm,
    pages::act::{odds, parts::form_frame, preview},
};

/// The most dice that range, cover and the like are offered to add or take.
const MOST_MODIFIER: i64 = 5;
const MOST_GUESSED: i64 = 12;

pub fn screen(form: &ActionForm, attacker: &Body, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let canon = snapshot.canon()?;
    let has_target = is_filled(form, field!(Attack.target));
    let preview = if has_target { preview(form, snapshot) } else { Err(Failure::bad_input("Pick a target.")) };
    let odds = odds_in(&preview);
    let thrown = odds.and_then(|odds| chances::roll(odds, roll::ATTACK));
    let mut notes: Vec<String> = thrown.map(|thrown| thrown.call.summary()).into_iter().collect();
    notes.extend(odds.into_iter().flat_map(chances::harm));
    let People { near, others } = People::of(form, field!(Attack.target), snapshot)?;
    let body = html! {
        header { h1 { "Attack " small { (attacker.name()) } } }
        div #outlook .stale-able aria-live="polite" { (headline("It hits", odds.map(chances::takes_effect), &notes)) }
        div #picks .picks {
            (one_of_many(field!(Attack.target), "Target", &near, &others))
            (one_of(field!(Attack.weapon), "Weapon", &weapons(form, &arms(attacker, &canon))))
            (manoeuvres(form, canon.rules.of()))
            (circumstances(form))
            @if let Ok(reply) = &preview { (fold("odds", "The pool and all the odds", false, odds::details(reply))) }
        }
        (dock(form, &preview, "Attack", snapshot))
    };
    Ok(form_frame(form, "acting", body))
}

fn weapons(form: &ActionForm, arms: &[Arm]) -> Vec<Priced> {
    let chosen = form.draft.get(field!(Attack.weapon)).flatten();
    let mut all = Vec::new();
    for Arm { weapon, summary, pool } in arms {
        let name = weapon.as_ref().map(Name::as_str);
        let pool = dice(pool.terms.total()).trim_start_matches('+').to_owned();
        let price = [pool, summary.clone()].into_iter().filter(|part| !part.is_empty()).collect();
        all.push(Priced { price, ..plain(name.unwrap_or_default(), name.unwrap_or("Unarmed"), *weapon == chosen) });
    }
    all
}

fn manoeuvres(form: &ActionForm, rules: &Settings) -> Markup {
    let all_out = format!("{}, no Defense", dice(Attack::all_out_dice(rules).into()));
    let chips = html! {
        (switch(form, field!(Attack.willpower), "Willpower", Some(dice(Attack::willpower_dice(rules).into()))))
        @if applies(form, field!(Attack.all_out)) { (switch(form, field!(Attack.all_out), "All-out", Some(all_out))) }
        (switch(form, field!(Attack.no_defense), "By surprise", Some("ignores Defense".into())))
        @if applies(form, field!(Attack.magical)) { (switch(form, field!(Attack.magical), "Guided by Sight", None)) }
    };
    row(field!(Attack.willpower), html! { "Manoeuvres" }, chips)
}

fn circumstances(form: &ActionForm) -> Markup {
    let mut modifiers = numbers(form, field!(Attack.modifier), "None", -MOST_MODIFIER..=MOST_MODIFIER);
    for modifier in &mut modifiers {
        if let Ok(change) = modifier.value.parse() {
            modifier.title = dice(change);
        }
    }
    html! {
        (menu(field!(Attack.modifier), "Range, cover and the like", &modifiers))
        @if applies(form, field!(Attack.specialty)) {
            (menu(field!(Attack.specialty), "Specialty", &listed_values(form, field!(Attack.specialty), Some("None"))))
        }
        @if applies(form, field!(Attack.defense)) {
            (menu(field!(Attack.defense), "Your guess at Defense", &numbers(form, field!(Attack.defense), "No guess", 0..=MOST_GUESSED)))
        }
    }
}
