//! Every route.

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::{MethodRouter, get, post},
};

use super::{
    App,
    guard::{self, Rejection},
    live,
    session::{self, PageRejection},
};
use crate::{
    api::{self, openapi},
    pages::{act, actions, downloads, layout, library, log, press, rules, sheet},
    screens::{
        self,
        gm::{charts, editor, future, house, links, setup},
    },
};

pub fn router(app: Arc<App>) -> Router {
    let seated = [
        ("", get(screens::home)),
        ("live", get(live::screens)),
        ("sheet", get(sheet::show)),
        ("actions", get(actions::show)),
        ("act", get(act::show).post(act::submit)),
        ("press", get(press::confirm).post(press::submit)),
        ("library", get(library::show)),
        ("log", get(log::show)),
        ("rules", get(rules::show)),
        ("charts", get(charts::show)),
        ("future", get(future::show)),
        ("future/file", get(future::file)),
        ("download", get(downloads::send)),
        ("setup", get(setup::show)),
        ("upload", post(setup::upload).layer(DefaultBodyLimit::max(setup::LARGEST_UPLOAD))),
        ("edit", get(editor::show).post(editor::submit)),
        ("house", get(house::show).post(house::submit)),
        ("links", get(links::show).post(links::revoke)),
    ];
    let router = seated
        .into_iter()
        .fold(Router::new(), |router, (path, route)| router.route(&format!("/seat/{{seat}}/{path}"), route));
    router
        .route("/", get(session::front_door))
        .route("/join/{token}", get(session::join))
        .route("/thaum.css", asset("text/css; charset=utf-8", &layout::STYLE))
        .route("/thaum.js", asset("text/javascript; charset=utf-8", layout::SCRIPT))
        .route("/thaum.svg", asset("image/svg+xml", layout::ICON))
        .route("/api/status", get(api::status))
        .route("/api/log", get(api::log))
        .route("/api/commands", post(api::commands))
        .route("/api/actions", post(api::actions))
        .route("/api/events", get(api::events))
        .route("/api/openapi.json", get(openapi::show))
        .fallback(nowhere)
        .layer(DefaultBodyLimit::max(guard::LARGEST_BODY))
        .layer(map_response(guard::confine))
        .with_state(app)
}

/// Pages link to an asset with a mark of its content, so it can be kept.
fn asset(kind: &'static str, content: &'static str) -> MethodRouter<Arc<App>> {
    get(async move || ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=604800")], content))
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
