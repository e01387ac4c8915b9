//! All else that a casting can say, folded away until it says it.

use maud::{Markup, html};
use thaum_core::{Keyword, action::FieldKey, field, sentence};
use thaum_mage::{Benefit, Cast, Method, Range, Witnesses, casting::Priced};
use thaum_table::Snapshot;

use super::{
    super::controls::{
        another, any_of, fold, holds, line, listed_values, menu, numbers, one_of, plain, priced, row, switch, tick,
    },
    Builder,
};

const MOST_EXTRA_REACH: i64 = 5;
const MOST_RATING: i64 = 12;

/// The keys of these fields of a casting.
macro_rules! keys {
    ($($field:ident),+) => { &[$(field!(Cast.casting.$field).key()),+] };
}

/// One fold, and whether any of its fields is filled in.
struct Section {
    is_used: bool,
    drawn: Markup,
}

impl Builder {
    /// `last` goes under the folds.
    pub(super) fn more(&self, snapshot: &Snapshot, last: Markup) -> Markup {
        let is_a_player = snapshot.viewer().player().is_some();
        let sections = [self.effort(), self.reach(), self.landing(is_a_player), self.manner(), self.beforehand()];
        let is_used = sections.iter().any(|section| section.is_used);
        let body = html! { @for section in &sections { (section.drawn) } (last) };
        fold("more", "Willpower, witnesses, Reach and more", is_used, body)
    }

    fn states_any(&self, keys: &[FieldKey]) -> bool {
        keys.iter().any(|key| self.form.inputs.has(key.as_str()))
    }

    fn section(id: &str, title: &str, is_used: bool, body: Markup) -> Section {
        Section { is_used, drawn: fold(id, title, is_used, body) }
    }

    fn effort(&self) -> Section {
        let field = field!(Cast.casting.witnesses);
        let mut witnesses = vec![plain("", "None", self.cast.casting.witnesses.is_none())];
        for &crowd in Witnesses::ALL {
            witnesses.push(plain(crowd.id(), crowd, self.cast.casting.witnesses == Some(crowd)));
        }
        let drawn = html! {
            div #willpower .values { (tick(field!(Cast.casting.willpower), &self.menu.willpower)) }
            (one_of(field, "Sleepers who see it", &witnesses))
        };
        Section { is_used: self.states_any(keys!(willpower, witnesses)), drawn }
    }

    fn reach(&self) -> Section {
        let all = &self.menu;
        let extra = field!(Cast.casting.reach);
        let body = html! {
            (any_of(field!(Cast.casting.options), "The spell’s own", &priced(&all.options)))
            @for option in &all.spell.options { p.hint { b { (option.name) ": " } (option.description) } }
            (row(field!(Cast.casting.swap_primary), html! { "Any spell’s" }, html! {
                (tick(field!(Cast.casting.advanced_potency), &all.advanced_potency))
                (tick(field!(Cast.casting.advanced_scale), &all.advanced_scale))
                (tick(field!(Cast.casting.swap_primary), &all.swap_primary))
            }))
            (any_of(field!(Cast.casting.uses), "Attainments", &all.attainments))
            (menu(extra, "Extra Reach", &numbers(&self.form, extra, "None", 1..=MOST_EXTRA_REACH)))
        };
        let is_used = self.states_any(keys!(options, advanced_potency, advanced_scale, swap_primary, uses, reach));
        Self::section("reach", "Reach options and Attainments", is_used, body)
    }

    fn landing(&self, is_a_player: bool) -> Section {
        let form = &self.form;
        let casting = &self.cast.casting;
        let withstand = field!(Cast.casting.withstand);
        let defense = field!(Cast.casting.defense);
        let link = field!(Cast.casting.link);
        let note = field!(Cast.casting.target);
        let body = html! {
            @if !self.is_made_up() { (self.effect("The spell’s own")) }
            @if !casting.on.is_empty() {
                div #willing .values { (switch(form, field!(Cast.casting.willing), "The subjects are willing", None)) }
                @if casting.against.is_some() || casting.dispels([&self.menu.spell]) { (self.dispelled()) }
                @if casting.range == Some(Range::Sympathetic) {
                    (one_of(link, "Sympathy", &listed_values(form, link, Some("None"))))
                }
                @if is_a_player || casting.defense.is_some() {
                    (menu(defense, "A guess at Defense", &numbers(form, defense, "No guess", 0..=MOST_RATING)))
                }
            }
            (menu(withstand, "Withstand", &numbers(form, withstand, "The subject’s own", 0..=MOST_RATING)))
            (menu(field!(Cast.casting.size), "Largest subject", &priced(&self.menu.size)))
            (menu(field!(Cast.casting.area), "Area", &priced(&self.menu.area)))
            (line(note, "Cast on something with no sheet", form.inputs.get(note.key().as_str())))
        };
        let is_used = self.states_any(keys!(willing, against, link, defense, withstand, size, area, target))
            || (!self.is_made_up() && self.states_any(keys!(effect)))
            || (!casting.on.is_empty() && casting.dispels([&self.menu.spell]));
        Self::section("landing", "Effect, Withstand and area", is_used, body)
    }

    fn dispelled(&self) -> Markup {
        let field = field!(Cast.casting.against);
        let known = listed_values(&self.form, field, Some("Not said"));
        let is_known = known.iter().any(|value| value.is_chosen);
        let typed = self.form.inputs.get(field.key().as_str()).filter(|_| !is_known);
        html! { (menu(field, "The spell to dispel", &known)) (line(field, "Or one that is only heard of", typed)) }
    }

    fn manner(&self) -> Section {
        let form = &self.form;
        let casting = &self.cast.casting;
        let mut methods = vec![plain("", "The best known", casting.method.is_none())];
        for &method in Method::ALL {
            methods.push(plain(method.id(), sentence(method.title()), casting.method == Some(method)));
        }
        let with = field!(Cast.casting.with);
        let mut others = listed_values(form, with, None);
        others.retain(|spell| !spell.is_chosen && !holds(form, field!(Cast.spell), &spell.value));
        let sacrifice = field!(Cast.casting.sacrifice);
        let body = html! {
            @if !self.menu.intervals.is_empty() {
                (one_of(field!(Cast.casting.intervals), "Ritual intervals", &self.menu.intervals))
            }
            (menu(field!(Cast.casting.method), "Method", &methods))
            (row(with, html! { "Combined with" }, html! {
                @for spell in &casting.with { (tick(with, &plain(spell, spell, true))) }
                (another(with, "Another spell to combine", &others))
            }))
            (self.requirements())
            (menu(sacrifice, "Sacrifice", &listed_values(form, sacrifice, Some("None"))))
            @if casting.sacrifice.is_some() {
                (row(field!(Cast.casting.motives), html! { "Its motives" }, html! {
                    (switch(form, field!(Cast.casting.motives.obsession), "Obsession", None))
                    (switch(form, field!(Cast.casting.motives.virtue), "Virtue", None))
                    (switch(form, field!(Cast.casting.motives.vice), "Vice", None))
                }))
            }
        };
        let is_used = self.states_any(keys!(intervals, method, with, requires, sacrifice));
        Self::section("manner", "Rituals, methods and combined spells", is_used, body)
    }

    fn beforehand(&self) -> Section {
        let chosen = self.cast.casting.exceptional;
        let mut benefits: Vec<Priced> = vec![plain("", "Choose then", chosen.is_none())];
        for &benefit in Benefit::ALL {
            benefits.push(plain(benefit.id(), benefit, chosen == Some(benefit)));
        }
        let conditions = field!(Cast.casting.conditions);
        let body = html! {
            (menu(field!(Cast.casting.exceptional), "On an exceptional success", &benefits))
            (any_of(conditions, "If a Condition is due", &listed_values(&self.form, conditions, None)))
        };
        Self::section("beforehand", "Choices made beforehand", self.states_any(keys!(exceptional, conditions)), body)
    }
}
