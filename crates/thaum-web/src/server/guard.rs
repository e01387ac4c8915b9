//! What stands before every route: tokens, the origin of a form, and the headers that confine a page.

use std::{
    collections::HashMap,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    extract::ConnectInfo,
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header, request::Parts},
    response::Response,
};
use thaum_table::{Failure, Seat};

use super::app::{App, lock};

/// The most bytes in the body of a request, an upload apart.
pub const LARGEST_BODY: usize = 1_000_000;
/// How many wrong tokens one address may send in a minute.
const WRONG_TOKENS: u32 = 60;

/// Why a request was turned away before it reached the table.
pub struct Rejection(pub StatusCode, pub String);

impl From<Failure> for Rejection {
    fn from(failure: Failure) -> Self {
        Self(status(failure.http_status()), failure.to_string())
    }
}

impl Rejection {
    /// A body that could not be read.
    pub fn body(status: StatusCode, why: &str, limit: usize) -> Self {
        match status {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Self(status, format!("This is over the limit of {} MB. Send less.", limit / 1_000_000))
            }
            _ => Self(StatusCode::BAD_REQUEST, format!("This request cannot be read: {why}. Send it again.")),
        }
    }
}

pub fn status(code: u16) -> StatusCode {
    StatusCode::from_u16(code).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// The wrong tokens of this minute, by address.
#[derive(Default)]
pub struct Failures(Mutex<HashMap<Option<IpAddr>, (Instant, u32)>>);

impl Failures {
    /// Counts one more, and says whether that is too many.
    fn are_too_many(&self, from: Option<IpAddr>) -> bool {
        let mut counts = lock(&self.0);
        counts.retain(|_, (since, _)| since.elapsed() < Duration::from_secs(60));
        let (_, count) = counts.entry(from).or_insert_with(|| (Instant::now(), 0));
        *count = count.saturating_add(1);
        *count > WRONG_TOKENS
    }
}

/// The seat that holds `token`. A right token is never held up, so one stale phone cannot lock the table out.
pub async fn admit(app: &Arc<App>, request: &Parts, token: &str, next_step: &str) -> Result<Seat, Rejection> {
    let token = token.to_owned();
    app.read(move |table| table.seat_of(&token)).await?.ok_or_else(|| {
        let from = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        match app.failures.are_too_many(from) {
            true => Rejection(
                StatusCode::TOO_MANY_REQUESTS,
                format!("That is over {WRONG_TOKENS} wrong tries in a minute. {next_step}"),
            ),
            false => Rejection(
                StatusCode::UNAUTHORIZED,
                format!("This key to the table is missing, wrong or revoked. {next_step}"),
            ),
        }
    })
}

pub fn header_text(headers: &HeaderMap, name: impl header::AsHeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Every program on this host shares its cookies, so the others may hold any bytes.
pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    let cookies =
        headers.get_all(header::COOKIE).into_iter().flat_map(|all| all.as_bytes().split(|&byte| byte == b';'));
    let mut cookies = cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='));
    cookies.find(|(key, _)| *key == name).map_or("", |(_, value)| value)
}

/// Turns away a post that a browser does not vouch for as coming from our own pages.
pub fn check_origin(request: &Parts) -> Result<(), Rejection> {
    let origin = header_text(&request.headers, header::ORIGIN).split_once("://").map(|(_, host)| host);
    if request.method.is_safe() || origin == Some(header_text(&request.headers, header::HOST)) {
        return Ok(());
    }
    Err(Rejection(StatusCode::FORBIDDEN, "This form came from another site. Use the table's own pages.".into()))
}

pub async fn confine(mut response: Response) -> Response {
    const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
        connect-src 'self'; form-action 'self'; base-uri 'self'; frame-ancestors 'none'";
    let headers: [(HeaderName, &str); 4] = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
