//! The rows that every casting has.

use maud::{Markup, html};
use thaum_core::field;
use thaum_mage::Cast;
use thaum_table::{Failure, Snapshot};

use super::{
    super::{
        controls::{another, is_filled, numbers, one_of, priced, row, switch, tick},
        people::People,
    },
    Builder,
};

/// The most Mana that is offered against Paradox.
const MOST_MITIGATION: u32 = 12;

impl Builder {
    pub(super) fn subjects(&self, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
        let field = field!(Cast.casting.on);
        let People { near, others } = People::of(&self.form, field, snapshot)?;
        let chips =
            html! { @for person in &near { (tick(field, person)) } (another(field, "Another subject", &others)) };
        Ok(row(field, html! { "Cast on" }, chips))
    }

    /// What the spell is to do, however she goes about it.
    pub(super) fn reach_and_strength(&self) -> Markup {
        let menu = &self.menu;
        html! {
            (one_of(field!(Cast.casting.range), "Range", &priced(&menu.range)))
            (one_of(field!(Cast.casting.potency), "Potency", &priced(&menu.potency)))
            (one_of(field!(Cast.casting.duration), "Duration", &priced(&menu.duration)))
            (one_of(field!(Cast.casting.subjects), "Scale, in subjects", &priced(&menu.scale)))
        }
    }

    pub(super) fn factors(&self) -> Markup {
        html! {
            (self.reach_and_strength())
            (one_of(field!(Cast.casting.instant), "Casting time", &priced(&self.menu.pace)))
        }
    }

    /// Her Yantras to tap, and a menu of the others.
    pub(super) fn yantra_chips(&self) -> Markup {
        let field = field!(Cast.casting.yantras);
        html! {
            @for yantra in &self.menu.yantras { (tick(field, yantra)) }
            (another(field, "Another Yantra", &self.menu.other_yantras))
        }
    }

    pub(super) fn yantras(&self) -> Markup {
        let count = self.cast.casting.yantras.len();
        let most = self.menu.most_yantras;
        let legend = html! { "Yantras " b.reason[count > most as usize] { (count) " of " (most) } };
        row(field!(Cast.casting.yantras), legend, self.yantra_chips())
    }

    /// It is there only while a roll is due, or something is said about one.
    pub(super) fn paradox(&self) -> Markup {
        let form = &self.form;
        let contain = field!(Cast.casting.contain);
        let mitigate = field!(Cast.casting.mitigate);
        if self.menu.paradox_dice.is_none() && !is_filled(form, contain) && !is_filled(form, mitigate) {
            return html! {};
        }
        let most = self.menu.paradox_dice.unwrap_or(0).min(MOST_MITIGATION);
        let chips = html! {
            (switch(form, contain, "Contain it", Some("at the risk of wounds".into())))
            select.another name=(mitigate.key()) aria-label="Mana against Paradox" {
                @for amount in numbers(form, mitigate, "", 1..=most.into()) {
                    option value=(amount.value) selected[amount.is_chosen] {
                        @if amount.value.is_empty() { "No Mana against it" } @else { (amount.value) " Mana: −" (amount.value) " Paradox" }
                    }
                }
            }
        };
        row(contain, html! { "Paradox" }, chips)
    }
}
