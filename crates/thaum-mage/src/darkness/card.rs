//! The rows that any person's card has.

use thaum_core::{
    prelude::*,
    sheet::card::{Mark, Role, Row, Section},
};

use super::{
    conditions::dice::signed,
    gear::Weapon,
    health::{Health, HealthState},
    person::Person,
};
use crate::{
    Condition, Settings,
    effects::{effect::Effect, under::Under},
    fight::{
        armor::{ArmorRating, Armored},
        defense::Defended,
        pace::Nimble,
    },
    rule,
};

/// A longer track is given in numbers.
const MOST_BOXES: u32 = 50;

/// The parts of a remark that say anything.
pub(crate) fn remarks(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
}

pub(crate) fn health_row(person: &dyn Person, rules: &Settings) -> Row {
    let health = person.health(rules);
    let wounds = person.parts().wounds;
    let row = match health {
        ..=MOST_BOXES => Row::new("Health", Mark::Health(wounds.boxes(health))),
        _ => Row::text("Health", format!("{} of {health}", Count(wounds.total(), "wound"))),
    };
    let state = person.health_state(rules);
    let mut parts = Vec::new();
    if state != HealthState::Up {
        parts.push(state.meaning().to_owned());
    }
    if let Some(left) = person.heals_in(rules) {
        let penalty = person.wound_penalty(rules);
        parts.extend((penalty > 0).then(|| format!("−{}", Count(penalty, "die"))));
        parts.push(format!("one heals in {}", Lasting(left)));
    }
    row.remark(remarks(parts)).rule(rule::HEALTH_TRACK)
}

pub(crate) fn defense_row(person: &dyn Person, rules: &Settings) -> Row {
    let guard = person.parts().guard;
    let parts = [
        (guard.attacks > 0).then(|| format!("after {} this turn", Count(guard.attacks, "attack"))),
        guard.all_out.then(|| "given up for an all-out attack".to_owned()),
        guard.dodging.then(|| "dodging".to_owned()),
    ];
    Row::text("Defense", person.defense(rules)).remark(remarks(parts.into_iter().flatten())).rule(rule::FIGHT_DEFENSE)
}

/// What a Condition does to her dice, and how long it lasts.
pub(crate) fn condition_remark(condition: &Condition, rules: &Settings) -> String {
    let parts = [
        rules.conditions.get(&condition.name).map(|effect| effect.summary()),
        (!condition.dice.is_empty()).then(|| condition.dice.to_string()),
        condition.ends.map(|ending| format!("to the end of {ending}")),
        condition.resolved.then(|| "resolved in this scene".to_owned()),
    ];
    remarks(parts.into_iter().flatten())
}

pub(crate) fn condition_row(condition: &Condition, remark: String, resolve: impl Into<Action>) -> Row {
    let rule = match condition {
        _ if condition.paradox().is_some() => rule::PARADOX_CONDITION,
        Condition { tilt: true, .. } => rule::CONDITION_TILT,
        _ => rule::CONDITION_RESOLVE,
    };
    let row = Row::item(condition.label()).remark(remark).rule(rule);
    row.id(condition.id).secret_if(condition.secret).offer("Resolve", resolve)
}

fn under_row(spell: &Under, rules: &Settings) -> Row {
    let from = spell.caster.as_ref().map(|caster| format!(", from {caster}")).unwrap_or_default();
    let mut parts = vec![format!("Potency {}{from}", spell.potency)];
    for effect in &spell.effects {
        let given = match effect {
            Effect::Tilt(name) | Effect::Condition(name) => rules.conditions.get(name),
            _ => None,
        };
        parts.push(match given.filter(|given| given.shed.is_none()) {
            Some(given) => format!("{effect} ({})", given.summary()),
            None => effect.to_string(),
        });
    }
    Row::item(&spell.spell).remark(remarks(parts)).rule(rule::CAST_EFFECT).secret_if(spell.secret)
}

fn task_rows(person: &dyn Person) -> Vec<Row> {
    let parts = person.parts();
    let mut rows = Vec::new();
    for task in parts.tasks {
        let row = Row::item(&task.name).remark(task.progress()).rule(rule::ROLL_EXTENDED);
        rows.push(row.id(task.id).secret_if(task.secret));
    }
    if *parts.help != 0 {
        rows.push(Row::item(signed("Teamwork", *parts.help)).remark("for the next roll").rule(rule::ROLL_TEAMWORK));
    }
    rows
}

pub(crate) fn guard_rows(person: &dyn Person, rules: &Settings) -> Vec<Row> {
    let parts = person.parts();
    let mut rows = vec![
        defense_row(person, rules),
        Row::text("Initiative", person.initiative_rating(rules)).rule(rule::TRAITS_DERIVED),
        Row::text("Speed", person.speed(rules)).rule(rule::TRAITS_DERIVED),
        Row::text("Size", person.size(rules)).rule(rule::TRAITS_DERIVED),
    ];
    let ArmorRating { general, ballistic } = person.armor_rating(rules);
    if general + ballistic > 0 || parts.worn.is_some() {
        let worn = parts.worn.as_ref().and_then(|worn| worn.name.as_ref()).map_or("", Name::as_str);
        let row = Row::text("Armor", format!("{general} general, {ballistic} ballistic"));
        rows.push(row.remark(worn).rule(rule::FIGHT_ARMOR));
    }
    rows
}

pub(crate) fn weapon_row(weapon: &Weapon) -> Row {
    Row::text(&weapon.name, weapon.summary()).rule(rule::FIGHT_ATTACK)
}

pub(crate) fn merit_rows(person: &dyn Person) -> Vec<Row> {
    person.parts().merits.iter().map(|merit| Row::dots(&merit.name, merit.dots, 5)).collect()
}

pub(crate) fn person_sections(person: &dyn Person, rules: &Settings) -> Vec<Section> {
    let parts = person.parts();
    let specialties = parts.specialties.iter().map(|it| Row::text(&it.name, it.skill).rule(rule::TRAITS_SPECIALTY));
    let fighting = guard_rows(person, rules).into_iter().chain(parts.weapons.iter().map(weapon_row));
    vec![
        Section::new("Under a spell", Role::Ongoing, parts.under.iter().map(|spell| under_row(spell, rules))),
        Section::new("Tasks and teamwork", Role::Ongoing, task_rows(person)),
        Section::new("Specialties", Role::Traits, specialties),
        Section::new("Merits", Role::Traits, merit_rows(person)),
        Section::new("In a fight", Role::Traits, fighting),
    ]
}
