//! The Mysteries: what each hides, and how far every mage has seen into it.

use axum::response::Response;
use maud::{Markup, html};
use serde::Deserialize;
use thaum_core::{Draft, Lasting, SheetKind, field, sheet::Kind, text::Count};
use thaum_mage::sight::{Mystery, Reveal, Scrutinize, Study};
use thaum_table::reply::SheetView;

use super::MAGE;
use crate::{
    forms::{action::form_link, link, sheet_link},
    pages::layout::{Page, Tab},
    screens::gm::{cards::hide_or_reveal, is_hidden, sheets_by_kind},
    server::PageSession,
};

pub const TAB: Tab = Tab {
    page: "mysteries",
    title: "Mysteries",
    icon: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 .01 0z",
};

pub async fn show(session: PageSession) -> Response {
    session
        .page(|snapshot| {
            snapshot.viewer().permit_gm()?;
            let sheets = sheets_by_kind(snapshot)?;
            let mages: Vec<&SheetView> = sheets.iter().filter(|sheet| sheet.kind == MAGE).collect();
            let mysteries: Vec<_> = sheets.iter().filter_map(|sheet| Some((sheet, mystery_on(sheet)?))).collect();
            let make = html! { a.button.primary href=(link("edit", [("kind", Mystery::ID)])) { "Make a Mystery" } };
            let body = html! {
                @if mysteries.is_empty() {
                    section #no-mysteries .panel.gm-empty {
                        h1 { "No Mysteries yet" }
                        p { "A Mystery has a surface, which Mage Sight reveals, and depths, which Scrutiny uncovers one by one." }
                        (make)
                    }
                } @else {
                    header.mysteries-heading { h1 { "Mysteries" } (make) }
                    @for (sheet, mystery) in &mysteries { (panel(sheet, mystery, &mages)) }
                }
            };
            Ok(Page::new(TAB.page, TAB.title, body).following())
        })
        .await
}

fn mystery_on(sheet: &SheetView) -> Option<Mystery> {
    let whole = sheet.whole.as_ref().filter(|_| sheet.kind == SheetKind::of::<Mystery>())?;
    Mystery::deserialize(&whole.json).ok()
}

fn panel(sheet: &SheetView, mystery: &Mystery, mages: &[&SheetView]) -> Markup {
    let study_of = |mage: &SheetView| mystery.studies.get(&mage.name).cloned().unwrap_or_default();
    let known_by = |knows: &dyn Fn(&Study) -> bool| {
        html! { @for mage in mages.iter().filter(|mage| knows(&study_of(mage))) { span.tag.known { (mage.name) " knows" } " " } }
    };
    html! {
        article id={ "sheet-" (sheet.name.key()) } .panel.mystery-panel {
            header {
                h2 { (sheet.name) }
                span.tag.open { "Opacity " (mystery.opacity) }
                @if let Some(left) = mystery.clears_in { span.tag { "clouded for " (Lasting(left)) } }
                @if is_hidden(sheet) { span.tag { "hidden" } }
                span.offers {
                    (hide_or_reveal(sheet))
                    a.button href=(sheet_link("edit", sheet.id)) aria-label={ "Edit: " (sheet.name) } { "Edit" }
                }
            }
            ol.mystery-layers {
                li {
                    small { "Surface" }
                    p { @if mystery.surface.is_empty() { "Nothing is written yet." } @else { (mystery.surface) } }
                    (known_by(&|study| study.knows_surface))
                }
                @for (place, depth) in mystery.depths.iter().enumerate() {
                    li { small { "Depth " (place + 1) } p { (depth) } (known_by(&|study| study.depths_known() > place)) }
                }
            }
            ul.mystery-studies { @for mage in mages { (headway(mage, &study_of(mage), mystery)) } }
        }
    }
}

fn headway(mage: &SheetView, study: &Study, mystery: &Mystery) -> Markup {
    let left = study.opacity(mystery.opacity);
    let reveal = Draft::by::<Reveal>(&mage.name).with(field!(Reveal.mystery), mystery.name.clone());
    let scrutinize = Draft::by::<Scrutinize>(&mage.name).with(field!(Scrutinize.mystery), mystery.name.clone());
    html! {
        li {
            div {
                b { (mage.name) }
                progress value=(study.cleared) max=(mystery.opacity.max(1)) aria-hidden="true" {}
                small {
                    @if *study == Study::default() {
                        "Has not looked into it"
                    } @else if left == 0 {
                        "Has cleared it all"
                    } @else {
                        (study.cleared) " of " (Count(mystery.opacity, "level")) " cleared; "
                        (study.successes) " of " (Count(left, "success")) " to the next"
                    }
                }
            }
            span.offers {
                @for (label, draft) in [("Revelation", reveal), ("Scrutiny", scrutinize)] {
                    a.button href=(form_link(&draft, Some(mage.id))) data-pop aria-label={ (label) ": " (mage.name) } { (label) }
                }
            }
        }
    }
}
