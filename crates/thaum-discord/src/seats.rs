//! Claiming a seat with a code, which is good once and for a short while.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use subtle::ConstantTimeEq;
use thaum_table::{Failure, Seat, Table};
use twilight_model::{
    application::{
        command::{CommandOptionType, CommandType},
        interaction::{
            Interaction, InteractionData,
            application_command::{CommandData, CommandOptionValue},
        },
    },
    id::{Id, marker::UserMarker},
    user::User,
};

use crate::{Bot, Sitter};

const COMMAND: &str = "seat";
/// How long a code is good for, and a wrong guess is counted.
pub const CODE_MINUTES: u64 = 10;
const MOST_WRONG_GUESSES: usize = 5;
/// No two of these are mistaken for each other.
const LETTERS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 8;

struct Code {
    text: String,
    seat_token: String,
    made: Instant,
}

/// The codes that are out, and who has guessed wrong. They end with the process.
#[derive(Default)]
pub struct Codes {
    open: Vec<Code>,
    wrong: Vec<(Id<UserMarker>, Instant)>,
}

impl Codes {
    /// Makes a code for `seat`, in the place of any that it had.
    pub fn make(&mut self, seat: &Seat, now: Instant) {
        let text = (0..CODE_LENGTH).map(|_| char::from(LETTERS[rand::random_range(0..LETTERS.len())])).collect();
        self.open.retain(|code| code.seat_token != seat.token);
        self.open.push(Code { text, seat_token: seat.token.clone(), made: now });
    }

    pub fn of(&mut self, seat: &Seat, now: Instant) -> Option<String> {
        self.expire(now);
        self.open.iter().find(|code| code.seat_token == seat.token).map(|code| code.text.clone())
    }

    /// Uses a code up, and gives the token of its seat.
    fn take(&mut self, user: Id<UserMarker>, typed: &str, now: Instant) -> Result<String, Failure> {
        self.expire(now);
        if self.wrong.iter().filter(|(who, _)| *who == user).count() >= MOST_WRONG_GUESSES {
            return Err(Failure::bad_input(format!(
                "That is too many wrong codes. Wait {CODE_MINUTES} minutes, and ask the GM for a new one."
            )));
        }
        let typed: String = typed.to_uppercase().chars().filter(char::is_ascii_alphanumeric).collect();
        let Some(place) = self.open.iter().position(|code| code.text.as_bytes().ct_eq(typed.as_bytes()).into()) else {
            self.wrong.push((user, now));
            return Err(no_such_code());
        };
        Ok(self.open.remove(place).seat_token)
    }

    fn expire(&mut self, now: Instant) {
        let is_fresh = |since: Instant| now.duration_since(since) < Duration::from_secs(CODE_MINUTES * 60);
        self.open.retain(|code| is_fresh(code.made));
        self.wrong.retain(|(_, guessed)| is_fresh(*guessed));
    }
}

fn no_such_code() -> Failure {
    Failure::bad_input("That code is wrong, used or too old. Ask the GM for a new one.")
}

pub fn definition() -> Value {
    let code = json!({ "type": CommandOptionType::String, "name": "code", "description": "The code that the GM gave you", "required": true });
    json!({ "type": CommandType::ChatInput, "name": COMMAND, "description": "Claim your character", "options": [code] })
}

fn command(interaction: &Interaction) -> Option<&CommandData> {
    match &interaction.data {
        Some(InteractionData::ApplicationCommand(data)) if data.name == COMMAND => Some(data),
        _ => None,
    }
}

pub fn is_claim(interaction: &Interaction) -> bool {
    command(interaction).is_some()
}

/// Seats `user` where her code says, and gives what she is told.
pub fn claim(bot: &Bot, table: &mut Table, user: &User, interaction: &Interaction) -> Result<String, Failure> {
    let typed = command(interaction).and_then(|data| data.options.first()).map(|option| &option.value);
    let Some(CommandOptionValue::String(typed)) = typed else { return Err(no_such_code()) };
    let seat_token = bot.codes().take(user.id, typed, Instant::now())?;
    let seat = table.seat_of(&seat_token)?.ok_or_else(no_such_code)?;
    bot.settings().change(|settings| {
        settings.sitters.retain(|sitter| sitter.user != user.id || sitter.seat_token != seat_token);
        settings.sitters.push(Sitter { user: user.id, name: user.name.clone(), seat_token });
    })?;
    Ok(match seat.viewer.player() {
        Some(name) => format!("You now play {name}."),
        None => "You now have the GM’s seat.".into(),
    })
}

#[cfg(test)]
mod tests {
    use thaum_table::Viewer;

    use super::*;

    #[test]
    fn codes_and_wrong_guesses_run_out() {
        let seat = Seat { id: 1, viewer: Viewer::Gm, token: "token".into() };
        let (user, start) = (Id::new(1), Instant::now());
        let later = start + Duration::from_secs(CODE_MINUTES * 60);
        let mut codes = Codes::default();
        codes.make(&seat, start);
        let old = codes.of(&seat, start).unwrap();
        for _ in 0..MOST_WRONG_GUESSES {
            codes.take(user, "wrong", start).unwrap_err();
        }
        assert_eq!(codes.take(user, &old, later), Err(no_such_code()));
        codes.make(&seat, later);
        let new = codes.of(&seat, later).unwrap();
        assert_eq!(codes.take(user, &new.to_lowercase(), later), Ok("token".into()));
    }
}
