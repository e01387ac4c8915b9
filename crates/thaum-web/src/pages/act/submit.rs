//! Doing the action of a form that is posted.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{dice::Call, sentence};
use thaum_table::{Failure, Fault, Once, Snapshot, Table, Viewer};

use super::{
    keypad::{ASKED, Asking, COUNT, STEP_BACK, rolls_so_far},
    outcome, refusals,
};
use crate::{
    forms::{
        Fields,
        action::{ASK, ActionForm, DICE},
    },
    pages::layout::Page,
    server::PageSession,
};

/// How the action of a form went.
enum Attempt {
    Went(Once),
    /// It changes nothing, so it is answered apart from the writer, however long that takes.
    Asks,
    Failed(Failure),
    /// The dice that were last given do not fit their roll, which is asked for again.
    Slipped {
        call: Box<Call>,
        given: String,
        failure: Failure,
    },
}

pub async fn submit(session: PageSession, mut inputs: Fields) -> Response {
    if let Some(count) = inputs.pop(COUNT).filter(|_| inputs.has(ASKED)) {
        inputs.push(DICE, format!("{count}s"));
    }
    let viewer = session.seat.viewer.clone();
    let played = session.app.write(move |table| {
        let mut form = table.snapshot(&viewer, |snapshot| ActionForm::read(inputs, snapshot))?;
        let attempt = match form.inputs.pop(STEP_BACK) {
            Some(_) => step_back(&mut form, &viewer, table),
            None => attempt(&mut form, &viewer, table),
        };
        Ok((form, attempt))
    });
    let played = played.await;
    session.page(move |snapshot| played.and_then(|(form, attempt)| tell(form, attempt, snapshot))).await
}

fn play(form: &ActionForm, viewer: &Viewer, table: &mut Table) -> Result<Once, Failure> {
    let command = form.command().map_err(|failure| form.check_fields().err().unwrap_or(failure))?;
    let played = if command.writes() {
        table.succeed_once(viewer, &form.inputs.key(), &command)
    } else {
        table.execute(viewer, &command).map(Once::First)
    };
    played.map_err(|failure| match failure.fault {
        Fault::BadInput(_) if !form.inputs.has(DICE) => form.check_fields().err().unwrap_or(failure),
        _ => failure,
    })
}

/// Takes the last roll out of `form`, and gives it with what it was for. If the action would no longer ask for it,
/// `form` is left as it was.
fn take_back(form: &mut ActionForm, viewer: &Viewer, table: &mut Table) -> Option<(Box<Call>, String)> {
    let sent = form.inputs.clone();
    let given = form.inputs.pop(DICE)?;
    form.inputs.pop(ASKED);
    let call = form.command().ok().and_then(|command| table.next_roll(viewer, &command));
    if call.is_none() {
        form.inputs = sent;
    }
    Some((call?, given))
}

fn step_back(form: &mut ActionForm, viewer: &Viewer, table: &mut Table) -> Attempt {
    Attempt::Failed(match take_back(form, viewer, table) {
        Some((call, _)) => Fault::Needs(call).into(),
        None => Failure::bad_input("It no longer takes that roll."),
    })
}

fn attempt(form: &mut ActionForm, viewer: &Viewer, table: &mut Table) -> Attempt {
    if form.action_type().only_asks() {
        return Attempt::Asks;
    }
    let failure = match play(form, viewer, table) {
        Ok(once) => return Attempt::Went(once),
        Err(failure) => failure,
    };
    if !matches!(failure.fault, Fault::BadInput(_)) || !form.inputs.has(ASK) {
        return Attempt::Failed(failure);
    }
    match take_back(form, viewer, table) {
        Some((call, given)) => Attempt::Slipped { call, given, failure },
        None => Attempt::Failed(failure),
    }
}

fn tell(mut form: ActionForm, attempt: Attempt, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    let actor = form.actor.as_ref().map(|actor| actor.id);
    let (call, given, failure) = match attempt {
        Attempt::Went(once) => return outcome::page(&once, actor, snapshot),
        Attempt::Asks => {
            let answer = form.check_fields().and_then(|()| snapshot.ask(&form.command()?));
            return tell(form, answer.map(Once::First).map_or_else(Attempt::Failed, Attempt::Went), snapshot);
        }
        Attempt::Slipped { call, given, failure } => (Some(call), Some(given), failure),
        Attempt::Failed(failure) => match &failure.fault {
            Fault::Needs(call) => (Some(call.clone()), None, failure),
            _ => (None, None, failure),
        },
    };
    let body = match call {
        Some(call) => {
            let is_held = snapshot.begun()?.iter().any(|begun| Some(begun.sheet_id) == actor);
            let slip = given.as_deref().map(|given| (given, refusals::plain(&failure)));
            Asking { form: &form, call: &call, is_held, slip }.draw()
        }
        None if form.inputs.has(ASKED) => dropped(&form, &failure, snapshot),
        None if form.was_opened() && !form.inputs.has(DICE) => {
            form.failure = Some(failure.clone());
            form.open(snapshot)?;
            super::screen(&form, snapshot)
        }
        None => html! {
            form.result method="post" action="act" data-action {
                h1 { "Nothing changed" }
                (form.inputs.again())
                (refusals::in_form(&failure, Some(&form), snapshot))
                footer.closing { button formmethod="get" { "Change it" } (outcome::back()) }
            }
        },
    };
    Ok(Page::new("./", form.action_type().title(), body).after(&failure))
}

/// Says what did not happen, for an action that stopped being possible while its dice were thrown.
fn dropped(form: &ActionForm, failure: &Failure, snapshot: &mut Snapshot) -> Markup {
    let title = form.action_type().title();
    let mut without_dice = form.inputs.clone();
    without_dice.remove(DICE);
    without_dice.remove(ASKED);
    html! {
        form.result method="post" action="act" data-action {
            h1 { "Dropped: " (title) @if let Some(actor) = &form.actor { " " small { (actor.name) } } }
            p role="alert" { "The table moved on while you were rolling. Nothing changed: all of this was dropped." }
            div.changes {
                @for field in &form.form.fields {
                    @let values = form.titles(field);
                    @if !values.is_empty() { p.change { span { (field.label) } b { (sentence(&values.join(", "))) } } }
                }
            }
            (rolls_so_far(&form.inputs))
            (without_dice.again())
            @match failure.fault {
                Fault::BadInput(_) => p.hint { "As things now stand, it does not take those dice." }
                _ => (refusals::in_form(failure, Some(form), snapshot)),
            }
            footer.closing { button formmethod="get" { "Change it" } button.primary { "Do it now" } }
        }
    }
}
