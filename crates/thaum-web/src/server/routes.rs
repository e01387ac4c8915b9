//! Every route.

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{StatusCode, Uri},
    middleware::{map_response, map_response_with_state},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get, post},
};
use tower_http::{compression::CompressionLayer, timeout::RequestBodyTimeoutLayer};

use super::{
    App, connections, cookies,
    guard::{self, Rejection},
    live,
    session::{self, PageRejection},
};
use crate::{
    api::{self, openapi},
    assets,
    pages::{act, away, press, rules},
    screens,
};

/// One of a seat's pages: its path under the seat, and what answers there.
pub type Route = (&'static str, MethodRouter<Arc<App>>);

pub fn router(app: Arc<App>) -> Router {
    let shared = [
        ("live", get(live::screens)),
        ("live/once", get(live::screens_once)),
        ("kept", get(away::kept_sheet)),
        ("manifest", get(away::manifest)),
        ("act", get(act::show).post(act::submit)),
        ("press", get(press::confirm).post(press::submit)),
        ("rules", get(rules::show)),
    ];
    let mut router = screens::making::unseated_routes();
    for (path, route) in shared.into_iter().chain(screens::routes()) {
        router = router.route(&format!("/seat/{{seat}}/{path}"), route);
    }
    router
        .route("/", get(session::front_door))
        .route("/join/{token}", get(session::join))
        .route("/thaum.css", get(assets::style))
        .route("/thaum.js", get(assets::loader))
        .route("/thaum.svg", get(assets::icon))
        .route("/thaum.png", get(assets::home_screen_icon))
        .route("/worker.js", get(assets::worker))
        .route("/scripts/{mark}/{*path}", get(assets::module))
        .route("/api/status", get(api::status))
        .route("/api/log", get(api::log))
        .route("/api/commands", post(api::commands))
        .route("/api/actions", post(api::actions))
        .route("/api/events", get(api::events))
        .route("/api/openapi.json", get(openapi::show))
        .fallback(nowhere)
        .layer(DefaultBodyLimit::max(guard::LARGEST_BODY))
        .layer(map_response(guard::confine))
        .layer(map_response_with_state(Arc::clone(&app), cookies::secure))
        .layer(RequestBodyTimeoutLayer::new(connections::PATIENCE))
        .layer(CompressionLayer::new())
        .with_state(app)
}

async fn nowhere(uri: Uri) -> Response {
    match uri.path().starts_with("/api") {
        true => Rejection(StatusCode::NOT_FOUND, "There is no such route. /api/openapi.json lists them.".into())
            .into_response(),
        false => PageRejection(Rejection(
            StatusCode::NOT_FOUND,
            "There is no such page. Go back, or open your join link.".into(),
        ))
        .into_response(),
    }
}
