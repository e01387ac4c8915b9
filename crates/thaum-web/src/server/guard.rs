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
use thaum_table::{Failure, Seat, Table};

use super::{
    app::{App, lock},
    shares::REQUESTS_A_SECOND,
};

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

/// Whom a request comes from. Only a table behind a proxy believes what is forwarded, and then only the last address,
/// which its own proxy wrote.
fn sender(app: &App, request: &Parts) -> Option<IpAddr> {
    let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
    let forwarded = || {
        let last_header = request.headers.get_all("x-forwarded-for").iter().next_back()?;
        last_header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    };
    app.address.public_origin().and_then(|_| forwarded()).or(peer)
}

/// The seat that holds one of `tokens`. A right token is never held up, so one stale phone cannot lock the table out.
pub fn admit(app: &Arc<App>, request: &Parts, tokens: Vec<String>, next_step: &str) -> Result<Seat, Rejection> {
    let find = move |table: &mut Table| tokens.iter().find_map(|token| table.seat_of(token).transpose()).transpose();
    let too_many = |message| Rejection(StatusCode::TOO_MANY_REQUESTS, message);
    match app.glance(find)? {
        Some(seat) if app.address.public_origin().is_none() || app.shares.allows_request(&seat) => Ok(seat),
        Some(_) => Err(too_many(format!("That is over {REQUESTS_A_SECOND} requests a second. Wait a moment."))),
        None if app.failures.are_too_many(sender(app, request)) => {
            Err(too_many(format!("That is over {WRONG_TOKENS} wrong tries in a minute. {next_step}")))
        }
        None => Err(Rejection(
            StatusCode::UNAUTHORIZED,
            format!("This key to the table is missing, wrong or revoked. {next_step}"),
        )),
    }
}

pub fn header_text(headers: &HeaderMap, name: impl header::AsHeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn host_of(origin: &str) -> Option<&str> {
    origin.split_once("://").map(|(_, host)| host)
}

/// Turns away a post that a browser does not vouch for as coming from our own pages.
pub fn check_origin(app: &App, request: &Parts) -> Result<(), Rejection> {
    let origin = header_text(&request.headers, header::ORIGIN);
    let is_own = match app.address.public_origin() {
        Some(public) if origin == public => true,
        // The same host over plain HTTP is not ours.
        Some(public) if host_of(origin) == host_of(public) => false,
        _ => host_of(origin) == Some(header_text(&request.headers, header::HOST)),
    };
    if request.method.is_safe() || is_own {
        return Ok(());
    }
    Err(Rejection(StatusCode::FORBIDDEN, "This form came from another site. Use the table's own pages. If this is one, the GM must give thaum its public address.".into()))
}

pub async fn confine(mut response: Response) -> Response {
    const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
        connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'self'; frame-ancestors 'none'";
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
