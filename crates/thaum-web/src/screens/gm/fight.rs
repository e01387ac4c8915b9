//! The Fight: the order, and beside it what the one whose go it is can do.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{ActionType, Draft, fight::EndFight};
use thaum_table::{
    Failure, Snapshot,
    reply::{FightView, SheetView},
};

use super::{clock, fighter, muster, survival};
use crate::{
    forms::{Button, action::form_link},
    pages::{fight::delay_link, layout::Page, log},
    server::PageSession,
};

pub const PAGE: &str = "fight";

pub async fn show(session: PageSession) -> Response {
    let notice = super::notices::region(&session.app);
    session
        .page(move |snapshot| {
            snapshot.viewer().permit_gm()?;
            let body = match snapshot.fight()? {
                Some(fight) => tracker(&fight, snapshot)?,
                None => peace(),
            };
            Ok(Page::new(PAGE, "The fight", html! { (notice) (body) }).following())
        })
        .await
}

fn peace() -> Markup {
    html! {
        section #peace .panel.gm-empty {
            h1 { "No fight is on" }
            p { "Pick who is in it, add foes from the stock, and everyone rolls Initiative." }
            a.button.primary href=(muster::PAGE) { "Start a fight…" }
            a.button href=(survival::PAGE) { (survival::TITLE) }
        }
    }
}

fn tracker(fight: &FightView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let mut rows = Vec::new();
    let mut current = None;
    for fighter in &fight.order {
        let sheet = snapshot.sheet(&fighter.name)?;
        let is_current = fight.current.as_ref() == Some(&fighter.name);
        rows.push(fighter::row(fighter, &sheet, is_current, snapshot));
        if is_current {
            current = Some(sheet);
        }
    }
    Ok(html! {
        div #tracker .gm-fight {
            (heading(fight, snapshot)?)
            ol.gm-order aria-label="The order" { @for row in rows { (row) } }
            div.stack {
                @if let Some(sheet) = &current { (her_go(sheet, snapshot)?) }
                a.button href=(survival::PAGE) { (survival::TITLE) }
                (log::recent(snapshot)?)
            }
        }
    })
}

fn heading(fight: &FightView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let turn = snapshot.clock()?.clock.turn;
    Ok(html! {
        header.panel {
            h1 {
                @if let Some(turn) = turn { small { "Turn " (turn) } " " }
                @if let Some(name) = &fight.current { span { (name) "’s go" } }
            }
            span.gm-next { (Button::PassGo.draw("Next go")) }
            div.offers {
                @match delay_link(fight) {
                    Some(link) => a.button href=(link) data-pop { "Delay…" }
                    None => button.barred disabled title="Nobody goes later in this turn" { "Delay…" }
                }
                a.button href=(muster::PAGE) { "Add…" }
                a.button href=(form_link(&Draft::new(ActionType::of::<EndFight>()), None)) data-pop { "End…" }
            }
            (clock::undo_and_redo(snapshot)?)
        }
    })
}

fn her_go(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let favourites = fighter::favourites(sheet, snapshot)?;
    Ok(html! {
        @if !favourites.0.is_empty() {
            section #her-go class={ "stack " (sheet.kind.id()) } aria-label={ "What " (sheet.name) " has ready" } { (favourites) }
        }
    })
}
