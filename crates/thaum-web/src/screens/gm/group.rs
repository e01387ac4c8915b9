//! One action for several characters at once: a call for a roll, a rest, an award.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{
    ActionType, Draft,
    action::Obstacle,
    actions::{CallForRoll, Rest},
};
use thaum_table::{Failure, Fault, Snapshot, reply::SheetView};

use super::{SystemPart, is_hidden, pool, sheets_by_kind};
use crate::{
    forms::{
        Fields,
        action::{ALSO, ActionForm, ON, SECRET, inputs_of},
        controls::{Controls, toggle},
        once,
    },
    pages::{
        act::{self, parts},
        layout::Page,
    },
    server::PageSession,
};

pub const PAGE: &str = "group";
/// The id of each character that it is for.
const WHO: &str = "who";

/// Each action that is offered, with its label.
pub fn actions() -> Vec<(&'static str, ActionType)> {
    let mut actions = vec![("Call for a roll", ActionType::of::<CallForRoll>())];
    actions.extend(SystemPart::all().flat_map(|part| part.for_several));
    actions.push(("Rest", ActionType::of::<Rest>()));
    actions
}

pub fn link(action: ActionType) -> String {
    inputs_of(&Draft::new(action), None).link(PAGE)
}

/// A character who has the action.
struct Candidate {
    sheet: SheetView,
    /// Why she cannot take it now.
    obstacle: Option<String>,
    is_picked: bool,
}

/// A new form has picked all who can, are not hidden, and are of the kind that most of those are, if the action is a
/// call: one pool seldom suits two systems.
fn candidates(form: &ActionForm, snapshot: &mut Snapshot) -> Result<Vec<Candidate>, Failure> {
    let mut all = Vec::new();
    for sheet in sheets_by_kind(snapshot)?.into_iter().filter(|sheet| sheet.kind.is_played()) {
        let Some(available) = snapshot.availability(sheet.id, form.action_type())? else { continue };
        let obstacle = match available.obstacle {
            Some(Obstacle::Refused(refusal)) => Some(refusal.message),
            _ => None,
        };
        let is_picked = match form.was_opened() {
            true => form.inputs.all(WHO).any(|id| id == sheet.id.to_string()),
            false => obstacle.is_none() && !is_hidden(&sheet),
        };
        all.push(Candidate { sheet, obstacle, is_picked });
    }
    if !form.was_opened() && is_a_call(form) {
        let kinds: Vec<_> = all.iter().filter(|it| it.is_picked).map(|it| it.sheet.kind).collect();
        let commonest = kinds.iter().rev().max_by_key(|&kind| kinds.iter().filter(|&other| other == kind).count());
        for candidate in &mut all {
            candidate.is_picked &= Some(&candidate.sheet.kind) == commonest;
        }
    }
    Ok(all)
}

fn is_a_call(form: &ActionForm) -> bool {
    form.action_type() == ActionType::of::<CallForRoll>()
}

/// `inputs`, as the form of the first of `picked`, who does it also for the rest.
fn inputs_for(picked: &[&SheetView], mut inputs: Fields) -> Fields {
    inputs.remove(ALSO);
    inputs.remove(Fields::SHEET);
    if let [first, others @ ..] = picked {
        inputs.set_sheet(first.id);
        for other in others {
            inputs.push(ALSO, &other.name);
        }
    }
    inputs
}

pub async fn show(session: PageSession, inputs: Fields) -> Response {
    session.page(move |snapshot| page(inputs, snapshot)).await
}

pub async fn submit(session: PageSession, inputs: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let sent = inputs.clone();
    let ready = session.app.read(move |table| {
        table.snapshot(&viewer, |snapshot| {
            snapshot.viewer().permit_gm()?;
            let mut picked = Vec::new();
            for id in sent.all(WHO) {
                picked.push(snapshot.sheet_by_id(id.parse()?)?);
            }
            Ok((!picked.is_empty()).then(|| inputs_for(&picked.iter().collect::<Vec<_>>(), sent)))
        })
    });
    match ready.await {
        Ok(Some(inputs)) => act::submit(session, inputs).await,
        Ok(None) => session.page(move |snapshot| Ok(page(inputs, snapshot)?.after(&nobody()))).await,
        Err(failure) => session.page(move |_| Err(failure)).await,
    }
}

fn nobody() -> Failure {
    Failure::bad_input("Pick at least one character.")
}

fn page(inputs: Fields, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    snapshot.viewer().permit_gm()?;
    let blank = ActionForm::read(inputs.clone(), snapshot)?;
    let Some((label, _)) = actions().into_iter().find(|(_, action)| *action == blank.action_type()) else {
        return Err(Failure::bad_input("This is done for one character at a time. Open it from her card."));
    };
    let candidates = candidates(&blank, snapshot)?;
    let picked: Vec<&SheetView> = candidates.iter().filter(|it| it.is_picked).map(|it| &it.sheet).collect();
    let mut form = ActionForm::read(inputs_for(&picked, inputs), snapshot)?;
    form.open(snapshot)?;
    let preview = match form.form.missing(&form.draft) {
        _ if picked.is_empty() => Err(nobody()),
        Some(_) if is_a_call(&form) => {
            Err(Failure::bad_input("Name what they roll. It then waits on each one's phone."))
        }
        _ => act::preview(&form, snapshot),
    };
    let is_barred = matches!(preview, Err(Failure { fault: Fault::Refused(_), .. })) || picked.is_empty();
    let body = html! {
        form.act.gm-group method="post" action=(PAGE) data-action data-redraw=(PAGE) {
            header { h1 { (label) } (form.heading()) (once()) }
            div.controls {
                (who(&candidates))
                @if is_a_call(&form) { (pool::controls(&form, &picked, snapshot)?) } @else { (Controls { form: &form, unstated: &[], menus: &[] }.draw()) }
                (parts::obstacles(&form, &preview, snapshot))
            }
            footer {
                (toggle(SECRET, ON, form.inputs.has(SECRET), "Secret", ""))
                button #go .primary.barred[is_barred] { (label) }
            }
        }
    };
    Ok(Page::new("./", label, body))
}

fn who(candidates: &[Candidate]) -> Markup {
    html! {
        fieldset {
            legend { "Who" }
            @if candidates.is_empty() { p.hint { "This is for nobody at the table." } }
            div.chips {
                @for Candidate { sheet, is_picked, .. } in candidates {
                    label { input type="checkbox" name=(WHO) value=(sheet.id) checked[*is_picked]; span { (sheet.name) } }
                }
            }
            @for obstacle in candidates.iter().filter(|it| !it.is_picked).filter_map(|it| it.obstacle.as_ref()) { p.hint { (obstacle) } }
        }
    }
}
