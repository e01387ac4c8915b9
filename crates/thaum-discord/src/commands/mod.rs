//! Slash commands, their autocompletion, and buttons.

mod acting;
mod answer;
mod buttons;
mod completing;
mod definitions;
mod line;
mod looking;
mod planning;
mod request;
mod seats;
mod shared;
mod systems;
mod telling;
mod verb;

use thaum_table::{Failure, Table, Viewer};
use twilight_model::{
    application::interaction::{Interaction, InteractionData, InteractionType},
    http::interaction::InteractionResponse,
    id::{Id, marker::UserMarker},
};

use answer::Answer;
pub use definitions::definitions;
use request::Request;

/// Who sent an interaction.
#[derive(Clone, Debug)]
pub struct Caller {
    pub user: Id<UserMarker>,
    /// A stranger has none.
    pub seats: Vec<Viewer>,
}

impl Caller {
    /// Herself, as if she held just one of her seats.
    fn in_each_seat(&self) -> impl Iterator<Item = Self> {
        self.seats.iter().map(|seat| Self { user: self.user, seats: vec![seat.clone()] })
    }
}

/// Whether its answer is for the whole channel. Only that of a plain roll is, since it makes no entry.
pub fn is_public(interaction: &Interaction) -> bool {
    let is_command = interaction.kind == InteractionType::ApplicationCommand;
    is_command && Request::of(interaction).is_some_and(|request| shared::is_open_roll(&request))
}

/// Answers a command, a request for completions or a button. It blocks, and acts at most once for each interaction.
pub fn respond(table: &mut Table, caller: &Caller, interaction: &Interaction) -> InteractionResponse {
    let answer = match (&interaction.data, Request::of(interaction)) {
        (Some(InteractionData::MessageComponent(button)), _) => buttons::press(table, caller, &button.custom_id),
        (_, Some(request)) if interaction.kind == InteractionType::ApplicationCommandAutocomplete => {
            // A list of completions has no place for a failure. The command tells of it once it is sent.
            return answer::completions(completing::complete(table, caller, &request).unwrap_or_default());
        }
        (_, Some(request)) => run(table, caller, &request),
        (_, None) => Err(unknown_command()),
    };
    let answer = answer.unwrap_or_else(|failure| Answer::saying(telling::failure(&failure)));
    answer.into_response(caller, is_public(interaction))
}

fn run(table: &mut Table, caller: &Caller, request: &Request) -> Result<Answer, Failure> {
    // Once it has acted, the go may have moved on, and with it the seat that she would be taken to mean.
    for seat in &caller.seats {
        if table.has_succeeded(seat, &request.key)? {
            return Ok(acting::done_already());
        }
    }
    match request.command.as_str() {
        definitions::SHEET => looking::sheet(table, caller, request),
        definitions::RULE => looking::rule(table, request),
        definitions::UNDO => shared::undo(table, caller, request),
        definitions::NEXT => shared::next(table, caller, request),
        definitions::LINE => line::run(table, caller, request),
        _ => match shared::plain_roll(request) {
            Some(roll) => acting::take(table, &seats::nobody(), &request.key, &roll),
            None => acting::run(table, caller, request),
        },
    }
}

fn unknown_command() -> Failure {
    Failure::bad_input("The table does not know this command. Type a slash, and pick one from the list.")
}
