//! The last step: what is still amiss, her outlook, and her sheet.

use maud::{Markup, html};
use thaum_core::sheet::card::{Mark, Row};

use super::{GO, Making, Step};

/// A longer row of dots is given as a number.
const MOST_DOTS: u32 = 5;

/// Each fault and each broken budget, with the way to its step.
pub fn unfinished(making: &Making) -> Markup {
    let way_to = |is_it: &dyn Fn(&Step) -> bool| {
        let steps = making.recipe.steps;
        html! { @if let Some(place) = steps.iter().position(is_it) { button name=(GO) value=(place) { (steps[place].title) } } }
    };
    html! {
        @if making.has_faults() || !making.refusals.is_empty() {
            section.panel.mk-amiss {
                h2 { "Not by the book yet" }
                ul {
                    @for fault in &making.faults { li { span { (fault.says) } (way_to(&|step| step.holds(&fault.at))) } }
                    @for refusal in &making.refusals {
                        li { span { (refusal.message) } (way_to(&|step| step.rules.contains(&refusal.rule))) }
                    }
                }
            }
        } @else {
            p.mk-word.mk-met { "All is by the book." }
        }
    }
}

pub fn draw(making: &Making) -> Markup {
    html! {
        (unfinished(making))
        @if let Some(sheet) = making.sheet.as_ref().filter(|_| !making.has_faults()) {
            @let card = sheet.card(&making.canon);
            div.mk-who { h3 { (sheet.name()) } p { (card.subtitle) } }
            @if let Some(outlook) = (making.recipe.outlook)(making) { (outlook) }
            @for section in &card.sections {
                section.panel { h2 { (section.title) } ul.mk-summary { @for each in &section.rows { (row(each)) } } }
            }
        }
    }
}

fn row(row: &Row) -> Markup {
    html! {
        li.mk-full[row.mark == Mark::Item || row.mark.words().len() > 8] {
            span { (row.label) }
            @match row.mark {
                Mark::Dots { value, of } if of <= MOST_DOTS => span.dots role="img" aria-label=(value) {
                    @for place in 0..of { @if place < value { b {} } @else { i {} } }
                }
                _ => b { (row.mark.words()) }
            }
        }
    }
}
