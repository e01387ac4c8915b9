//! What if: a private copy of her sheet, on which she tries out how she might grow. All of it is in the page's address.

mod picking;
mod trial;

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{Name, sheet::card::Difference};
pub use trial::Trial;

use super::voice::said_to;
use crate::{
    forms::Fields,
    pages::{act::refusals, layout::Page, sheet},
    screens::SYSTEM_SCREENS,
    server::PageSession,
};

pub const PAGE: &str = "what-if";

/// Draws a system's own parts of the page, or gives `None` for a sheet of another kind.
pub type SystemScreen = fn(&Trial, &Fields) -> Option<Parts>;

pub struct Parts {
    /// What the changes would mean.
    pub outlook: Markup,
    /// What she can try next.
    pub picker: Markup,
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let sheet = sheet::asked_for(&query, snapshot)?;
            let reader = snapshot.viewer().player().cloned();
            let trial = Trial::play(snapshot.what_if(sheet.id)?, reader, &query);
            let own = SYSTEM_SCREENS.iter().find_map(|system| (system.player.what_if)(&trial, &query));
            let parts = own.unwrap_or_else(|| Parts { outlook: differences(&trial), picker: picking::draw(&trial) });
            let body = html! {
                div class={ "what-if " (sheet.kind.id()) } {
                    header { h1 { "What if" } p.hint { "A private copy of " (sheet.name) ". Nothing here changes the real sheet." } }
                    div.stack { (steps(&trial)) (parts.outlook) }
                    div.stack { (parts.picker) }
                }
            };
            Ok(Page::new(sheet::PAGE, "What if", body))
        })
        .await
}

fn steps(trial: &Trial) -> Markup {
    let reader: Option<&Name> = trial.reader.as_ref();
    html! {
        @for failure in &trial.failures { (refusals::plain(failure)) }
        @if !trial.steps.is_empty() {
            section #steps .panel.ongoing {
                header.titled { h2 { "On the copy" } a.button href=(trial.link_afresh()) { "Start again" } }
                ol.rows {
                    @for (place, (_, step)) in trial.steps.iter().enumerate() {
                        li.thing {
                            span.label { (said_to(reader, &step.told)) }
                            @for (_, gift) in &step.gifts { small.remark { "First: " (said_to(reader, gift)) } }
                            span.offers {
                                a.button href=(trial.link_without(place)) aria-label={ "Take off: " (step.told) } { "Take off" }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// What a reader of the sheet would find changed.
fn differences(trial: &Trial) -> Markup {
    let canon = trial.before.canon();
    let changed = trial.before.sheet().card(canon).differences(&trial.after.sheet().card(canon));
    html! {
        @if !changed.is_empty() {
            section #differences .panel {
                h2 { "What changes" }
                @for Difference { label, before, after, .. } in &changed {
                    p.change {
                        span { (label) }
                        b {
                            @match (before, after) {
                                (Some(before), Some(after)) => { (before) " → " (after) }
                                (None, Some(new)) => { "+ " (new) }
                                (gone, None) => { "− " (gone.as_deref().unwrap_or_default()) }
                            }
                        }
                    }
                }
            }
        }
    }
}
