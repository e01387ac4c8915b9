//! The seats of the sample table, as browsers and programs reach them.

use super::{http, served::Served};

pub const SEATS: [&str; 5] = ["gm", "vesper", "nettle", "ilsa", "oren"];

/// A browser that has followed a join link.
pub struct Browser<'a> {
    url: &'a str,
    pub home: String,
    cookie: String,
}

impl<'a> Browser<'a> {
    pub fn join(served: &'a Served, who: &str) -> Self {
        let answer = http::send(&served.url, "GET", &format!("/join/{}", served.token(who)), &[], "");
        let cookies: Vec<_> = answer.headers("set-cookie").filter_map(|cookie| cookie.split(';').next()).collect();
        let home = answer.headers("location").next().expect("a seat").into();
        Self { url: &served.url, home, cookie: format!("Cookie: {}", cookies.join("; ")) }
    }

    pub fn get(&self, path: &str) -> http::Answer {
        http::send(self.url, "GET", path, &[&self.cookie], "").ok()
    }
}

pub fn api(served: &Served, who: &str, method: &str, path: &str, body: &str) -> http::Answer {
    let token = format!("Authorization: Bearer {}", served.token(who));
    http::send(&served.url, method, path, &[&token, "Content-Type: application/json"], body).ok()
}

/// The median, the 99th percentile and the longest.
pub fn percentiles(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1])
}
