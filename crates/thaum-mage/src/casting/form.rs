//! The form of a casting. Saving one and asking for advice have the same fields, and share it.

use thaum_core::{Library, prelude::*, sentence};

use crate::{
    Attainment, Attribute, Cast, CastingSettings, Damage, Mage, Settings, Spell, Use, Victim, Yantra,
    casting::parts::Requirement,
    darkness::person::{find_person, others_than},
    effects::effect::{Effect, Stat},
    spells::spell::HIGHEST_LEVEL,
};

pub(crate) fn casting_form(mage: Found<Mage>, form: &mut FormBuilder) {
    let library = &form.canon().library;
    let rules = form.canon().rules.of::<Settings>();
    let spells = mage.spell_options(library);
    let mut spell = form.given(field!(Cast.spell)).flatten();
    if let Some(label) = form.given(field!(Cast.as_saved)).flatten() {
        spell = spell.or_else(|| Some(mage.saved.get(&label)?.spell.clone()));
    }
    let mut parts = form.given(field!(Cast.casting.with)).unwrap_or_default();
    parts.extend(spell);

    form.offer(field!(Cast.spell), spells.clone().or_any());
    form.offer(field!(Cast.as_saved), FieldOptions::named(mage.saved.keys()));
    form.offer(field!(Cast.casting.with), spells);
    form.offer(field!(Cast.casting.options), own_options(&parts, library));
    form.offer(field!(Cast.casting.duration), durations(&rules.casting));
    form.offer(field!(Cast.casting.yantras), yantras(&mage, &rules.casting));
    form.offer(field!(Cast.casting.uses), attainments(&rules.casting));
    form.offer(field!(Cast.casting.requires), requirements(&mage));
    form.offer(field!(Cast.casting.sacrifice), Victim::options(rules));
    form.offer(field!(Cast.casting.effect), effects());
    offer_subjects(mage, form);
}

fn offer_subjects(mage: Found<Mage>, form: &mut FormBuilder) {
    let people = others_than(mage.state, mage.place).chain([&mage.name]);
    form.offer(field!(Cast.casting.on), FieldOptions::named(people));

    // She may name a spell of another's that she has heard of, but only the GM is offered those.
    let mut spells = Vec::new();
    for name in form.given(field!(Cast.casting.on)).unwrap_or_default() {
        let Ok((place, subject)) = find_person(mage.state, &name) else { continue };
        let cast = subject.as_mage().into_iter().flat_map(|caster| &caster.active).filter(|spell| !spell.attainment);
        let under = subject
            .parts()
            .under
            .iter()
            .map(|under| (&under.spell, under.secret || under.caster.as_ref() != Some(&mage.name)));
        for (spell, is_unknown) in cast.map(|spell| (&spell.spell, place != mage.place)).chain(under) {
            let option = FieldOption::named(spell).for_the_gm_if(is_unknown);
            if !spells.contains(&option) {
                spells.push(option);
            }
        }
    }
    form.offer(field!(Cast.casting.against), FieldOptions::of(spells).or_any());
}

/// Has a fresh casting start as instant while the table is in turns.
pub(crate) fn prefer_instant(form: &mut FormBuilder) {
    if form.situation.state.clock.turn.is_some() && form.given(field!(Cast.as_saved)).flatten().is_none() {
        form.default(field!(Cast.casting.instant), true);
    }
}

/// The effects that need no name of a Tilt or a Condition.
fn effects() -> FieldOptions {
    let mut all = Vec::new();
    let mut add =
        |effect: Effect, group| all.push(FieldOption::new(&effect, sentence(&effect.to_string())).under(group));
    for &damage in Damage::ALL {
        add(Effect::Harm(damage), "Harm");
    }
    for &damage in Damage::ALL {
        add(Effect::Heal(1, damage), "Heal");
    }
    add(Effect::Dispel, "Dispel");
    add(Effect::DispelForGood, "Dispel");
    let attributes = Attribute::ALL.iter().copied().map(Stat::Attribute);
    let stats: Vec<Stat> = attributes.chain([Stat::Defense, Stat::Initiative, Stat::Speed]).collect();
    for &stat in stats.iter().chain(&[Stat::Armor]) {
        add(Effect::Raise(stat), "Raise");
    }
    for &stat in stats.iter().chain(&[Stat::Wisdom]) {
        add(Effect::Lower(stat), "Lower");
    }
    FieldOptions::of(all).or_any()
}

/// What the spells in `parts` can do beyond the usual.
fn own_options(parts: &[Name], library: &Library) -> FieldOptions {
    let spells = library.named::<Spell>(parts).into_iter();
    let options = spells.flat_map(|spell| &spell.options);
    FieldOptions::of(
        options.map(|option| FieldOption::named(&option.name).costing(option.price()).about(&option.description)),
    )
}

/// Each rating of an Arcanum that she could meet.
fn requirements(mage: &Mage) -> FieldOptions {
    let mut all = Vec::new();
    for arcanum in mage.known_arcana() {
        for dots in 1..=mage.arcana.of(arcanum).min(HIGHEST_LEVEL) {
            all.push(FieldOption::new(Requirement { arcanum, dots }, format!("{arcanum} {dots}")));
        }
    }
    FieldOptions::of(all)
}

fn durations(rules: &CastingSettings) -> FieldOptions {
    FieldOptions::of(rules.usual_durations().map(|duration| FieldOption::new(duration, duration.words())))
}

fn yantras(mage: &Mage, rules: &CastingSettings) -> FieldOptions {
    let mut all = Vec::new();
    for own in mage.yantras.iter() {
        all.push(FieldOption::named(&own.name).about(own.summary(rules)));
    }
    for (yantra, kind) in Yantra::plain_ones(rules) {
        all.push(FieldOption { repeats: kind.repeats(rules), ..FieldOption::new(&yantra, yantra.title()) });
    }
    FieldOptions::of(all)
}

fn attainments(rules: &CastingSettings) -> FieldOptions {
    let mut all = Vec::new();
    for &attainment in Attainment::ALL {
        let cost = Count(rules.attainments.price_of(attainment).mana, "Mana");
        for used in Use::all_of(attainment, rules) {
            all.push(FieldOption::new(used, used.title()).costing(&cost));
        }
    }
    FieldOptions::of(all)
}
