//! A control for every action of a character's system, with the reason beside any that is refused now.

use axum::response::Response;
use maud::{Markup, html};
use thaum_rules::{Word, sentence, sheet::SheetKind};
use thaum_table::{Failure, Fault, Glance, grammar::grammar, reply::SheetView};

use super::layout::Page;
use crate::{
    forms::{
        Fields,
        action::{Form, form_link},
        link,
    },
    guest::Guest,
};

/// The actions that a player most often wants, and those that the GM does.
fn usual(kind: SheetKind) -> (&'static [&'static str], &'static [&'static str]) {
    match kind {
        SheetKind::Mage => (&["cast", "roll", "hubris", "spend", "hurt"], &["hurt", "heal", "beat", "hubris"]),
        SheetKind::Mortal => (&["cast", "roll", "bleed", "hurt"], &["hurt", "heal", "gain", "interrupt"]),
        SheetKind::Chambers => (&["cast", "act", "refill", "disrupt"], &["disrupt", "knockout", "grant"]),
        SheetKind::Npc => (&["roll"], &["roll"]),
        SheetKind::Hallow => (&[], &[]),
    }
}

fn words(sheet: &SheetView, action: &str) -> Vec<String> {
    let name = sheet.name().key();
    match action {
        "roll" => vec!["roll", "--as", name],
        "rest" => vec!["rest", name],
        _ => vec![sheet.kind().id(), action, name],
    }
    .into_iter()
    .map(String::from)
    .collect()
}

/// One action, as it stands for this viewer.
struct Control {
    form: Form,
    link: String,
    reason: Option<String>,
}

/// `None` for an action that is not this viewer's to do.
fn control(sheet: &SheetView, action: &str, glance: &mut Glance) -> Result<Option<Control>, Failure> {
    let words = words(sheet, action);
    let form = Form::of(&words)?.opened(glance)?;
    let reason = match form.clone().sample(glance)? {
        None => Some("There is nothing for this to act on now.".into()),
        Some(sample) if matches!(sample.refusal(glance), Err(Failure { fault: Fault::Forbidden(_), .. })) => {
            return Ok(None);
        }
        Some(sample) => sample.obstacle(glance)?.map(|refusal| refusal.message),
    };
    Ok(Some(Control { form, link: form_link(words), reason }))
}

/// The buttons under a sheet's pools.
pub fn shortcuts(sheet: &SheetView, glance: &mut Glance) -> Result<Markup, Failure> {
    Ok(html! {
        div.shortcuts { @for action in usual(sheet.kind()).0 {
            @if let Some(Control { form, link, reason }) = control(sheet, action, glance)? {
                a.button.primary[*action == "cast"].barred[reason.is_some()] href=(link) data-pop title=[reason] { (form.verb()) }
            }
        } }
    })
}

/// The GM's buttons on a sheet's summary.
pub fn awards(sheet: &SheetView) -> Markup {
    html! {
        footer.offers {
            @for action in usual(sheet.kind()).1 {
                a.button href=(form_link(words(sheet, action))) data-pop aria-label={ (sentence(action)) ": " (sheet.name()) } { (sentence(action)) }
            }
            @if sheet.kind().is_played() {
                a.button href=(link("actions", [("name", sheet.name().key())])) data-pop aria-label={ "More: " (sheet.name()) } { "More…" }
            } @else {
                a.button href=(link("edit", [("kind", sheet.kind().id()), ("name", sheet.name().key())])) aria-label={ "Edit: " (sheet.name()) } { "Edit" }
            }
        }
    }
}

pub fn grid(sheet: &SheetView, glance: &mut Glance) -> Result<Markup, Failure> {
    let system = grammar().find_subcommand(sheet.kind().id()).into_iter().flat_map(clap::Command::get_subcommands);
    let shared = usual(sheet.kind()).0.iter().copied().filter(|action| *action == "roll");
    let actions = system.map(clap::Command::get_name).chain(shared).chain(sheet.kind().is_played().then_some("rest"));
    let controls =
        actions.filter_map(|action| control(sheet, action, glance).transpose()).collect::<Result<Vec<_>, _>>()?;
    let (open, barred): (Vec<_>, Vec<_>) = controls.into_iter().partition(|control| control.reason.is_none());
    Ok(html! {
        @for (title, controls) in [("Can do now", open), ("Not now", barred)] { @if !controls.is_empty() {
            h2 { (title) }
            ul class={ "actions " (sheet.kind().id()) } { @for Control { form, link, reason } in controls {
                li { a.barred[reason.is_some()] href=(link) data-pop {
                    b { (form.verb()) }
                    @match reason {
                        Some(reason) => small.reason { (reason) }
                        None => small { @if let Some(about) = form.grammar.get_about() { (about) } }
                    }
                } }
            } }
        } }
    })
}

pub async fn show(guest: Guest, query: Fields) -> Response {
    guest
        .page(move |glance| {
            let name = query.name("name")?.or(glance.viewer().player().cloned());
            let sheet = glance.sheet(&name.ok_or_else(|| Failure::bad_input("Pick a sheet at the table."))?)?;
            Ok(Page::new("actions", "Actions", html! { h1 { (sheet.name()) "’s actions" } (grid(&sheet, glance)?) })
                .following())
        })
        .await
}
