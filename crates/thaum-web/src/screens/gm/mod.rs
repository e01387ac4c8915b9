//! The GM's screen at play.

pub mod calls;

use maud::{Markup, html};
use thaum_core::{
    Action, ActionType, Draft,
    actions::{Next, RollDice, Step, Wait},
    fight::StartFight,
    sentence,
    text::Keyword,
};
use thaum_table::{
    Failure, SYSTEMS, Snapshot,
    grammar::Flags,
    reply::{OpenSuggestion, SheetView},
};

use super::ActionScreen;
use crate::{
    forms::{
        Button,
        action::{add_flags, form_link, inputs_of},
        sheet_link,
    },
    pages::{
        begun, card, fight,
        layout::{Page, Tab},
        log,
    },
    server::Route,
};

/// The steps of the clock that take one tap.
const QUICK_STEPS: [Step; 5] = [Step::Turn, Step::Encounter, Step::ShortScene, Step::Scene, Step::Day];

pub const ACTION_SCREENS: &[ActionScreen] = &[];

/// What a system adds to the GM's screen.
pub struct SystemPart {}

impl SystemPart {
    pub const PLAIN: Self = Self {};
}

pub fn routes() -> Vec<Route> {
    Vec::new()
}

pub fn tabs(_snapshot: &mut Snapshot) -> Result<Vec<Tab>, Failure> {
    let table = Tab { page: "./", title: "Table", icon: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z" };
    let charts = Tab { page: "charts", title: "Charts", icon: "M4 4v16h16M7 15l4-5 3 3 5-7" };
    let setup = Tab { page: "setup", title: "Set up", icon: "M4 7h16M4 17h16M9 4v6M15 14v6" };
    Ok(vec![table, Tab::LIBRARY, Tab::LOG, charts, Tab::RULES, setup])
}

pub fn home(snapshot: &mut Snapshot) -> Result<Page, Failure> {
    Ok(Page::new("./", "The table", html! { div.screen { @for region in regions(snapshot)? { (region) } } }))
}

pub fn regions(snapshot: &mut Snapshot) -> Result<Vec<Markup>, Failure> {
    Ok(vec![
        html! { div #pace .stack { (fight::panel(snapshot)?) (time(snapshot)?) } },
        begun::region(snapshot)?,
        suggestions(snapshot)?,
        party(snapshot)?,
        log::recent(snapshot)?,
    ])
}

/// Every sheet, those of a kind together.
pub fn sheets_by_kind(snapshot: &mut Snapshot) -> Result<Vec<SheetView>, Failure> {
    let mut sheets: Vec<SheetView> = snapshot.status()?.sheets.into_values().collect();
    sheets.sort_by_key(|sheet| SYSTEMS.kinds().position(|kind| kind == sheet.kind));
    Ok(sheets)
}

fn time(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let in_turns = snapshot.clock()?.clock.turn.is_some();
    let chapter = Action::new(Next::new(Step::Chapter)).draft();
    let empty_form = |action| form_link(&Draft::new(action), None);
    Ok(html! {
        section #time .panel.in-turns[in_turns] {
            h1.unseen { "The GM's screen" }
            div.offers role="group" aria-label="Move the clock on to the next" {
                h2 { "Next" }
                @for step in QUICK_STEPS { (Button::Next(step).draw(&sentence(step.title()))) }
                a.button href=(form_link(&chapter, None)) data-pop { "Chapter…" }
                a.button href=(empty_form(ActionType::of::<Wait>())) data-pop { "Wait…" }
            }
            div.offers {
                a.button href=(empty_form(ActionType::of::<RollDice>())) data-pop { "Roll…" }
                @if snapshot.fight()?.is_none() { a.button href=(empty_form(ActionType::of::<StartFight>())) data-pop { "Fight…" } }
                a.button href="future" { "Look ahead" }
                (Button::Undo(None).draw("Undo"))
                @if snapshot.can_redo()? { (Button::Redo.draw("Redo")) }
            }
        }
    })
}

fn suggestions(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let suggestions = snapshot.suggestions()?;
    Ok(html! {
        section #suggestions .panel.ongoing hidden[suggestions.is_empty()] {
            h2 { "Was it hubris?" }
            ul.rows { @for open in &suggestions { (suggestion(open, snapshot)) } }
        }
    })
}

fn suggestion(open: &OpenSuggestion, snapshot: &mut Snapshot) -> Markup {
    let actor = snapshot.sheet(&open.sheet).ok().map(|sheet| sheet.id);
    let taking_up = |draft| {
        let mut inputs = inputs_of(draft, actor);
        add_flags(&Flags { secret: open.secret, ..Flags::default() }, &mut inputs);
        inputs.link("act")
    };
    html! {
        li.thing {
            span.label { (open.description) @if open.secret { " " span.tag { "secret" } } }
            small.remark { "Entry " (open.entry) ": " (open.occasion) }
            span.offers {
                @if let Some(draft) = &open.action { a.button href=(taking_up(draft)) data-pop { "Take up" } }
                (Button::DismissSuggestion(open.id.clone()).draw("Dismiss"))
            }
        }
    }
}

fn party(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let sheets = sheets_by_kind(snapshot)?;
    Ok(html! {
        div #party {
            @if sheets.is_empty() {
                section.panel {
                    h2 { "An empty table" }
                    p { "Make the characters, or upload their files, and then hand out the join codes." }
                    a.button.primary href="setup" { "Set up" }
                }
            }
            @for sheet in &sheets {
                @if let Some(whole) = &sheet.whole {
                    article id={ "sheet-" (sheet.name.key()) } class={ "panel " (sheet.kind.id()) } {
                        header {
                            h3 { a href=(sheet_link("sheet", sheet.id)) { (sheet.name) } @if whole.is_hidden { " " span.tag { "hidden" } } }
                            small { (whole.card.subtitle) }
                        }
                        (card::summary(sheet, snapshot))
                        (shortcuts(sheet))
                    }
                }
            }
        }
    })
}

fn shortcuts(sheet: &SheetView) -> Markup {
    html! {
        footer.offers {
            @for &action in sheet.kind.gm_shortcuts() {
                a.button href=(form_link(&Draft::new(action), Some(sheet.id))) data-pop
                    aria-label={ (action.title()) ": " (sheet.name) } { (action.title()) }
            }
            @if sheet.kind.is_played() || !sheet.kind.gm_shortcuts().is_empty() {
                a.button href=(sheet_link("actions", sheet.id)) data-pop aria-label={ "More: " (sheet.name) } { "More…" }
            }
            @if !sheet.kind.is_played() {
                a.button href=(sheet_link("edit", sheet.id)) aria-label={ "Edit: " (sheet.name) } { "Edit" }
            }
        }
    }
}
