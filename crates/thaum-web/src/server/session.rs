//! Someone on the pages: joining, and being answered with a page.
//!
//! Each seat has its own path and its own cookie, so one browser can hold the GM's screen and several phones.

use std::{collections::HashMap, sync::Arc};

use axum::{
    extract::{FromRequestParts, Path, State},
    http::{HeaderMap, StatusCode, header, request::Parts},
    response::{AppendHeaders, IntoResponse, Redirect, Response},
};
use maud::{Markup, html};
use thaum_table::{Failure, Seat, Snapshot};

use super::{
    App, cookies,
    guard::{self, Rejection},
};
use crate::pages::{
    act::refusals,
    layout::{self, Page},
};

const ASK_THE_GM: &str = "Ask the GM for your join link. The GM's own is shown where she started thaum.";
/// The purpose of the cookie that says which seat was last taken.
const LAST_SEAT: &str = "seat";

#[derive(Clone)]
pub struct PageSession {
    pub app: Arc<App>,
    pub seat: Seat,
    /// Whether our script asks, and wants only the main part of the page.
    pub wants_fragment: bool,
}

/// [`Rejection`], as a page.
pub struct PageRejection(pub Rejection);

impl<T: Into<Rejection>> From<T> for PageRejection {
    fn from(why: T) -> Self {
        Self(why.into())
    }
}

impl IntoResponse for PageRejection {
    fn into_response(self) -> Response {
        let Rejection(status, message) = self.0;
        (status, layout::doorway(html! { p role="alert" { (message) } })).into_response()
    }
}

impl FromRequestParts<Arc<App>> for PageSession {
    type Rejection = PageRejection;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, PageRejection> {
        let path = Path::<HashMap<String, String>>::from_request_parts(request, app)
            .await
            .map(|path| path.0)
            .unwrap_or_default();
        let seat = guard::admit(app, request, cookies::seat_keys(&request.headers), ASK_THE_GM)?;
        if path.get("seat") != Some(&seat.id.to_string()) {
            return Err(
                Rejection(StatusCode::UNAUTHORIZED, format!("This is someone else's seat. {ASK_THE_GM}")).into()
            );
        }
        guard::check_origin(app, request)?;
        Ok(Self { app: Arc::clone(app), seat, wants_fragment: request.headers.contains_key("thaum-fragment") })
    }
}

impl PageSession {
    /// The page that `draw` makes from what this seat may see, or else its failure as a page.
    pub async fn page(self, draw: impl FnOnce(&mut Snapshot) -> Result<Page, Failure> + Send + 'static) -> Response {
        let Self { app, seat, wants_fragment } = self;
        let reader = seat.clone();
        let is_secure = app.address.is_secure();
        let drawn = app.read_for(&reader, move |table| {
            table.snapshot(&seat.viewer, |snapshot| {
                let page = draw(snapshot).unwrap_or_else(|failure| refusals::page(&failure));
                let html = if wants_fragment {
                    layout::main(&page)
                } else {
                    layout::whole(&page, seat.id, is_secure, snapshot)?
                };
                Ok((guard::status(page.status), html))
            })
        });
        drawn.await.map_err(PageRejection::from).into_response()
    }

    /// Sends her on to another of her pages.
    pub fn go(&self, place: &str) -> Response {
        Redirect::to(&format!("{}{place}", layout::base(self.seat.id))).into_response()
    }
}

/// Moves the token from the link into a cookie, so that it is in no address bar and no Referer.
pub fn sit_down(app: &App, seat: &Seat) -> Response {
    let base = layout::base(seat.id);
    let last_seat = cookies::lasting_cookie(&app.cookie_name(LAST_SEAT), &seat.id.to_string(), "/");
    let cookies = [cookies::seat_key_cookie(seat, &base), last_seat];
    (AppendHeaders(cookies.map(|cookie| (header::SET_COOKIE, cookie))), Redirect::to(&base)).into_response()
}

pub async fn join(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    request: Parts,
) -> Result<Response, PageRejection> {
    Ok(sit_down(&app, &guard::admit(&app, &request, vec![token], ASK_THE_GM)?))
}

/// The bare address leads to the seat that this browser last took.
pub async fn front_door(State(app): State<Arc<App>>, headers: HeaderMap) -> Response {
    let last = |name: &str| cookies::cookie(&headers, name).parse();
    // Release 1 had one name for every table.
    match last(&app.cookie_name(LAST_SEAT)).or_else(|_| last("thaum-seat")) {
        Ok(seat) => Redirect::to(&layout::base(seat)).into_response(),
        Err(_) => welcome().into_response(),
    }
}

fn welcome() -> Markup {
    layout::doorway(html! { p { (ASK_THE_GM) } })
}
