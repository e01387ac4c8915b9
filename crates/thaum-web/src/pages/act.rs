//! An action's form with its odds, and doing it.

use axum::response::Response;
use maud::{Markup, PreEscaped, html};
use thaum_rules::Word;
use thaum_table::{Failure, Fault, Glance, Receipt, Reply, Table, Viewer, grammar::join};

use super::{advice, dice, layout::Page, odds, outcome};
use crate::{
    forms::{
        Fields,
        action::Form,
        controls::{self, toggle},
        once,
    },
    guest::Guest,
};

/// A button that does a whole command at one tap.
pub fn quick<'a>(label: &str, words: impl IntoIterator<Item = &'a str>) -> Markup {
    html! { button form="quick" name="line" value=(join(words)) { (label) } }
}

/// The form's fields, to be posted again from another page.
pub fn again(form: &Form) -> Markup {
    html! { input type="hidden" name="line" value=(form.path.join(" ")); (form.fields.hidden()) (once()) }
}

pub async fn show(guest: Guest, fields: Fields) -> Response {
    guest
        .page(move |glance| {
            let form = Form::read(fields)?;
            let form = if form.fields.get("opened").is_some() { form } else { form.opened(glance)? };
            Ok(Page::new("actions", form.verb(), draw(&form, glance)?))
        })
        .await
}

/// What would happen, or what stands in the way.
fn outlook(form: &Form, glance: &mut Glance) -> Result<Option<Reply>, Failure> {
    if let Some(arg) = form.missing() {
        return Err(Failure::bad_input(format!("{}: fill this in to see what would happen.", controls::label(arg))));
    }
    let mut command = form.command()?;
    match command.flags_mut() {
        Some(flags) => flags.odds = true,
        None if form.is_advice() => {}
        None => return glance.viewer().permit(&command).map(|()| None),
    }
    glance.ask(&command).map(Some)
}

fn draw(form: &Form, glance: &mut Glance) -> Result<Markup, Failure> {
    let actor = form.actor().map(|name| glance.sheet(&name)).transpose()?;
    let (outlook, viewer) = (outlook(form, glance), glance.viewer().clone());
    let is_barred = matches!(outlook, Err(Failure { fault: Fault::Refused(_) | Fault::Forbidden(_), .. }));
    let is_sure = matches!(&outlook, Ok(Some(Reply::Odds(odds))) if odds.odds.rolls.is_empty());
    let has = |name| form.grammar.get_arguments().any(|arg| arg.get_id() == name);
    let casting = if let Ok(Some(Reply::Odds(odds))) = &outlook { odds.plan.as_ref() } else { None };
    let controls = controls::all(form, casting.map(|plan| plan.unstated()).as_slice().as_flattened(), glance)?;
    let is_ready = form.fields.get("as_saved").is_some();
    Ok(html! {
        form class={ "act " (actor.as_ref().map_or("", |sheet| sheet.kind().id())) } method="post" action="act" data-action data-preview {
            header {
                h1 { (form.verb()) @if let Some(sheet) = &actor { " " small { (sheet.name()) } } }
                @if form.verb() != "Cast" { p { @if let Some(about) = form.grammar.get_about() { (about) } } }
                input type="hidden" name="line" value=(form.path.join(" "));
                input type="hidden" name="opened" value="yes";
                input type="hidden" name="name" value=[form.fields.get("name")];
                (once())
                button.unscripted formmethod="get" { "Show the odds" }
            }
            div #outlook aria-live="polite" {
                @match &outlook {
                    Ok(Some(reply)) => (odds::headline(reply)),
                    Ok(None) => {}
                    Err(Failure { fault: Fault::BadInput(message), .. }) => p.hint { (outcome::for_page(message)) }
                    Err(failure) => (outcome::reasons(failure, &viewer)),
                }
            }
            div #advice {
                @if let Ok(Some(Reply::Advice { options })) = &outlook { (advice::ways(options, form)) }
                @if let Some(link) = advice::asking(form) { a.more href=(link) data-pop { "Find the best way to cast this" } }
            }
            div #fields {
                @if is_ready { details.group { summary { "Change something" } (controls) } } @else { (controls) }
            }
            div #after { @if let Ok(Some(reply)) = &outlook { (odds::details(reply)) } }
            footer hidden[form.is_advice()] {
                @if has("ask") && !is_sure { (toggle("ask", "on", form.fields.get("ask").is_some(), "Real dice", "")) }
                @if has("secret") { (toggle("secret", "on", form.fields.get("secret").is_some(), "Secret", "")) }
                button #go .primary.barred[is_barred] { (form.verb()) }
            }
        }
    })
}

pub async fn submit(guest: Guest, fields: Fields) -> Response {
    let viewer = guest.seat.viewer.clone();
    let answer = guest.app.write(move |table| play(&Form::read(fields)?, &viewer, table)).await;
    guest.page(move |_| answer.map(outcome::page)).await
}

fn play(form: &Form, viewer: &Viewer, table: &mut Table) -> Result<Receipt, Failure> {
    let receipt = |result: Result<&Reply, &Failure>| Receipt {
        status: result.map_or_else(Failure::http_status, |_| 200),
        body: outcome::of(result, form, viewer).into_string(),
    };
    let answer = match form.command() {
        Ok(command) if command.writes() => {
            table.execute_once(viewer, &format!("{} {}", form.path.join(" "), form.fields.key()), &command, receipt)?
        }
        command => receipt(command.and_then(|command| table.execute(viewer, &command)).as_ref()),
    };

    // Faces that do not fit are asked for again, under the reason.
    let mut earlier = form.clone();
    let last = earlier
        .fields
        .0
        .iter()
        .rposition(|(name, _)| name == "dice")
        .filter(|_| answer.status == 400 && form.fields.get("ask").is_some());
    let Some((_, faces)) = last.map(|place| earlier.fields.0.remove(place)) else { return Ok(answer) };
    match table.next_roll(viewer, &earlier.command()?) {
        Some(call) => {
            Ok(Receipt { body: dice::ask(&call, &earlier, &faces, PreEscaped(answer.body)).into_string(), ..answer })
        }
        None => Ok(answer),
    }
}
