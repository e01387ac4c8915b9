//! The JSON API. Its answers are those of the command line's `--json`.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequestParts, RawQuery, rejection::BytesRejection},
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use thaum_rules::input;
use thaum_table::{Command, Failure, Receipt, Reply, Seat, grammar::Flags};

use crate::{
    app::App,
    guard::{self, LARGEST_BODY, Turned},
};

/// The most bytes in an `Idempotency-Key`.
const LONGEST_KEY: usize = 255;

/// A program that holds a token.
pub struct Client {
    pub app: Arc<App>,
    pub seat: Seat,
    key: Option<String>,
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Turned;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Turned> {
        let given = guard::text_of(&request.headers, header::AUTHORIZATION).split_once(' ');
        let token =
            given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, token)| token.trim());
        let seat = guard::admit(app, request, token, "Send the header Authorization: Bearer TOKEN.").await?;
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
    (guard::status(status), [(header::CONTENT_TYPE, "application/json")], body).into_response()
}

fn receipt(result: Result<&Reply, &Failure>) -> Receipt {
    let status = result.map_or_else(Failure::http_status, |_| 200);
    Receipt { status, body: result.map_or_else(Failure::to_json, Reply::to_json).to_string() }
}

impl IntoResponse for Turned {
    fn into_response(self) -> Response {
        let body = json!({ "ok": false, "error": { "message": self.1 } }).to_string();
        ([(header::WWW_AUTHENTICATE, "Bearer")], respond(Receipt { status: self.0.as_u16(), body })).into_response()
    }
}

impl Client {
    async fn execute(self, command: Command) -> Result<Response, Turned> {
        let Self { app, seat: Seat { viewer, .. }, key } = self;
        let key = key.filter(|_| command.writes() || matches!(command, Command::Roll(_)));
        let writes = command.writes() || key.is_some();
        let work = move |table: &mut thaum_table::Table| match key {
            Some(key) => table.execute_once(&viewer, &key, &command, receipt),
            None => Ok(receipt(table.execute(&viewer, &command).as_ref())),
        };
        Ok(respond(if writes { app.write(work).await } else { app.read(work).await }?))
    }
}

fn document(body: Result<Bytes, BytesRejection>) -> Result<Value, Turned> {
    let body = body.map_err(|why| Turned::body(why.status(), &why.body_text(), LARGEST_BODY))?;
    let json = serde_json::from_slice(&body);
    let json = json.map_err(|error| Failure::bad_input(format!("The body is not valid JSON: {error}. Mend it.")))?;
    input::limits::check(&json).map_err(Failure::from)?;
    Ok(json)
}

pub async fn status(client: Client) -> Result<Response, Turned> {
    client.execute(Command::Status).await
}

pub async fn log(client: Client, RawQuery(query): RawQuery) -> Result<Response, Turned> {
    let flags =
        form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes()).filter(|(_, value)| value != "false");
    let flags =
        flags.map(
            |(flag, value)| {
                if matches!(&*value, "" | "true") { format!("--{flag}") } else { format!("--{flag}={value}") }
            },
        );
    let command = Command::from_words(["log".into()].into_iter().chain(flags).collect())?;
    client.execute(command).await
}

/// A command as it would be typed.
#[derive(Deserialize, JsonSchema)]
pub struct CommandLine {
    /// Such as `mage spend vesper 1`, or `vesper spend 1`. Nothing that names a file.
    command: String,
}

pub async fn commands(client: Client, body: Result<Bytes, BytesRejection>) -> Result<Response, Turned> {
    let CommandLine { command } = input::read(&document(body)?).map_err(Failure::from)?;
    let viewer = client.seat.viewer.clone();
    let command = client.app.read(move |table| table.glance(&viewer, |glance| glance.parse(&command))).await?;
    client.execute(command).await
}

pub async fn actions(client: Client, body: Result<Bytes, BytesRejection>) -> Result<Response, Turned> {
    let mut flags = document(body)?;
    let action = flags.as_object_mut().and_then(|fields| fields.shift_remove("action"));
    let action =
        action.ok_or_else(|| Failure::bad_input("The key \"action\" is missing. /api/openapi.json describes it."))?;
    let action = input::read(&action).map_err(|error| Failure::from(error.at("action")))?;
    client.execute(Command::acting(action, input::read::<Flags>(&flags).map_err(Failure::from)?)).await
}
