//! One fighter: her row in the order, and the rest of what can be done with her.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{
    Action, ActionType, Draft, field,
    fight::{LeaveFight, Place},
    sheet::card::{Mark, Role, Row},
};
use thaum_table::{
    Failure, Snapshot,
    reply::{FighterView, SheetView},
};

use super::{Shortcut, SystemPart, cards, fight, is_hidden};
use crate::{
    forms::{
        Fields,
        action::{form_link, inputs_of},
        once, sheet_link,
    },
    pages::{card, layout::Page},
    server::PageSession,
};

pub const PAGE: &str = "fighter";

pub fn row(fighter: &FighterView, sheet: &SheetView, is_current: bool, snapshot: &mut Snapshot) -> Markup {
    let (things, figures): (Vec<&Row>, Vec<&Row>) =
        telling_rows(sheet).into_iter().partition(|row| row.mark == Mark::Item);
    html! {
        li id={ "fighter-" (sheet.id) } class={ "panel gm-fighter " (sheet.kind.id()) } data-dead[fighter.dead]
            aria-current=[is_current.then_some("step")] {
            b.gm-initiative { span.unseen { "Initiative " } (fighter.initiative) }
            div.gm-name {
                h3 { a href=(sheet_link("sheet", sheet.id)) { (sheet.name) } }
                p {
                    @if fighter.dead { span.tag { "dead" } }
                    @if is_hidden(sheet) { span.tag { "hidden" } }
                    @for thing in things {
                        @match thing.offers.first() {
                            Some(offer) => a.tag.open href=(form_link(&offer.action.draft(), Some(sheet.id))) data-pop
                                title=(thing.remark) aria-label={ (offer.label) ": " (thing.label) } { (thing.label) }
                            None => span.tag title=(thing.remark) { (thing.label) }
                        }
                    }
                }
            }
            ul.rows { @for figure in figures { (card::row(sheet.id, &Row { offers: Vec::new(), ..figure.clone() }, snapshot)) } }
            div.gm-deeds {
                @for Shortcut { label, draft } in shortcuts(sheet) {
                    a.button href=(form_link(&draft, Some(sheet.id))) data-pop aria-label={ (label) ": " (sheet.name) } { (label) }
                }
                a.button href=(sheet_link(PAGE, sheet.id)) data-pop aria-label={ "More: " (sheet.name) } { "More…" }
            }
        }
    }
}

/// The rows of her card that matter in a fight.
fn telling_rows(sheet: &SheetView) -> Vec<&Row> {
    let sections = || sheet.card().into_iter().flat_map(|card| &card.sections);
    let matters = |row: &&Row| SystemPart::all().any(|part| (part.matters_in_a_fight)(row));
    let mut rows: Vec<&Row> = sections().flat_map(|section| &section.rows).filter(matters).collect();
    if rows.is_empty() {
        rows.extend(sections().filter(|section| section.role == Role::Vital).flat_map(|section| &section.rows));
        rows.retain(|row| matches!(row.mark, Mark::Pool { .. } | Mark::Health(_)));
    }
    rows
}

fn shortcuts(sheet: &SheetView) -> Vec<Shortcut> {
    SystemPart::all().find_map(|part| (part.fight_shortcuts)(sheet)).unwrap_or_else(|| {
        let usual = sheet.kind.gm_shortcuts().iter();
        usual.map(|&action| Shortcut { label: action.title(), draft: Draft::new(action) }).collect()
    })
}

pub fn favourites(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    Ok(html! { @for part in SystemPart::all() { ((part.favourites)(sheet, snapshot)?) } })
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            snapshot.viewer().permit_gm()?;
            let sheet = query.sheet(snapshot)?.ok_or_else(|| Failure::bad_input("Pick someone in the fight."))?;
            let order = snapshot.fight()?.map(|fight| fight.order).unwrap_or_default();
            let body = html! {
                div class={ "narrow gm-more " (sheet.kind.id()) } {
                    h1 { (sheet.name) }
                    (favourites(&sheet, snapshot)?)
                    div.offers {
                        a.button href=(sheet_link("actions", sheet.id)) data-pop { "Every action…" }
                        (cards::hide_or_reveal(&sheet))
                        @if let Some(fighter) = order.iter().find(|fighter| fighter.name == sheet.name) { (placing(fighter)) }
                    }
                }
            };
            Ok(Page::new(fight::PAGE, &sheet.name, body))
        })
        .await
}

/// The buttons that move her in the order, and take her out of it.
fn placing(fighter: &FighterView) -> Markup {
    let mut place = Draft::new(ActionType::of::<Place>()).with(field!(Place.who), fighter.name.clone());
    place.set(&field!(Place.initiative).key(), fighter.initiative.into());
    let leave = Action::new(LeaveFight { who: fighter.name.clone() }).draft();
    html! {
        a.button href=(form_link(&place, None)) data-pop { "Change Initiative…" }
        form method="post" action="act" data-action { (inputs_of(&leave, None).hidden()) (once()) button { "Leave the fight" } }
    }
}
