//! The API's description, made from the very types that it reads and writes.

use std::sync::LazyLock;

use axum::{http::header, response::IntoResponse};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};
use thaum_core::{Refusal, dice::Call, sheet::Margin};
use thaum_table::{
    SYSTEMS,
    grammar::Flags,
    reply::{Done, LogEntry, SheetView, Status},
};

use super::CommandLine;

pub async fn show() -> impl IntoResponse {
    static TEXT: LazyLock<String> = LazyLock::new(|| description().to_string());
    ([(header::CONTENT_TYPE, "application/json")], TEXT.as_str())
}

fn content(description: &str, schema: Value) -> Value {
    json!({ "description": description, "content": { "application/json": { "schema": schema } } })
}

/// An object with `ok`, and the field `key`.
fn answer(ok: bool, key: &str, schema: Value) -> Value {
    json!({ "type": "object", "required": ["ok", key], "properties": { "ok": { "const": ok }, key: schema } })
}

/// The answers of a route: its own, and the failures that these statuses stand for.
fn responses(done: Value, failures: &[u16]) -> Value {
    let shared = [401, 429, 503].iter().chain(failures);
    let shared =
        shared.map(|status| (status.to_string(), json!({ "$ref": format!("#/components/responses/{status}") })));
    [("200".to_owned(), done)].into_iter().chain(shared).collect()
}

/// An object with just the field `key`.
fn only(key: &str, schema: Value) -> Value {
    json!({ "type": "object", "required": [key], "properties": { key: schema }, "additionalProperties": false })
}

/// Any action: its fields, under the keys of its path.
fn any_action(types: &mut SchemaGenerator) -> Value {
    let mut all = Vec::new();
    for action in SYSTEMS.actions() {
        let fields = action.schema(types).to_value();
        all.push(action.path().iter().rev().fold(fields, |inner, key| only(key, inner)));
    }
    json!({ "description": "Something done in the game.", "oneOf": all })
}

/// A whole sheet of any kind, or just its name and kind.
fn any_sheet(types: &mut SchemaGenerator) -> Value {
    let mut all = Vec::new();
    for kind in SYSTEMS.kinds() {
        let [own, derived] = kind.schemas(types);
        all.push(json!({
            "title": kind.title(), "type": "object", "required": ["kind", "derived"],
            "properties": { "kind": { "const": kind.id() }, "derived": derived },
            "allOf": [own, types.subschema_for::<Margin>()],
        }));
    }
    let kinds: Vec<_> = SYSTEMS.kinds().collect();
    all.push(json!({
        "title": "Another player's sheet", "type": "object", "required": ["name", "kind"],
        "properties": { "name": { "type": "string" }, "kind": { "enum": kinds } },
    }));
    json!({ "description": "As much of a sheet as the viewer sees.", "anyOf": all })
}

/// The schemas that `types` has met, with those that only the systems can fill in.
fn schemas(mut types: SchemaGenerator) -> Map<String, Value> {
    let action = any_action(&mut types);
    let sheet = any_sheet(&mut types);
    let results: Vec<_> = SYSTEMS.iter().flat_map(|system| system.result_schemas(&mut types)).collect();
    let mut schemas = types.take_definitions(true);
    schemas.insert("Action".into(), action);
    schemas.insert(SheetView::schema_name().into(), sheet);
    if let Some(done) = schemas.get_mut(&*Done::schema_name()) {
        for (key, schema) in results {
            done["properties"][key] = schema.to_value();
        }
    }
    schemas
}

fn description() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|it| it.definitions_path = "/components/schemas".into());
    let mut types = settings.into_generator();
    let list = |items| json!({ "type": "array", "items": items });
    let error = |description| {
        let message =
            json!({ "type": "object", "required": ["message"], "properties": { "message": { "type": "string" } } });
        content(description, answer(false, "error", message))
    };
    let failures = json!({
        "400": error("Bad input. Nothing changed."),
        "401": error("There is no valid token."),
        "403": error("It is not this viewer's to do."),
        "409": content("The rules refuse, for all these reasons.", answer(false, "refusals", list(types.subschema_for::<Refusal>()))),
        "413": error("The body is over 1 MB."),
        "422": content("A roll is needed. Send the same again with its `dice`.", answer(false, "needs", json!(types.subschema_for::<Call>()))),
        "429": error("There are too many wrong tokens, or too many open streams."),
        "503": error("The chronicle cannot be read or written."),
    });
    let played = content(
        "What `thaum COMMAND --json` prints. An action that makes an entry gives a `Done`.",
        json!({ "anyOf": [types.subschema_for::<Done>(), { "type": "object", "required": ["ok"], "properties": { "ok": { "const": true } } }] }),
    );
    let post = |id: &str, summary: &str, schema: Value, example: Value| {
        json!({ "post": {
            "operationId": id,
            "summary": summary,
            "parameters": [{
                "name": "Idempotency-Key", "in": "header", "schema": { "type": "string", "maxLength": 255 },
                "description": "A request repeated with the same key takes effect once, and gets the first answer.",
            }],
            "requestBody": { "required": true, "content": { "application/json": { "schema": schema, "example": example } } },
            "responses": responses(played.clone(), &[400, 403, 409, 413, 422]),
        } })
    };
    let action = json!({
        "type": "object", "required": ["action"], "allOf": [types.subschema_for::<Flags>()],
        "properties": { "action": { "$ref": "#/components/schemas/Action" } },
    });
    let number = |name, place, description| json!({ "name": name, "in": place, "description": description, "schema": { "type": "integer", "minimum": 0 } });
    let paths = json!({
        "/api/status": { "get": {
            "operationId": "status", "summary": "The clock, and the sheets as far as this viewer sees them",
            "responses": responses(content("The status.", json!(types.subschema_for::<Status>())), &[]),
        } },
        "/api/log": { "get": {
            "operationId": "log", "summary": "The entries that this viewer sees, the oldest first",
            "parameters": [
                number("last", "query", "How many; 50 unless stated."),
                number("after", "query", "Only entries after this one."),
                number("before", "query", "Only entries before this one."),
                { "name": "about", "in": "query", "description": "Only entries that tell of this sheet.", "schema": { "type": "string" } },
                { "name": "all", "in": "query", "description": "Every entry.", "schema": { "type": "boolean" } },
            ],
            "responses": responses(content("The log.", answer(true, "entries", list(types.subschema_for::<LogEntry>()))), &[400]),
        } },
        "/api/commands": post("command", "Do a command, given as a line", json!(types.subschema_for::<CommandLine>()), json!({ "command": "roll wits --as vesper" })),
        "/api/actions": post("action", "Do an action, given as typed JSON", action, json!({ "action": { "roll": { "name": "vesper", "pool": "wits" } }, "odds": true })),
        "/api/events": { "get": {
            "operationId": "events", "summary": "Server-sent events, one for each entry that this viewer sees",
            "parameters": [number("Last-Event-ID", "header", "Begin with the entries after this one.")],
            "responses": responses(json!({
                "description": "First a `status` event with a Status. Then `entry` events, each a LogEntry with its number as the id.",
                "content": { "text/event-stream": { "schema": { "type": "string" } } },
            }), &[]),
        } },
        "/api/openapi.json": { "get": {
            "operationId": "description", "summary": "This description", "security": [],
            "responses": { "200": content("OpenAPI 3.1.", json!({ "type": "object" })) },
        } },
    });
    json!({
        "openapi": "3.1.0",
        "info": { "title": "thaum", "version": env!("CARGO_PKG_VERSION"), "description": "An unofficial referee for magic at a role-playing table." },
        "security": [{ "token": [] }],
        "paths": paths,
        "components": {
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
            "responses": failures,
            "schemas": schemas(types),
        },
    })
}
