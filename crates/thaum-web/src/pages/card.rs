//! A sheet, as dots, pips and health boxes.

use maud::{Markup, html};
use thaum_core::{
    SheetId,
    sheet::card::{Mark, Role, Row, Section},
};
use thaum_table::{Failure, Fault, Snapshot, reply::SheetView};

use super::rules::rule_link;
use crate::forms::action::form_link;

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

/// The buttons of a row that are the viewer's to press, and the reason if the first of them would be refused.
fn offers(sheet: SheetId, row: &Row, snapshot: &mut Snapshot) -> Markup {
    let mut judged = Vec::new();
    for offer in &row.offers {
        match snapshot.refusal(&offer.action) {
            Err(Failure { fault: Fault::Forbidden(_), .. }) => {}
            refusal => judged.push((offer, refusal.ok().flatten())),
        }
    }
    html! {
        @if !judged.is_empty() {
            span.offers {
                @for (offer, refusal) in &judged {
                    @let actor = offer.action.actor().map(|_| sheet);
                    a.button.barred[refusal.is_some()] href=(form_link(&offer.action.draft(), actor)) data-pop
                        aria-label={ (offer.label) ": " (row.label) } { (offer.label) }
                }
            }
        }
        @if let Some((_, Some(refusal))) = judged.first() { small.reason { (refusal.message) } }
    }
}

pub fn row(sheet: SheetId, row: &Row, snapshot: &mut Snapshot) -> Markup {
    html! {
        li class=(if row.mark == Mark::Item { "thing" } else { "stat" }) {
            span.label {
                @match &row.rule { Some(rule) => (rule_link(rule, &row.label)), None => (row.label) }
                @if row.is_secret { " " span.tag { "secret" } }
            }
            @if row.mark != Mark::Item { span.value { (mark(&row.mark)) } }
            @if !row.remark.is_empty() { small.remark { (row.remark) } }
            (offers(sheet, row, snapshot))
        }
    }
}

fn rows(sheet: SheetId, section: &Section, snapshot: &mut Snapshot) -> Markup {
    html! { ul.rows.traits[section.role == Role::Traits] { @for each in &section.rows { (row(sheet, each, snapshot)) } } }
}

/// The sections that have one of these roles, as far as the viewer sees them.
fn sections<'a>(sheet: &'a SheetView, roles: &[Role]) -> impl Iterator<Item = &'a Section> {
    let all = sheet.card().into_iter().flat_map(|card| &card.sections);
    all.filter(|section| roles.contains(&section.role))
}

/// Each section that has one of these roles, as a panel.
pub fn panels(sheet: &SheetView, roles: &[Role], snapshot: &mut Snapshot) -> Markup {
    html! {
        @for section in sections(sheet, roles) {
            section.panel.ongoing[section.role == Role::Ongoing] {
                h2.unseen[section.role == Role::Vital && section.title == "Pools"] { (section.title) }
                (rows(sheet.id, section, snapshot))
            }
        }
    }
}

/// What the GM wants to know at a glance.
pub fn summary(sheet: &SheetView, snapshot: &mut Snapshot) -> Markup {
    html! {
        @for section in sections(sheet, &[Role::Vital, Role::Ongoing]) {
            @if section.role == Role::Ongoing { h4 { (section.title) } }
            (rows(sheet.id, section, snapshot))
        }
    }
}
