//! A sheet, as dots, pips and health boxes.

use maud::{Markup, html};
use thaum_rules::card::{Card, Mark, Offer, Role, Row, Section};
use thaum_table::{Failure, Fault, Glance};

use super::rules::rule_link;
use crate::forms::action::{Form, form_link};

/// A longer row of dots or pips is only given in figures.
const MOST_MARKS: u32 = 30;

fn marks(class: &str, value: u32, of: u32) -> Markup {
    html! { span class=(class) aria-hidden="true" { @for place in 0..of.max(value) { @if place < value { b {} } @else { i {} } } } }
}

fn mark(mark: &Mark) -> Markup {
    html! {
        @match *mark {
            Mark::Dots { value, of } if of <= MOST_MARKS => { (marks("dots", value, of)) span class=(if of > 5 { "figure" } else { "unseen" }) { (value) } }
            Mark::Pool { value, of } if value.max(of) <= MOST_MARKS => { (marks("pips", value, of)) span.figure { (value) small { "/" (of) } } }
            Mark::Health(ref boxes) if boxes.len() <= MOST_MARKS as usize => {
                span.boxes role="img" aria-label=(mark.words()) title=(mark.words()) { @for wound in boxes { i { (wound.sign()) } } }
            }
            _ => span.words { (mark.words()) }
        }
    }
}

/// The buttons of a row, and the reason if the first of them would be refused.
fn offers(offers: &[Offer], what: &str, glance: &mut Glance) -> Markup {
    let mut judged = Vec::new();
    for offer in offers {
        match Form::of(&offer.words).and_then(|form| form.opened(glance)?.refusal(glance)) {
            Err(Failure { fault: Fault::Forbidden(_), .. }) => {}
            refusal => judged.push((offer, refusal.ok().flatten())),
        }
    }
    html! {
        @if !judged.is_empty() {
            span.offers { @for (offer, refusal) in &judged {
                a.button.barred[refusal.is_some()] href=(form_link(&offer.words)) data-pop aria-label={ (offer.label) ": " (what) } { (offer.label) }
            } }
        }
        @if let Some((_, Some(refusal))) = judged.first() { small.reason { (refusal.message) } }
    }
}

fn row(row: &Row, glance: &mut Glance) -> Markup {
    html! {
        li class=(if row.mark == Mark::Item { "thing" } else { "stat" }) {
            span.label { @match row.rule { Some(rule) => (rule_link(rule, &row.label)), None => (row.label) } }
            @if row.mark != Mark::Item { span.value { (mark(&row.mark)) } }
            @if !row.remark.is_empty() { small.remark { (row.remark) } }
            (offers(&row.offers, &row.label, glance))
        }
    }
}

fn rows(section: &Section, glance: &mut Glance) -> Markup {
    html! { ul.rows.traits[section.role == Role::Traits] { @for each in &section.rows { (row(each, glance)) } } }
}

/// Each section that has one of these roles, as a panel.
pub fn panels(card: &Card, roles: &[Role], glance: &mut Glance) -> Markup {
    html! {
        @for section in card.sections.iter().filter(|section| roles.contains(&section.role)) {
            section.panel.ongoing[section.role == Role::Ongoing] {
                h2.unseen[section.role == Role::Vital && section.title == "Pools"] { (section.title) }
                (rows(section, glance))
            }
        }
    }
}

/// What the GM wants to know at a glance.
pub fn summary(card: &Card, glance: &mut Glance) -> Markup {
    html! {
        @for section in card.sections.iter().filter(|section| matches!(section.role, Role::Vital | Role::Ongoing)) {
            @if section.role == Role::Ongoing { h4 { (section.title) } }
            (rows(section, glance))
        }
    }
}
