//! More: the pages that have no tab, and a control for every action of a sheet, with the reason beside any that is refused now.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{
    ActionType, Name, SheetKind,
    action::{Available, Obstacle},
};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::layout::{Page, Tab, icon};
use crate::{
    forms::{Fields, action::form_link, sheet_link},
    screens::{
        player::{voice::said_to, what_if},
        study::discord,
    },
    server::PageSession,
};

pub const PAGE: &str = "actions";

/// The action that the player of such a sheet most often wants.
pub fn main_action(kind: SheetKind) -> Option<ActionType> {
    kind.shortcuts().first().copied().filter(|_| kind.is_played())
}

fn reason(available: &Available) -> Option<&str> {
    Some(match available.obstacle.as_ref()? {
        Obstacle::NothingToActOn => "There is nothing for this to act on now.",
        Obstacle::Refused(refusal) => &refusal.message,
    })
}

/// The button that opens one action of a sheet, if it is the viewer's to take.
pub fn button(sheet: &SheetView, action: ActionType, label: &str, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    Ok(html! {
        @if let Some(available) = snapshot.availability(sheet.id, action)? {
            a.button.primary[main_action(sheet.kind) == Some(action)].barred[available.obstacle.is_some()]
                href=(form_link(&available.draft, Some(sheet.id))) data-pop title=[reason(&available)] { (label) }
        }
    })
}

/// The buttons under a sheet's pools.
pub fn shortcuts(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    Ok(html! {
        div.shortcuts { @for &action in sheet.kind.shortcuts() { (button(sheet, action, &action.title(), snapshot)?) } }
    })
}

pub fn grid(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let (open, barred): (Vec<_>, Vec<_>) =
        snapshot.available(sheet.id)?.into_iter().partition(|available| available.obstacle.is_none());
    Ok(html! {
        @for (title, all) in [("Can do now", open), ("Not now", barred)] {
            @if !all.is_empty() {
                h2 { (title) }
                ul class={ "actions " (sheet.kind.id()) } { @for available in &all { (tile(sheet, available, snapshot.viewer().player())) } }
            }
        }
    })
}

fn tile(sheet: &SheetView, available: &Available, reader: Option<&Name>) -> Markup {
    let action = available.draft.action_type();
    html! {
        li {
            a.barred[available.obstacle.is_some()] href=(form_link(&available.draft, Some(sheet.id))) data-pop {
                b { (action.title()) }
                @match reason(available) {
                    Some(reason) => small { (said_to(reader, reason)) }
                    None => small { (action.about()) }
                }
            }
        }
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    let is_on_discord = session.app.discord.status().is_on;
    session
        .page(move |snapshot| {
            let sheet = super::sheet::asked_for(&query, snapshot)?;
            let body = html! {
                @if snapshot.viewer().player().is_some() { h1.unseen { "More" } (places(&sheet, is_on_discord)) } @else { h1 { (sheet.name) "’s actions" } }
                input #find-action .scripted type="search" data-filter=".actions > li" aria-label="Find an action" placeholder="Find an action";
                (grid(&sheet, snapshot)?)
            };
            Ok(Page::new(PAGE, "Actions", body).following())
        })
        .await
}

fn places(sheet: &SheetView, is_on_discord: bool) -> Markup {
    html! {
        nav.places aria-label="More pages" {
            @for tab in [Tab::LIBRARY, Tab::LOG, Tab::RULES] { a.button href=(tab.page) { (icon(tab.icon)) (tab.title) } }
            @if !sheet.kind.growth().is_empty() {
                a.button href=(sheet_link(what_if::PAGE, sheet.id)) { (icon("M12 21v-8M12 13 6 5M12 13l6-8M6 9V5h4M18 9V5h-4")) "What if" }
            }
            @if is_on_discord { a.button href=(discord::PAGE) { (icon(discord::ICON)) "Discord" } }
        }
    }
}
