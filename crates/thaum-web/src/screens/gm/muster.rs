//! Starting a fight, or adding to one: who is in it, and how many of each stock foe.

use std::ops::RangeInclusive;

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{
    Action, ActionType, Draft, Name, SheetKind, field,
    fight::{Foes, JoinFight, Muster, StartFight},
};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{SystemPart, fight, is_hidden, is_of_the_cabal, sheets_by_kind};
use crate::{
    forms::{
        Fields,
        action::{ON, form_link},
        controls::toggle,
        once,
    },
    pages::{act::refusals, layout::Page},
    server::PageSession,
};

pub const PAGE: &str = "muster";
/// The id of each sheet that comes in.
const WHO: &str = "who";
const AMBUSH: &str = "ambush";
/// The most copies of one foe that the page offers.
const MOST_COPIES: i32 = 20;

/// The input that holds how many of a foe come, but for the foe's name.
fn count_prefix(kind: SheetKind) -> String {
    format!("{}:", kind.id())
}

pub(super) fn foe_kinds() -> impl Iterator<Item = SheetKind> {
    SystemPart::all().flat_map(|part| part.foes).copied()
}

fn read(inputs: &Fields) -> Result<Muster, Failure> {
    let fighters = inputs.all(WHO).map(str::parse).collect::<Result<_, _>>()?;
    Ok(Muster { fighters, foes: read_foes(inputs)?, is_ambush: inputs.has(AMBUSH) })
}

pub(super) fn read_foes(inputs: &Fields) -> Result<Vec<Foes>, Failure> {
    let mut foes = Vec::new();
    for kind in foe_kinds() {
        for (input, count) in inputs.filled() {
            let Some(stock) = input.strip_prefix(&count_prefix(kind)) else { continue };
            let unfit = || Failure::bad_input(format!("{stock}: give a whole number from 0 to {MOST_COPIES}."));
            let count = count.parse::<u32>().ok().filter(|&count| count <= MOST_COPIES.unsigned_abs());
            match count.ok_or_else(unfit)? {
                0 => {}
                count => foes.push(Foes { kind, stock: stock.parse()?, count }),
            }
        }
    }
    Ok(foes)
}

pub async fn show(session: PageSession) -> Response {
    session.page(|snapshot| page(None, snapshot)).await
}

pub async fn submit(session: PageSession, inputs: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let sent = inputs.clone();
    match session.app.write(move |table| table.muster(&viewer, &sent.key(), &read(&sent)?)).await {
        Ok(_) => session.go(fight::PAGE),
        Err(failure) => {
            session.page(move |snapshot| Ok(page(Some((&inputs, &failure)), snapshot)?.after(&failure))).await
        }
    }
}

/// The sheets that could come into the fight.
fn able(snapshot: &mut Snapshot) -> Result<Vec<SheetView>, Failure> {
    let form = snapshot.form(&Draft::new(ActionType::of::<JoinFight>()))?;
    let who = form.fields.into_iter().find(|field| field.key == field!(JoinFight.who).key());
    let names = who.and_then(|who| who.options).unwrap_or_default().all;
    let mut sheets = sheets_by_kind(snapshot)?;
    sheets.retain(|sheet| names.iter().any(|option| option.value == sheet.name.as_str()));
    sheets.sort_by_key(|sheet| !is_of_the_cabal(sheet));
    Ok(sheets)
}

/// After a `failed` try, it holds what was sent.
fn page(failed: Option<(&Fields, &Failure)>, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    snapshot.viewer().permit_gm()?;
    let sent = failed.map(|(inputs, _)| inputs);
    let is_on = snapshot.fight()?.is_some();
    let (title, label) =
        if is_on { ("Add to the fight", "Bring them in") } else { ("Start a fight", "Roll Initiative") };
    let is_picked = |sheet: &SheetView| match sent {
        Some(inputs) => inputs.all(WHO).any(|id| id == sheet.id.to_string()),
        None => !is_on && is_of_the_cabal(sheet),
    };
    let able = able(snapshot)?;
    let picked = able.iter().filter(|sheet| is_picked(sheet)).map(|sheet| sheet.name.clone());
    let by_hand = match is_on {
        true => Draft::new(ActionType::of::<JoinFight>()),
        false => Action::from(StartFight { names: picked.collect() }).draft(),
    };
    let body = html! {
        form.act.gm-muster method="post" action=(PAGE) {
            header { h1 { (title) } (once()) }
            div.controls {
                @if let Some((_, failure)) = failed { (refusals::plain(failure)) }
                @if !able.is_empty() {
                    fieldset {
                        legend { "At the table" }
                        div.chips {
                            @for sheet in &able {
                                label {
                                    input type="checkbox" name=(WHO) value=(sheet.id) checked[is_picked(sheet)];
                                    span { (sheet.name) @if is_hidden(sheet) { " (hidden)" } }
                                }
                            }
                        }
                    }
                }
                fieldset {
                    legend { "New foes" }
                    input.scripted type="search" data-filter=".gm-foes li" placeholder="Find a foe" aria-label="Find a foe";
                    ul.gm-foes { @for kind in foe_kinds() { @for (name, notes) in snapshot.stock(kind)? { (foe(kind, &name, &notes, sent)) } } }
                }
                @if !able.is_empty() {
                    p.hint {
                        a.more href={ (form_link(&by_hand, None)) "&ask=on" } data-pop { "Real dice for those at the table…" }
                        " New foes can be added afterwards."
                    }
                }
            }
            footer {
                (toggle(AMBUSH, ON, sent.is_some_and(|inputs| inputs.has(AMBUSH)), "Hide new foes", ""))
                button #go .primary { (label) }
            }
        }
    };
    Ok(Page::new(fight::PAGE, title, body))
}

pub(super) fn foe(kind: SheetKind, name: &Name, notes: &str, sent: Option<&Fields>) -> Markup {
    let input = format!("{}{name}", count_prefix(kind));
    html! {
        li {
            p title=(notes) { b { (name) } small { (notes) } }
            (counter(&input, sent.and_then(|inputs| inputs.get(&input)), name.as_str(), 0..=MOST_COPIES))
        }
    }
}

/// A number of `things` within `limits`, which counts as 0 while it is empty.
pub fn counter(input: &str, value: Option<&str>, things: &str, limits: RangeInclusive<i32>) -> Markup {
    html! {
        span.stepper {
            button type="button" data-step="-1" aria-label={ "Less: " (things) } { "−" }
            input type="number" name=(input) value=[value] min=(limits.start()) max=(limits.end()) placeholder="0" aria-label=(things);
            button type="button" data-step="1" aria-label={ "More: " (things) } { "+" }
        }
    }
}
