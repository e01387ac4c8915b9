//! Cookies. Every program on a host shares them whatever its port, so each table names its own apart, and the others
//! may hold any bytes.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::Arc,
};

use axum::{
    extract::State,
    http::{HeaderMap, HeaderValue, header},
    response::Response,
};
use thaum_table::Seat;

use super::App;

/// How the name of a cookie that holds a seat's token starts. That of release 1 has no more to it.
const SEAT_KEY: &str = "thaum";
/// Browsers keep a cookie no longer than this.
const SECONDS: u32 = 400 * 86_400;
/// The most tokens that one request has tried.
const MOST_KEYS: usize = 50;

fn all(headers: &HeaderMap) -> impl Iterator<Item = (&str, &str)> {
    let cookies =
        headers.get_all(header::COOKIE).into_iter().flat_map(|all| all.as_bytes().split(|&byte| byte == b';'));
    cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='))
}

pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    all(headers).find(|(key, _)| *key == name).map_or("", |(_, value)| value)
}

/// The tokens that a browser holds for this path, at this table and any other on the host.
pub fn seat_keys(headers: &HeaderMap) -> Vec<String> {
    let is_key =
        |name: &str| name == SEAT_KEY || name.strip_prefix(SEAT_KEY).is_some_and(|end| end.starts_with("-key-"));
    let keys: Vec<String> = all(headers).filter(|(name, _)| is_key(name)).map(|(_, token)| token.into()).collect();
    // The newest come last.
    keys.into_iter().rev().take(MOST_KEYS).collect()
}

pub fn lasting_cookie(name: &str, value: &str, path: &str) -> String {
    format!("{name}={value}; Path={path}; Max-Age={SECONDS}; HttpOnly; SameSite=Lax")
}

fn mark_of(thing: impl Hash) -> u32 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(thing) as u32
}

pub fn seat_key_cookie(seat: &Seat, path: &str) -> String {
    lasting_cookie(&format!("{SEAT_KEY}-key-{:x}", mark_of(&seat.token)), &seat.token, path)
}

impl App {
    /// The name that a cookie has at this table, whatever its port today.
    pub fn cookie_name(&self, purpose: &str) -> String {
        let file = std::path::absolute(&self.chronicle).unwrap_or_default();
        format!("thaum-{purpose}-{:x}", mark_of(file))
    }
}

/// Marks the cookies of a table that is served over HTTPS.
pub async fn secure(State(app): State<Arc<App>>, mut response: Response) -> Response {
    if let header::Entry::Occupied(mut cookies) = response.headers_mut().entry(header::SET_COOKIE)
        && app.address.is_secure()
    {
        for cookie in cookies.iter_mut() {
            if let Ok(marked) = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat()) {
                *cookie = marked;
            }
        }
    }
    response
}
