//! A player's sheet and the GM's screen. Their regions are kept up to date by the event stream.

use axum::response::Response;
use maud::{Markup, html};
use thaum_rules::{
    Name, Word,
    card::{Card, Role},
    sheet::SheetKind,
};
use thaum_table::{
    Command, Failure, Glance, Reply,
    grammar::{LogArgs, Suggestions},
    reply::{OpenSuggestion, SheetView},
};

use super::{
    act::quick,
    actions, card, downloads,
    layout::{self, Page},
    log,
};
use crate::{
    forms::{Fields, action::form_link, link},
    guest::Guest,
};

/// How many entries the home page shows.
const RECENT: usize = 8;

/// All that the event stream sends to this viewer's pages.
pub fn regions(glance: &mut Glance) -> Result<Vec<Markup>, Failure> {
    Ok([layout::bar(glance)?].into_iter().chain(own_regions(glance)?).collect())
}

fn own_regions(glance: &mut Glance) -> Result<Vec<Markup>, Failure> {
    let sheets: Vec<SheetView> = glance.status()?.sheets.into_values().collect();
    let recent = glance.log(&LogArgs { last: Some(RECENT), ..LogArgs::default() })?;
    let recent = html! { section #recent .panel { h2 { "Lately" } (log::entries(&recent)) a.more href="log" { "The whole log" } } };
    let Some(name) = glance.viewer().player().cloned() else {
        return Ok(vec![time(glance)?, suggestions(glance)?, party(&sheets, glance)?, recent]);
    };
    let (own, others): (Vec<_>, Vec<_>) = sheets.into_iter().partition(|sheet| *sheet.name() == name);
    let own = own.first().map(|sheet| sheet_regions(sheet, glance)).transpose()?;
    Ok(own.into_iter().flatten().chain([company(&others, glance), recent]).collect())
}

pub async fn show(guest: Guest) -> Response {
    guest
        .page(|glance| {
            let (class, title) =
                glance.viewer().player().map_or(("screen", "The table".into()), |name| ("sheet", name.to_string()));
            Ok(Page::new("./", title, html! { div class=(class) { @for region in own_regions(glance)? { (region) } } }))
        })
        .await
}

/// Any one sheet.
pub async fn sheet(guest: Guest, query: Fields) -> Response {
    guest
        .page(move |glance| {
            let sheet =
                glance.sheet(&query.name("name")?.ok_or_else(|| Failure::bad_input("Pick a sheet at the table."))?)?;
            let [now, traits] = sheet_regions(&sheet, glance)?;
            let is_gm = glance.viewer().player().is_none();
            let body = html! {
                div.sheet.visited { div { (now) } div { (traits) } }
                @if is_gm { section.gm-only { (actions::grid(&sheet, glance)?) } }
            };
            Ok(Page::new("./", sheet.name(), body).following())
        })
        .await
}

fn card_of(sheet: &SheetView) -> Option<(&Card, bool)> {
    if let SheetView::Whole { sheet, card } = sheet { Some((card, sheet.sheet.margin.hidden)) } else { None }
}

/// What she needs mid-fight, and then the rest. Only her own home page has them as live regions.
fn sheet_regions(sheet: &SheetView, glance: &mut Glance) -> Result<[Markup; 2], Failure> {
    let (name, kind) = (sheet.name(), sheet.kind());
    let Some((card, is_hidden)) = card_of(sheet) else { return Ok([html! { h1 { (name) } }, html! {}]) };
    Ok([
        html! {
            div #now class={ "stack " (kind.id()) } {
                header.who {
                    div { h1 { (name) } p { (card.subtitle) } }
                    @if glance.viewer().player().is_none() { (keeping(name, kind, is_hidden)) }
                }
                (card::panels(card, &[Role::Vital], glance))
                (actions::shortcuts(sheet, glance)?)
                (card::panels(card, &[Role::Ongoing, Role::Repertoire], glance))
            }
        },
        html! { div #traits class={ "stack " (kind.id()) } { (card::panels(card, &[Role::Traits, Role::Reference], glance)) } },
    ])
}

fn keeping(name: &Name, kind: SheetKind, is_hidden: bool) -> Markup {
    html! {
        span.offers {
            a.button href=(link("edit", [("kind", kind.id()), ("name", name.key())])) { "Edit" }
            (downloads::button("Save as TOML", ["sheet", name.key(), "--toml"]))
            (quick(if is_hidden { "Reveal" } else { "Hide" }, ["set", name.key(), if is_hidden { "hidden=false" } else { "hidden=true" }]))
        }
    }
}

/// The Hallows that a player knows of, and who else is at the table.
fn company(others: &[SheetView], glance: &mut Glance) -> Markup {
    let names: Vec<_> =
        others.iter().filter(|sheet| card_of(sheet).is_none()).map(|sheet| sheet.name().as_str()).collect();
    html! {
        div #company .stack {
            @for (sheet, (card, _)) in others.iter().filter_map(|sheet| Some((sheet, card_of(sheet)?))) {
                section class={ "panel " (sheet.kind().id()) } { h2 { (sheet.name()) " · " (card.subtitle) } (card::summary(card, glance)) }
            }
            @if !names.is_empty() { section.panel { h2 { "Also at the table" } p { (names.join(", ")) } } }
        }
    }
}

fn time(glance: &mut Glance) -> Result<Markup, Failure> {
    let in_turns = glance.clock()?.clock.turn.is_some();
    let steps = [
        ("Turn", "turn"),
        ("Encounter", "encounter"),
        ("Short scene", "short-scene"),
        ("Scene", "scene"),
        ("Day", "day"),
    ];
    Ok(html! {
        section #time .panel.in-turns[in_turns] {
            h1.unseen { "The GM's screen" }
            div.offers role="group" aria-label="Move the clock on to the next" {
                h2 { "Next" }
                @for (label, step) in steps { (quick(label, ["next", step])) }
                a.button href=(form_link(["next", "chapter"])) data-pop { "Chapter…" }
                a.button href=(form_link(["wait"])) data-pop { "Wait…" }
            }
            div.offers {
                a.button href=(form_link(["roll"])) data-pop { "Roll…" }
                a.button href="future" { "Look ahead" }
                (quick("Undo", ["undo"]))
                @if glance.can_redo()? { (quick("Redo", ["redo"])) }
            }
        }
    })
}

fn suggestions(glance: &mut Glance) -> Result<Markup, Failure> {
    let Reply::Suggestions { suggestions } = glance.ask(&Command::Suggestions(Suggestions::default()))? else {
        return Ok(html! {});
    };
    Ok(html! {
        section #suggestions .panel.ongoing.mage hidden[suggestions.is_empty()] {
            h2 { "Was it hubris?" }
            ul.rows { @for OpenSuggestion { entry, sheet, act, description, occasion } in &suggestions {
                li.thing {
                    span.label { (description) }
                    small.remark { "Entry " (entry) ": " (occasion) }
                    span.offers {
                        a.button href=(form_link(["mage", "hubris", sheet.key(), "--act", act])) data-pop { "Take up" }
                        (quick("Dismiss", ["suggestions", "--dismiss", &entry.to_string(), "--act", act]))
                    }
                }
            } }
        }
    })
}

fn party(sheets: &[SheetView], glance: &mut Glance) -> Result<Markup, Failure> {
    let mut sheets: Vec<_> = sheets.iter().filter_map(|sheet| Some((sheet, card_of(sheet)?))).collect();
    sheets.sort_by_key(|(sheet, _)| sheet.kind());
    Ok(html! {
        div #party {
            @if sheets.is_empty() {
                section.panel { h2 { "An empty table" } p { "Make the characters, or upload their files, and then hand out the join codes." } a.button.primary href="setup" { "Set up" } }
            }
            @for (sheet, (card, is_hidden)) in sheets {
                article id={ "sheet-" (sheet.name().key()) } class={ "panel " (sheet.kind().id()) } {
                    header {
                        h3 { a href=(link("sheet", [("name", sheet.name().key())])) { (sheet.name()) } @if is_hidden { " " span.tag { "hidden" } } }
                        small { (card.subtitle) }
                    }
                    (card::summary(card, glance))
                    (actions::awards(sheet))
                }
            }
        }
    })
}
