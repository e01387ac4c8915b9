//! The stand-in's REST routes.

use std::time::{Duration, Instant};

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    limits::{self, require},
    world::{APPLICATION, CHANNEL, GUILD, Mishap, Shared, TOKEN, World},
};

pub const EPHEMERAL: u64 = 64;

/// An answer, or none at all, or the limit that the request breaks.
type Outcome = Result<Option<Response>, String>;

pub fn router(world: Shared) -> Router {
    Router::new().fallback(handle).with_state(world)
}

fn answer(body: &Value) -> Outcome {
    Ok(Some(body.to_string().into_response()))
}

fn error(status: u16) -> Response {
    (StatusCode::from_u16(status).unwrap(), json!({ "code": 0, "message": "No" }).to_string()).into_response()
}

async fn handle(State(world): State<Shared>, method: Method, uri: Uri, headers: HeaderMap, body: String) -> Response {
    let path: Vec<&str> = uri.path().trim_start_matches("/api/v10/").split('/').collect();
    let body = serde_json::from_str(&body).unwrap_or_default();
    let outcome = route(&mut world.lock(), method.as_str(), &path, &headers, &body);
    match outcome {
        Ok(Some(response)) => response,
        Ok(None) => std::future::pending().await,
        Err(breach) => {
            world.lock().breaches.push(format!("{method} {uri}: {breach}"));
            error(400)
        }
    }
}

fn route(world: &mut World, method: &str, path: &[&str], headers: &HeaderMap, body: &Value) -> Outcome {
    match (method, path) {
        _ if world.is_down => return Ok(Some(error(503))),
        ("POST", ["interactions", id, _, "callback"]) => return callback(world, id, body),
        ("PATCH", ["webhooks", APPLICATION, id, "messages", "@original"]) => return follow_up(world, id, body, true),
        ("POST", ["webhooks", APPLICATION, id]) => return follow_up(world, id, body, false),
        ("DELETE", ["webhooks", APPLICATION, _, "messages", "@original"]) => return answer(&Value::Null),
        _ => {}
    }
    if headers.get("authorization").is_none_or(|given| *given != format!("Bot {TOKEN}")) {
        return Ok(Some(error(401)));
    }
    world.requests.retain(|at| at.elapsed() < Duration::from_secs(1));
    world.requests.push(Instant::now());
    require(world.requests.len() <= 50, "50 requests a second")?;
    match (method, path) {
        ("GET", ["users", "@me", "guilds"]) => answer(&json!([{ "id": GUILD, "name": "The Cabal" }])),
        ("GET", ["guilds", GUILD, "channels"]) => answer(
            &json!([{ "id": CHANNEL, "name": "table", "type": 0 }, { "id": "301", "name": "voices", "type": 2 }]),
        ),
        ("PUT", ["applications", APPLICATION, "guilds", GUILD, "commands"]) => {
            limits::commands(body)?;
            world.commands = limits::items(body).into();
            answer(body)
        }
        ("POST", ["channels", CHANNEL, "messages"]) => post(world, body),
        _ => Err("no such route".into()),
    }
}

fn post(world: &mut World, body: &Value) -> Outcome {
    world.posts += 1;
    limits::message(body)?;
    require(world.quiet_until.is_none_or(|until| Instant::now() >= until), "retry_after is obeyed")?;
    let mishap = world.mishaps.pop_front();
    match mishap {
        Some(Mishap::Refused(status)) => return Ok(Some(error(status))),
        Some(Mishap::SlowDown(seconds)) => return Ok(Some(slow_down(world, seconds))),
        _ => {}
    }
    if body["enforce_nonce"] != true || !world.nonces.contains(&body["nonce"]) {
        world.nonces.push(body["nonce"].clone());
        world.channel.push(words_of(body));
    }
    match mishap {
        Some(Mishap::Hang) => Ok(None),
        Some(_) => Ok(Some(error(502))),
        None => answer(&json!({ "id": world.posts.to_string() })),
    }
}

fn slow_down(world: &mut World, seconds: u64) -> Response {
    world.quiet_until = Some(Instant::now() + Duration::from_secs(seconds));
    let wait = seconds.to_string();
    let headers = [
        ("retry-after", wait.as_str()),
        ("x-ratelimit-reset-after", &wait),
        ("x-ratelimit-scope", "user"),
        ("x-ratelimit-bucket", "messages"),
        ("x-ratelimit-limit", "5"),
        ("x-ratelimit-remaining", "0"),
    ];
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": false });
    (StatusCode::TOO_MANY_REQUESTS, headers, body.to_string()).into_response()
}

fn callback(world: &mut World, id: &str, body: &Value) -> Outcome {
    let asked = world.asked.get_mut(id).ok_or("no such interaction")?;
    require(asked.callback.is_none(), "an interaction is answered once")?;
    require(asked.at.elapsed() < Duration::from_secs(3), "an interaction is answered within 3 seconds")?;
    asked.callback = Some(body.clone());
    match body["type"].as_u64() {
        Some(4) => return show(world, id, &body["data"], is_ephemeral(&body["data"])),
        Some(7) => return show(world, id, &body["data"], true),
        Some(5 | 6) => {}
        Some(8) => asked.answer = Some(limits::choices(&body["data"]["choices"]).map(|_| body["data"].clone())?),
        _ => return Err("no such type of answer".into()),
    }
    answer(&Value::Null)
}

/// An edit is as private as its deferral was. Buttons are only ever on private messages.
fn follow_up(world: &mut World, id: &str, body: &Value, is_edit: bool) -> Outcome {
    let callback = world.asked.get(id).and_then(|asked| asked.callback.as_ref()).ok_or("it was not deferred")?;
    require(!is_edit || !is_ephemeral(body), "ephemeral cannot change after a defer")?;
    let is_private =
        if is_edit { callback["type"] == 6 || is_ephemeral(&callback["data"]) } else { is_ephemeral(body) };
    show(world, id, body, is_private)
}

fn show(world: &mut World, id: &str, message: &Value, is_private: bool) -> Outcome {
    limits::message(message)?;
    if !is_private {
        world.channel.push(words_of(message));
    }
    world.asked.get_mut(id).unwrap().answer = Some(message.clone());
    answer(&Value::Null)
}

fn is_ephemeral(message: &Value) -> bool {
    message["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
}

/// A message as it reads, without the backslashes that keep text from being Markdown.
pub fn words_of(message: &Value) -> String {
    let mut words = message["content"].as_str().unwrap_or_default().to_owned();
    words.extend(limits::items(&message["embeds"]).iter().map(Value::to_string));
    words.replace('\\', "")
}
