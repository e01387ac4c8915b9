//! A sheet, as dots, pips and health boxes.

use maud::{Markup, html};
use thaum_core::{
    SheetId,
    sheet::card::{Mark, Role, Row, Section},
};
use thaum_table::{Failure, Fault, Snapshot, reply::SheetView};

use super::rules::rule_link;
use crate::{
    forms::action::{form_link, inputs_of},
    screens::player::voice::said_to,
};

/// A longer row of dots or pips is only given in figures.
const MOST_MARKS: u32 = 30;

fn marks(class: &str, value: u32, of: u32) -> Markup {
    html! { span class=(class) aria-hidden="true" { @for place in 0..of.max(value) { @if place < value { b {} } @else { i {} } } } }
}

/// A rating, on a row of at least `of` dots.
pub fn dots(value: u32, of: u32) -> Markup {
    mark(&Mark::Dots { value, of: of.max(value) })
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
        @if let Some((_, Some(refusal))) = judged.first() { small.reason { (said_to(snapshot.viewer().player(), &refusal.message)) } }
    }
}

/// An open choice, with a button that takes each of its options at one tap.
pub fn choice(sheet: SheetId, row: &Row) -> Markup {
    html! {
        li.open-choice {
            span.label { (label(row)) }
            div.options {
                @for offer in &row.offers {
                    form method="post" action="act" data-action {
                        (inputs_of(&offer.action.draft(), Some(sheet)).hidden())
                        button { (offer.label) @if !offer.about.is_empty() { " " small { (offer.about) } } }
                    }
                }
            }
        }
    }
}

fn label(row: &Row) -> Markup {
    html! {
        @match &row.rule { Some(rule) => (rule_link(rule, &row.label)), None => (row.label) }
        @if row.is_secret { " " span.tag { "secret" } }
    }
}

pub fn row(sheet: SheetId, row: &Row, snapshot: &mut Snapshot) -> Markup {
    if row.is_open_choice {
        return choice(sheet, row);
    }
    html! {
        li class=(if row.mark == Mark::Item { "thing" } else { "stat" }) {
            span.label { (label(row)) }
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

/// Her pools, wounds and counters, small enough to leave room for a fight.
pub fn pools(sheet: &SheetView, snapshot: &mut Snapshot) -> Markup {
    html! {
        ul.pools { @for each in sections(sheet, &[Role::Vital]).flat_map(|section| &section.rows) { (row(sheet.id, each, snapshot)) } }
    }
}

/// Each section that has one of these roles, as a panel. A player's open choices are left to what waits for her.
pub fn panels(sheet: &SheetView, roles: &[Role], snapshot: &mut Snapshot) -> Markup {
    let is_player = snapshot.viewer().player().is_some();
    let waits = |section: &Section| is_player && section.rows.iter().all(|row| row.is_open_choice);
    html! {
        @for section in sections(sheet, roles).filter(|section| !waits(section)) { (panel(sheet.id, section, snapshot)) }
    }
}

pub fn panel(sheet: SheetId, section: &Section, snapshot: &mut Snapshot) -> Markup {
    html! { section.panel.ongoing[section.role == Role::Ongoing] { h2 { (section.title) } (rows(sheet, section, snapshot)) } }
}

/// The sections of a whole sheet that have one of these roles, without its notes and counters.
pub fn own_sections(sheet: SheetId, roles: &[Role], snapshot: &mut Snapshot) -> Result<Vec<Section>, Failure> {
    let mut sections = snapshot.whole_sheet(sheet)?.body.card(&snapshot.canon()?).sections;
    sections.retain(|section| roles.contains(&section.role));
    Ok(sections)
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
