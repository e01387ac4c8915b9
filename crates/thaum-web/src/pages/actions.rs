//! A control for every action of a sheet, with the reason beside any that is refused now.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{
    ActionType, SheetKind,
    action::{Available, Obstacle},
};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::layout::Page;
use crate::{
    forms::{Fields, action::form_link},
    server::PageSession,
};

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

/// The buttons under a sheet's pools.
pub fn shortcuts(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    Ok(html! {
        div.shortcuts {
            @for &action in sheet.kind.shortcuts() {
                @if let Some(available) = snapshot.availability(sheet.id, action)? {
                    a.button.primary[main_action(sheet.kind) == Some(action)].barred[available.obstacle.is_some()]
                        href=(form_link(&available.draft, Some(sheet.id))) data-pop title=[reason(&available)] { (action.title()) }
                }
            }
        }
    })
}

pub fn grid(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let (open, barred): (Vec<_>, Vec<_>) =
        snapshot.available(sheet.id)?.into_iter().partition(|available| available.obstacle.is_none());
    Ok(html! {
        @for (title, all) in [("Can do now", open), ("Not now", barred)] {
            @if !all.is_empty() {
                h2 { (title) }
                ul class={ "actions " (sheet.kind.id()) } { @for available in &all { (tile(sheet, available)) } }
            }
        }
    })
}

fn tile(sheet: &SheetView, available: &Available) -> Markup {
    let action = available.draft.action_type();
    html! {
        li {
            a.barred[available.obstacle.is_some()] href=(form_link(&available.draft, Some(sheet.id))) data-pop {
                b { (action.title()) }
                @match reason(available) {
                    Some(reason) => small.reason { (reason) }
                    None => small { (action.about()) }
                }
            }
        }
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let sheet = super::sheet::asked_for(&query, snapshot)?;
            let body = html! { h1 { (sheet.name) "’s actions" } (grid(&sheet, snapshot)?) };
            Ok(Page::new("actions", "Actions", body).following())
        })
        .await
}
