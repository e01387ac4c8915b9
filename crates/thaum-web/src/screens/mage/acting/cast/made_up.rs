//! Which spell it is: one of the library's, or one that she makes up.

use maud::{Markup, html};
use thaum_core::{Keyword, field};
use thaum_mage::{Arcanum, Cast, Mage, Primary, casting::Priced};

use super::{
    super::controls::{another, is_filled, line, listed_values, menu, one_of, options, plain, row, tick},
    Builder,
};

impl Builder {
    pub(super) fn spell(&self, mage: &Mage) -> Markup {
        let field = field!(Cast.spell);
        let name = self.form.inputs.get(field.key().as_str());
        if !self.is_made_up() {
            return html! { input #spell type="hidden" name=(field.key()) value=[name]; };
        }
        let spell = &self.menu.spell;
        let mut arcana = Vec::new();
        for &arcanum in Arcanum::ALL.iter().filter(|&&it| mage.arcana.of(it) > 0 || it == spell.arcanum) {
            arcana.push(plain(arcanum.id(), arcanum, arcanum == spell.arcanum));
        }
        let dots = mage.arcana.of(spell.arcanum);
        let level = |level: u32| Priced {
            obstacle: (level > dots).then(|| format!("It needs {} {level}.", spell.arcanum)),
            ..plain(level, level, level == spell.level)
        };
        let levels: Vec<Priced> = (1..=dots.max(spell.level)).map(level).collect();
        let primaries: Vec<Priced> = Primary::ALL.iter().map(|&it| plain(it.id(), it, it == spell.primary)).collect();
        html! {
            div #made-up .picks {
                (line(field, "Its name", name))
                (one_of(field!(Cast.casting.arcanum), "Arcanum", &arcana))
                (one_of(field!(Cast.casting.level), "Level", &levels))
                (one_of(field!(Cast.casting.primary), "Primary factor", &primaries))
                (self.effect("Nothing on a sheet"))
            }
        }
    }

    /// What it does to its subjects. `blank` is what it does unless that is stated.
    pub(super) fn effect(&self, blank: &str) -> Markup {
        let form = &self.form;
        let field = field!(Cast.casting.effect);
        let values = listed_values(form, field, Some(blank));
        let is_listed = !is_filled(form, field) || values.iter().any(|value| value.is_chosen);
        let typed = form.inputs.get(field.key().as_str()).filter(|_| !is_listed);
        html! {
            (menu(field, "Its effect", &values))
            (line(field, "Or another, such as “tilt blinded” or “raise firearms”", typed))
        }
    }

    /// The other Arcana that a made-up spell needs.
    pub(super) fn requirements(&self) -> Markup {
        let field = field!(Cast.casting.requires);
        if !self.is_made_up() || options(&self.form, field).is_empty() {
            return html! {};
        }
        let (chosen, others): (Vec<_>, Vec<_>) =
            listed_values(&self.form, field, None).into_iter().partition(|value| value.is_chosen);
        let chips =
            html! { @for value in &chosen { (tick(field, value)) } (another(field, "Another Arcanum", &others)) };
        row(field, html! { "It also needs" }, chips)
    }
}
