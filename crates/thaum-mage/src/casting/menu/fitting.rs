//! Keeping a casting whole while it is put together, one choice at a time.

use std::borrow::Cow;

use thaum_core::{Library, prelude::*};

use crate::{Cast, Casting, Mage, Motives, Range, Spell, Yantra, casting::parts::spells_of, effects::effect::Effect};

impl Cast {
    /// The same casting with all that it takes from a saved one stated, and without the choices that no longer apply.
    pub fn fitted(&self, mage: &Mage, library: &Library) -> Result<Self, BadInput> {
        let (spell, casting) = self.in_full(mage)?;
        let mut casting = casting.into_owned();
        let is_named = self.spell.is_some() || self.as_saved.is_some();
        if let Ok(spells) = spells_of(&spell, &casting, library) {
            casting.fit_spells(&spells);
        }
        casting.fit(mage);
        Ok(Self { name: self.name.clone(), spell: is_named.then_some(spell), save: None, as_saved: None, casting })
    }
}

impl Casting {
    fn fit_spells(&mut self, spells: &[Cow<Spell>]) {
        self.options.retain(|name| spells.iter().any(|spell| spell.option(name).is_some()));
        if !self.dispels(spells.iter().map(Cow::as_ref)) {
            self.against = None;
        }
    }

    fn fit(&mut self, mage: &Mage) {
        self.yantras.retain(|yantra| match yantra {
            Yantra::Own(name) => mage.yantras.iter().any(|own| own.name == *name),
            Yantra::Plain { .. } => true,
        });
        self.subjects = self.subjects.filter(|&count| count as usize >= self.on.len());
        if self.instant {
            self.intervals = None;
        }
        if self.range != Some(Range::Sympathetic) || self.on.is_empty() {
            self.link = None;
        }
        if self.on.is_empty() {
            self.willing = false;
            self.defense = None;
            self.against = None;
        }
        if self.sacrifice.is_none() {
            self.motives = Motives::default();
        }
    }

    /// Whether it dispels, when it is a casting of these spells.
    pub fn dispels<'s>(&self, spells: impl IntoIterator<Item = &'s Spell>) -> bool {
        let mut effects =
            spells.into_iter().filter_map(|spell| self.effect.as_ref().or(spell.effect_with(&self.options)));
        effects.any(|effect| matches!(effect, Effect::Dispel | Effect::DispelForGood))
    }

    /// The same casting at the same Scale, landing on no sheet.
    pub fn on_nobody(&self) -> Self {
        Self {
            subjects: self.subjects.or((self.on.len() > 1).then_some(self.on.len() as u32)),
            on: Vec::new(),
            willing: false,
            effect: None,
            against: None,
            link: None,
            defense: None,
            ..self.clone()
        }
    }

    /// What still holds when she turns to another spell: who is there, how far, and how soon.
    pub fn for_another_spell(&self) -> Self {
        Self {
            instant: self.instant,
            target: self.target.clone(),
            on: self.on.clone(),
            willing: self.willing,
            range: self.range,
            witnesses: self.witnesses,
            ..Self::default()
        }
    }
}
