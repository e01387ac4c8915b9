//! A seat's Discord page, used without a browser.

use std::{
    thread,
    time::{Duration, Instant},
};

use ureq::Agent;

pub struct DiscordPage {
    agent: Agent,
    origin: String,
    /// Such as `/seat/1/`.
    base: String,
    cookie: String,
}

impl DiscordPage {
    pub fn of(join_link: &str) -> Self {
        let (origin, token) = join_link.split_once("/join/").unwrap();
        let agent =
            Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0).build().new_agent();
        let joined = agent.get(join_link).call().unwrap();
        let base = joined.headers()["location"].to_str().unwrap().into();
        Self { agent, origin: origin.into(), base, cookie: format!("thaum={token}") }
    }

    pub fn seat(&self) -> &str {
        self.base.split('/').nth(2).unwrap()
    }

    /// Any page of the seat's.
    pub fn get(&self, page: &str) -> String {
        let request = self.agent.get(format!("{}{}{page}", self.origin, self.base)).header("cookie", &self.cookie);
        String::from_utf8_lossy(&request.call().unwrap().body_mut().read_to_vec().unwrap()).into()
    }

    /// Posts one of the page's forms, and gives the status and the text of the answer.
    pub fn post(&self, fields: &[(&str, &str)]) -> (u16, String) {
        self.post_to("discord", fields)
    }

    pub fn post_to(&self, page: &str, fields: &[(&str, &str)]) -> (u16, String) {
        let request = self.agent.post(format!("{}{}{page}", self.origin, self.base));
        let request = request.header("cookie", &self.cookie).header("origin", &self.origin);
        let mut response = request.send_form(fields.iter().copied()).unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub fn does(&self, fields: &[(&str, &str)]) {
        let (status, text) = self.post(fields);
        assert_eq!(status, 303, "{text}");
    }

    /// Loads the page until it has `words`.
    pub fn says(&self, words: &str) -> String {
        let start = Instant::now();
        loop {
            let page = self.get("discord");
            if page.contains(words) {
                return page;
            }
            assert!(start.elapsed() < Duration::from_secs(40), "no {words} in {page}");
            thread::sleep(Duration::from_millis(200));
        }
    }

    /// Makes a code for a seat, while no other is out.
    pub fn code(&self, seat: &str) -> String {
        self.does(&[("step", "code"), ("seat", seat)]);
        self.get("discord").split_once("discord-code\">").unwrap().1.split_once('<').unwrap().0.into()
    }
}
