//! The form of a casting. Saving one and asking for advice have the same fields, and share it.

use thaum_core::{Library, action::Group, prelude::*};

use crate::{
    Attainment, Cast, CastingSettings, Mage, Settings, Spell, Use, Victim, Yantra, YantraKind,
    casting::parts::Requirement,
    darkness::person::{find_person, others_than},
    spells::spell::HIGHEST_LEVEL,
};

/// A Yantra that may have any rating is offered with this many.
const MOST_RATINGS: usize = 4;

pub(crate) fn casting_form(mage: Found<Mage>, form: &mut FormBuilder) {
    let library = &form.canon().library;
    let rules = form.canon().rules.of::<Settings>();
    let spells = mage.spell_options(library);
    let is_made_up = form.given(field!(Cast.casting.arcanum)).flatten().is_some();
    let mut spell = form.given(field!(Cast.spell)).flatten();
    if let Some(label) = form.given(field!(Cast.as_saved)).flatten() {
        spell = spell.or_else(|| Some(mage.saved.get(&label)?.spell.clone()));
    } else if let Some(first) = spells.all.first().filter(|_| !is_made_up) {
        let first = Name::ours(&first.value);
        form.default(field!(Cast.spell), Some(first.clone()));
        spell = spell.or(Some(first));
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
    offer_subjects(mage, form);
    add_headings(form);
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

fn add_headings(form: &mut FormBuilder) {
    let open = |title| Group { title, is_open: true };
    let closed = |title| Group { title, is_open: false };
    form.group(open("Subjects"), &[field!(Cast.casting.on).key(), field!(Cast.casting.willing).key()]);
    form.group(
        open("Factors"),
        &[
            field!(Cast.casting.potency).key(),
            field!(Cast.casting.duration).key(),
            field!(Cast.casting.range).key(),
            field!(Cast.casting.options).key(),
        ],
    );
    form.group(open("Dice"), &[field!(Cast.casting.yantras).key(), field!(Cast.casting.willpower).key()]);
    form.group(
        open("Paradox"),
        &[
            field!(Cast.casting.witnesses).key(),
            field!(Cast.casting.mitigate).key(),
            field!(Cast.casting.contain).key(),
        ],
    );
    form.group(
        closed("Effect and Withstand"),
        &[
            field!(Cast.casting.effect).key(),
            field!(Cast.casting.against).key(),
            field!(Cast.casting.withstand).key(),
            field!(Cast.casting.defense).key(),
            field!(Cast.casting.link).key(),
        ],
    );
    form.group(
        closed("Scale"),
        &[
            field!(Cast.casting.subjects).key(),
            field!(Cast.casting.size).key(),
            field!(Cast.casting.area).key(),
            field!(Cast.casting.advanced_scale).key(),
        ],
    );
    form.group(
        closed("Finer points"),
        &[
            field!(Cast.casting.method).key(),
            field!(Cast.casting.intervals).key(),
            field!(Cast.casting.target).key(),
            field!(Cast.casting.with).key(),
            field!(Cast.casting.advanced_potency).key(),
            field!(Cast.casting.swap_primary).key(),
            field!(Cast.casting.reach).key(),
            field!(Cast.casting.uses).key(),
            field!(Cast.casting.sacrifice).key(),
        ],
    );
    form.group(
        closed("Choices made beforehand"),
        &[field!(Cast.casting.conditions).key(), field!(Cast.casting.exceptional).key()],
    );
    form.group(
        closed("A spell made up on the spot"),
        &[
            field!(Cast.casting.arcanum).key(),
            field!(Cast.casting.level).key(),
            field!(Cast.casting.primary).key(),
            field!(Cast.casting.requires).key(),
        ],
    );
    form.group(
        closed("The motives of a sacrifice"),
        &[
            field!(Cast.casting.motives.obsession).key(),
            field!(Cast.casting.motives.virtue).key(),
            field!(Cast.casting.motives.vice).key(),
        ],
    );
    form.group(closed("Saved castings"), &[field!(Cast.save).key(), field!(Cast.as_saved).key()]);
}

/// What the spells in `parts` can do beyond the usual.
fn own_options(parts: &[Name], library: &Library) -> FieldOptions {
    let spells = library.of::<Spell>().iter().filter(|spell| parts.contains(&spell.name));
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
    for &kind in YantraKind::ALL {
        let ratings = kind.ratings(rules);
        let varies = ratings.start() < ratings.end();
        for rating in ratings.take(MOST_RATINGS) {
            let yantra = Yantra::Plain { kind, rating: varies.then_some(rating) };
            all.push(FieldOption { repeats: kind.repeats(rules), ..FieldOption::new(&yantra, yantra.title()) });
        }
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
