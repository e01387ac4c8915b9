//! Castings kept on a sheet under a name.

use std::{borrow::Cow, sync::Arc};

use thaum_core::prelude::*;

use crate::{
    Cast, CastPlan, Casting, Mage, Motives,
    casting::{
        form::{casting_form, prefer_instant},
        stated::Stated,
    },
};

/// A casting that she can start from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Saved {
    pub spell: Name,
    #[serde(default)]
    pub casting: Casting,
}

impl Mage {
    fn find_saved(&self, label: &Name) -> Result<&Saved, BadInput> {
        self.saved
            .get(label)
            .ok_or_else(|| BadInput::unknown("saved casting", label.as_str(), self.saved.keys().map(Name::as_str)))
    }

    /// The subjects that a casting with these flags takes from the one that is saved as `label`.
    pub(crate) fn saved_subjects(&self, label: Option<&Name>, casting: &Casting) -> Vec<&Name> {
        let saved = label.filter(|_| casting.on.is_empty()).and_then(|label| self.saved.get(label));
        saved.iter().flat_map(|saved| &saved.casting.on).collect()
    }

    pub(crate) fn keep(&mut self, label: &Name, saved: Saved, resolution: &mut Resolution) {
        note!(resolution, "casting-saved", "{} keeps this casting of {} as \"{label}\".", self.name, saved.spell);
        Arc::make_mut(&mut self.saved).insert(label.clone(), saved);
    }
}

impl Cast {
    /// The spell and the flags, with those of a saved casting underneath.
    pub fn in_full(&self, mage: &Mage) -> Result<(Name, Cow<'_, Casting>), BadInput> {
        let saved = self.as_saved.as_ref().map(|label| mage.find_saved(label)).transpose()?;
        let casting = saved.map_or(Cow::Borrowed(&self.casting), |saved| Cow::Owned(self.casting.over(&saved.casting)));
        let spell = casting.spell_name(self.spell.as_ref().or(saved.map(|saved| &saved.spell)))?;
        Ok((spell, casting))
    }
}

/// The items of `base` that nothing in `given` replaces, and then those of `given`.
fn joined<T: Clone>(base: &[T], given: &[T], same: impl Fn(&T, &T) -> bool) -> Vec<T> {
    base.iter().filter(|old| !given.iter().any(|new| same(old, new))).chain(given).cloned().collect()
}

impl Casting {
    /// These flags, with `base` for whatever they leave unsaid. Lists add up, but subjects are replaced.
    fn over(&self, base: &Self) -> Self {
        let motives = self.motives;
        let base_motives = base.motives;
        Self {
            method: self.method.or(base.method),
            instant: self.instant || (base.instant && self.intervals.is_none()),
            intervals: self.intervals.or(base.intervals.filter(|_| !self.instant)),
            target: self.target.clone().or_else(|| base.target.clone()),
            with: joined(&base.with, &self.with, Name::eq),
            on: if self.on.is_empty() { base.on.clone() } else { self.on.clone() },
            willing: self.willing || base.willing,
            effect: self.effect.clone().or_else(|| base.effect.clone()),
            against: self.against.clone().or_else(|| base.against.clone()),
            link: self.link.or(base.link),
            defense: self.defense.or(base.defense),
            potency: self.potency.or(base.potency),
            advanced_potency: self.advanced_potency || base.advanced_potency,
            duration: self.duration.or(base.duration),
            subjects: self.subjects.or(base.subjects),
            size: self.size.or(base.size),
            area: self.area.or(base.area),
            advanced_scale: self.advanced_scale || base.advanced_scale,
            range: self.range.or(base.range),
            swap_primary: self.swap_primary || base.swap_primary,
            withstand: self.withstand.or(base.withstand),
            options: joined(&base.options, &self.options, Name::eq),
            reach: self.reach.or(base.reach),
            yantras: joined(&base.yantras, &self.yantras, |old, new| old.key() == new.key()),
            uses: joined(&base.uses, &self.uses, |old, new| old.attainment == new.attainment),
            willpower: self.willpower || base.willpower,
            sacrifice: self.sacrifice.or(base.sacrifice),
            witnesses: self.witnesses.or(base.witnesses),
            mitigate: self.mitigate.or(base.mitigate),
            contain: self.contain || base.contain,
            conditions: joined(&self.conditions, &base.conditions, |_, _| false),
            exceptional: self.exceptional.or(base.exceptional),
            arcanum: self.arcanum.or(base.arcanum),
            level: self.level.or(base.level),
            primary: self.primary.or(base.primary),
            requires: joined(&base.requires, &self.requires, |old, new| old.arcanum == new.arcanum),
            motives: Motives {
                obsession: motives.obsession || base_motives.obsession,
                virtue: motives.virtue || base_motives.virtue,
                vice: motives.vice || base_motives.vice,
            },
        }
    }
}

/// Keep a casting under a name, without casting it
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Save {
    /// The mage
    pub name: Name,
    /// The name to keep it under
    pub label: Name,
    /// A spell of the library, or a new one with --arcanum and --level
    pub spell: Option<Name>,
    #[command(flatten)]
    #[serde(default)]
    pub casting: Casting,
}

impl SheetAction for Save {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let mut spell = self.casting.spell_name(self.spell.as_ref())?;
        // It must make sense, but she need not be able to cast it right now.
        let mut aside = check.aside();
        match Stated::new(mage, spell.clone(), Cow::Borrowed(&self.casting), &mut aside) {
            Ok(stated) => {
                CastPlan::new(&mage, &stated, &self.casting, &mut aside)?;
                spell = stated.spells[0].name.clone();
            }
            Err(Halt::Refused(_)) => {}
            Err(halt) => return Err(halt),
        }
        let saved = Saved { spell, casting: self.casting.clone() };
        Ok(mage.surely(move |mage, resolution| mage.keep(&self.label, saved.clone(), resolution)))
    }

    fn candidates(mage: Found<Mage>, canon: &Canon) -> Vec<Self> {
        let saving =
            |cast: Cast| Self { name: cast.name, label: Name::ours("usual"), spell: cast.spell, casting: cast.casting };
        Cast::candidates(mage, canon).into_iter().map(saving).collect()
    }

    fn others(&self) -> Vec<&Name> {
        self.casting.on.iter().collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        casting_form(mage, form);
        prefer_instant(form);
    }
}

/// Drop a saved casting
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Forget {
    /// The mage
    pub name: Name,
    /// The name that it is kept under
    #[arg(value_name = "SAVED")]
    pub label: Name,
}

impl SheetAction for Forget {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        mage.find_saved(&self.label)?;
        Ok(mage.surely(|mage, resolution| {
            Arc::make_mut(&mut mage.saved).remove(&self.label);
            note!(resolution, "casting-forgotten", "{} forgets the saved casting \"{}\".", mage.name, self.label);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        mage.saved.keys().map(|label| Self { name: mage.name.clone(), label: label.clone() }).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(Forget.label), FieldOptions::named(mage.saved.keys()));
    }
}
