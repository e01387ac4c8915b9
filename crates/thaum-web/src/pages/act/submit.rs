//! Doing the action of a form that is posted.

use axum::response::Response;
use maud::html;
use thaum_core::dice::Call;
use thaum_table::{Failure, Fault, Once, Snapshot, Table, Viewer};

use super::{dice, outcome, refusals};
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
    Failed(Failure),
    /// The dice that were last given do not fit their roll, which is asked for again.
    Slipped {
        call: Box<Call>,
        faces: String,
        failure: Failure,
    },
}

pub async fn submit(session: PageSession, inputs: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let played = session.app.write(move |table| {
        let mut form = table.snapshot(&viewer, |snapshot| ActionForm::read(inputs, snapshot))?;
        let attempt = attempt(&mut form, &viewer, table);
        Ok((form, attempt))
    });
    let played = played.await;
    session.page(move |snapshot| played.and_then(|(form, attempt)| tell(&form, attempt, snapshot))).await
}

fn play(form: &ActionForm, viewer: &Viewer, table: &mut Table) -> Result<Once, Failure> {
    let command = form.command()?;
    if command.writes() {
        table.succeed_once(viewer, &form.inputs.key(), &command)
    } else {
        table.execute(viewer, &command).map(Once::First)
    }
}

/// After a slip, `form` is left without the dice that did not fit.
fn attempt(form: &mut ActionForm, viewer: &Viewer, table: &mut Table) -> Attempt {
    let failure = match play(form, viewer, table) {
        Ok(once) => return Attempt::Went(once),
        Err(failure) => failure,
    };
    if !matches!(failure.fault, Fault::BadInput(_)) || !form.inputs.has(ASK) {
        return Attempt::Failed(failure);
    }
    let Some(faces) = form.inputs.pop(DICE) else { return Attempt::Failed(failure) };
    match form.command().ok().and_then(|command| table.next_roll(viewer, &command)) {
        Some(call) => Attempt::Slipped { call, faces, failure },
        None => Attempt::Failed(failure),
    }
}

fn tell(form: &ActionForm, attempt: Attempt, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    Ok(match attempt {
        Attempt::Went(once) => outcome::page(&once, form.actor.as_ref().map(|actor| actor.id), snapshot)?,
        Attempt::Slipped { call, faces, failure } => {
            let body = dice::ask(&call, &form.inputs, &faces, refusals::plain(&failure));
            Page::new("./", "Result", body).after(&failure)
        }
        Attempt::Failed(failure) => {
            let body = match &failure.fault {
                Fault::Needs(call) => dice::ask(call, &form.inputs, "", html! {}),
                _ => html! {
                    form.result method="post" action="act" data-action {
                        h1 { "Nothing changed" }
                        (form.inputs.again())
                        (refusals::in_form(&failure, Some(form), snapshot))
                        footer.closing {
                            @if form.was_opened() { button formmethod="get" { "Change it" } }
                            (outcome::back())
                        }
                    }
                },
            };
            Page::new("./", "Result", body).after(&failure)
        }
    })
}
