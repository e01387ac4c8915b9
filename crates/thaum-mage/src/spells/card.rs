//! Spells on a mage's card.

use thaum_core::{prelude::*, sheet::card::Row};

use crate::{ActiveSpell, Cast, Dismiss, Duration, Mage, Relinquish, Settings, Spell, rule};

impl Mage {
    pub(crate) fn active_row(&self, spell: &ActiveSpell, rules: &Settings) -> Row {
        let mut row =
            Row::item(spell.title()).remark(spell.summary(rules)).rule(rule::CAST_CONTROL).secret_if(spell.secret);
        if !spell.relinquished {
            row = row.id(spell.id).offer("Dismiss", Dismiss::of(self, spell));
        }
        if spell.is_held() {
            row = row.offer("Relinquish", Relinquish::of(self, spell));
        }
        row
    }

    /// The row of a spell that she knows by heart, with a warning if she lacks the dots for it.
    pub(crate) fn mastered_row(&self, spell: &Spell) -> Option<Row> {
        let mut remark = format!("{}, {} {}", self.mastery_of(&spell.name)?, spell.arcanum, spell.level);
        if let Some(skill) = self.rote_skills.get(&spell.name) {
            remark += &format!(", mudra {skill}");
        }
        let row = Row::item(&spell.name);
        if self.has_dots_for(spell) {
            return Some(row.remark(remark).offer("Cast", Cast::of(&self.name, &spell.name)));
        }
        let needs = listed(self.dots_lacked_for(spell).map(|(arcanum, dots)| format!("{arcanum} {dots}")));
        Some(row.remark(format!("{remark}. Warning: she cannot cast it without {needs}")).rule(rule::CAST_ARCANUM))
    }
}

impl ActiveSpell {
    /// "Potency 3, until the scene ends, tilt stunned, on Thug (Potency 1)".
    fn summary(&self, rules: &Settings) -> String {
        let mut parts = vec![format!("Potency {}", self.potency), self.duration.remaining(self.left)];
        if self.spared > 0 && self.duration != Duration::INDEFINITE {
            parts.push(format!("from the ritual's end in {}", Lasting(self.spared)));
        }
        parts.extend(self.effects.iter().map(ToString::to_string));
        for subject in &self.on {
            let left =
                if subject.potency < self.potency { format!(" (Potency {})", subject.potency) } else { String::new() };
            parts.push(format!("on {}{left}", subject.name));
        }
        if let Some(against) = &self.against {
            parts.push(format!("against {}", against.spell));
        }
        if self.hardened {
            parts.push(format!("+{} against dispelling", rules.casting.hardened));
        }
        for (remark, applies) in [
            ("suppressed", self.suppressed),
            ("an Attainment", self.attainment),
            ("safely relinquished", self.relinquished && self.safe),
            ("relinquished, may drift", self.relinquished && !self.safe),
        ] {
            parts.extend(applies.then(|| remark.to_owned()));
        }
        listed(parts)
    }
}
