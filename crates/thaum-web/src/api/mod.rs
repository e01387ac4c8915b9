//! The JSON API. Its answers are those of the command line's `--json`.

pub mod openapi;

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequestParts, RawQuery, rejection::BytesRejection},
    http::{HeaderMap, header, request::Parts},
    response::{IntoResponse, Response},
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use thaum_core::{Action, actions::RollDice, input};
use thaum_table::{
    Command, Failure, Receipt, SYSTEMS, Seat,
    grammar::{Flags, LogArgs},
};

use crate::server::{self, App, LARGEST_BODY, Rejection, live};

/// The most bytes in an `Idempotency-Key`.
const LONGEST_KEY: usize = 255;

/// A program that holds a token.
pub struct Client {
    app: Arc<App>,
    seat: Seat,
    key: Option<String>,
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Rejection;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Rejection> {
        let given = server::header_text(&request.headers, header::AUTHORIZATION).split_once(' ');
        let token =
            given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, token)| token.trim());
        let seat = server::admit(app, request, vec![token.into()], "Send the header Authorization: Bearer TOKEN.")?;
        let key = request.headers.get("idempotency-key").filter(|key| !key.is_empty());
        if key.is_some_and(|key| key.len() > LONGEST_KEY) {
            return Err(
                Failure::bad_input(format!("An Idempotency-Key has at most {LONGEST_KEY} bytes. Shorten it.")).into()
            );
        }
        Ok(Self { app: Arc::clone(app), seat, key: key.map(|key| format!("api {}", key.as_bytes().escape_ascii())) })
    }
}

fn respond(Receipt { status, body }: Receipt) -> Response {
    (server::status(status), [(header::CONTENT_TYPE, "application/json")], body).into_response()
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let body = json!({ "ok": false, "error": { "message": self.1 } }).to_string();
        ([(header::WWW_AUTHENTICATE, "Bearer")], respond(Receipt { status: self.0.as_u16(), body })).into_response()
    }
}

impl Client {
    async fn execute(self, command: Command) -> Result<Response, Rejection> {
        let Self { app, seat, key } = self;
        let viewer = seat.viewer.clone();
        // A plain roll makes no entry, but must not be thrown twice either.
        let is_roll = command.action().is_some_and(|(action, _)| action.is::<RollDice>());
        let key = key.filter(|_| command.writes() || is_roll);
        let writes = command.writes() || key.is_some();
        let work = move |table: &mut thaum_table::Table| match key {
            Some(key) => table.execute_once(&viewer, &key, &command),
            None => {
                Ok(table.execute(&viewer, &command).map_or_else(|failure| failure.receipt(), |reply| reply.receipt()))
            }
        };
        Ok(respond(if writes { app.write(work).await } else { app.read_for(&seat, work).await }?))
    }
}

fn document(body: Result<Bytes, BytesRejection>) -> Result<Value, Rejection> {
    let body = body.map_err(|why| Rejection::body(why.status(), &why.body_text(), LARGEST_BODY))?;
    let json = serde_json::from_slice(&body);
    let json = json.map_err(|error| Failure::bad_input(format!("The body is not valid JSON: {error}. Mend it.")))?;
    input::limits::check(&json).map_err(Failure::from)?;
    Ok(json)
}

pub async fn status(client: Client) -> Result<Response, Rejection> {
    client.execute(Command::Status).await
}

/// How [`LogArgs`] are read from a query.
#[derive(Deserialize)]
#[serde(remote = "LogArgs")]
struct LogFields {
    last: Option<usize>,
    #[serde(default)]
    all: bool,
    after: Option<u64>,
    before: Option<u64>,
    about: Option<thaum_core::Name>,
}

#[derive(Deserialize)]
struct LogQuery(#[serde(with = "LogFields")] LogArgs);

pub async fn log(client: Client, RawQuery(query): RawQuery) -> Result<Response, Rejection> {
    let mut given = Map::new();
    for (key, value) in form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes()) {
        // A key with no value is a flag that is on.
        let value = if value.is_empty() { "true" } else { &value };
        if value != "false" {
            given.insert(key.into_owned(), value.into());
        }
    }
    let LogQuery(args) = input::read(&given.into()).map_err(Failure::from)?;
    if args.all && args.last.is_some() {
        return Err(Failure::bad_input("\"all\" and \"last\" do not go together. Drop one.").into());
    }
    client.execute(Command::Log(args)).await
}

/// A command as it would be typed.
#[derive(Deserialize, JsonSchema)]
pub struct CommandLine {
    /// Such as `roll wits --as vesper`, or `vesper spend 1`. Nothing that names a file.
    command: String,
}

pub async fn commands(client: Client, body: Result<Bytes, BytesRejection>) -> Result<Response, Rejection> {
    let CommandLine { command } = input::read(&document(body)?).map_err(Failure::from)?;
    // Only a line that starts with a sheet's name, or has a slip in it, needs the chronicle to be read.
    if let Ok(command) = Command::parse(&command) {
        return client.execute(command).await;
    }
    let viewer = client.seat.viewer.clone();
    let command = client
        .app
        .read_for(&client.seat, move |table| table.snapshot(&viewer, |snapshot| snapshot.parse(&command)))
        .await?;
    client.execute(command).await
}

pub async fn actions(client: Client, body: Result<Bytes, BytesRejection>) -> Result<Response, Rejection> {
    let mut flags = document(body)?;
    let action = flags.as_object_mut().and_then(|fields| fields.shift_remove("action"));
    let action =
        action.ok_or_else(|| Failure::bad_input("The key \"action\" is missing. /api/openapi.json describes it."))?;
    let action = Action::from_json(SYSTEMS, &action).map_err(|error| Failure::from(error.at("action")))?;
    let mut flags: Flags = input::read(&flags).map_err(Failure::from)?;
    for (place, rule) in flags.waive.iter_mut().enumerate() {
        *rule = SYSTEMS.rule(rule.id()).map_err(|error| Failure::from(error.at(place).at("waive")))?;
    }
    client.execute(Command::acting(action, flags)).await
}

pub async fn events(client: Client, headers: HeaderMap) -> Result<Response, Rejection> {
    let resumed = server::header_text(&headers, "last-event-id").parse().ok();
    live::entries(client.app, client.seat, resumed).await
}
