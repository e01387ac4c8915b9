//! The values that suit the form of a person's roll.

use thaum_core::{
    action::Field,
    actions::{Occasion, RollDice},
    prelude::*,
};

use super::{pools::Pooled, shedding::effect_of_shedding};
use crate::{
    Skill,
    darkness::person::{Person, others_than},
};

pub(crate) fn offer_occasion(person: &dyn Person, form: &mut FormBuilder) {
    let rules = form.canon().rules.of();
    let parts = person.parts();
    Occasion::group_in(form);
    offer_specialties_in_pool(person, form);
    label_for_pages(form);
    hide_unless_seeing(person, field!(RollDice.occasion.magical), form);

    let mut sheddable = Vec::new();
    for held in parts.conditions {
        let effect = effect_of_shedding(&held.name, rules);
        let option = effect.map(|effect| FieldOption::named(&held.name).about(effect.summary()));
        sheddable.extend(option.filter(|option| !sheddable.contains(option)));
    }
    offer_or_hide(field!(RollDice.occasion.shed), sheddable, form);

    let tasks = parts.tasks.iter().filter(|task| !task.makes_a_rote());
    let tasks = tasks.map(|task| FieldOption::named(&task.name).about(task.progress()));
    form.offer(field!(RollDice.occasion.toward), FieldOptions::of(tasks).or_any());
    offer_others(field!(RollDice.occasion.by), form);
    offer_others(field!(RollDice.occasion.help), form);
}

/// Once she has picked a pool, only the Specialties of its Skills.
fn offer_specialties_in_pool(person: &dyn Person, form: &mut FormBuilder) {
    let traits = person.named_traits(form.canon().rules.of());
    let in_pool = form.given(field!(RollDice.pool)).and_then(|pool| pool.named(&traits).ok());
    let suits =
        |skill: Skill| in_pool.as_ref().is_none_or(|names| names.iter().any(|name| name.as_str() == skill.title()));
    let specialties = person.parts().specialties.iter().filter(|it| suits(it.skill));
    let options = specialties.map(|it| FieldOption::new(&it.name, format!("{} ({})", it.name, it.skill)));
    offer_or_hide(field!(RollDice.occasion.specialty), options.collect(), form);
}

fn label_for_pages(form: &mut FormBuilder) {
    form.label(field!(RollDice.manner.willpower), "Spend Willpower", "For more dice");
    form.label(field!(RollDice.occasion.magical), "About what Mage Sight shows", "The Sight then costs no dice");
    form.label(field!(RollDice.occasion.shed), "Shed a Condition", "");
    form.label(field!(RollDice.occasion.by), "Contested by", "");
    form.label(field!(RollDice.occasion.against), "Their pool", "Such as Resolve + Composure");
    form.label(field!(RollDice.occasion.toward), "Toward the task", "");
    form.label(field!(RollDice.occasion.needs), "Successes needed", "For a new task");
    form.label(field!(RollDice.occasion.help), "To help", "Their next roll takes these successes as dice");
}

/// Offers every person but the actor.
pub(crate) fn offer_others<T>(field: Field<T>, form: &mut FormBuilder) {
    if let Some(place) = form.situation.place {
        form.offer(field, FieldOptions::named(others_than(form.situation.state, place)));
    }
}

pub(crate) fn offer_specialties(person: &dyn Person, field: Field<Option<Name>>, form: &mut FormBuilder) {
    let specialties = person.parts().specialties.iter().map(|it| FieldOption::named(&it.name).under(it.skill));
    offer_or_hide(field, specialties.collect(), form);
}

pub(crate) fn hide_unless_seeing(person: &dyn Person, field: Field<bool>, form: &mut FormBuilder) {
    if person.as_mage().is_none_or(|mage| mage.sight.is_empty()) {
        form.hide_if_empty(field);
    }
}

pub(crate) fn offer_or_hide<T>(field: Field<T>, options: Vec<FieldOption>, form: &mut FormBuilder) {
    if options.is_empty() {
        form.hide_if_empty(field);
    }
    form.offer(field, FieldOptions::of(options));
}
