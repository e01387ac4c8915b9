//! Keeping the channel up to date, and its server's commands registered.

use std::time::Duration;

use serde_json::{Value, json};
use thaum_table::Viewer;
use tokio::time::sleep;
use twilight_http::request::Method;
use twilight_model::id::{Id, marker::GuildMarker};

use crate::{Bot, Trouble, commands, news::Step, rest::Rest, seats};

/// How often to look for new entries, from whichever surface.
const POLL: Duration = Duration::from_millis(200);
/// The pause after a failure doubles between these.
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub struct Feed<'a> {
    bot: &'a Bot,
    rest: &'a Rest,
    registered: Option<Id<GuildMarker>>,
}

impl<'a> Feed<'a> {
    pub fn new(bot: &'a Bot, rest: &'a Rest) -> Self {
        Self { bot, rest, registered: None }
    }

    /// Goes on until Discord refuses the token.
    pub async fn follow(mut self) -> Trouble {
        let mut pause = SHORTEST_PAUSE;
        loop {
            let picked = self.bot.0.picked.notified();
            let Err(trouble) = self.step().await else {
                pause = SHORTEST_PAUSE;
                continue;
            };
            self.report(Some(trouble.clone()));
            match trouble {
                Trouble::TokenRefused => return trouble,
                _ if trouble.may_pass() => {
                    sleep(pause).await;
                    pause = LONGEST_PAUSE.min(pause * 2);
                }
                _ => {
                    picked.await;
                    self.report(None);
                }
            }
        }
    }

    /// Posts one message, or waits a moment if there is none.
    async fn step(&mut self) -> Result<(), Trouble> {
        let Some(identity) = self.bot.status().identity else {
            sleep(POLL).await;
            return Ok(());
        };
        let settings = self.bot.off_thread(|bot| bot.settings().read()).await?;
        let channel = settings.channel.ok_or(Trouble::NoChannel)?;
        if self.registered != Some(channel.guild) {
            let mut all: Vec<Value> = commands::definitions().iter().map(|command| json!(command)).collect();
            all.push(seats::definition());
            let path = format!("applications/{}/guilds/{}/commands", identity.application, channel.guild);
            self.rest.send(Method::Put, path, &json!(all)).await?;
            self.registered = Some(channel.guild);
            self.report(None);
        }

        let place = settings.posted.clone();
        let next =
            self.bot.at_table(move |_, table| table.snapshot(&Viewer::Gm, |snapshot| place.next(snapshot))).await;
        let Ok(Some(Step { message, then })) = next else {
            self.bot.report(|status| drop(status.channel_trouble.take_if(|trouble| trouble.may_pass())));
            // A chronicle that cannot be read is on every screen already, and is tried again.
            sleep(POLL).await;
            return Ok(());
        };
        if let Some(message) = message {
            let body = json!({
                "content": message.content,
                "nonce": message.nonce,
                "enforce_nonce": true,
                "allowed_mentions": { "parse": [] },
            });
            match self.rest.send(Method::Post, format!("channels/{}/messages", channel.id), &body).await {
                Ok(()) => self.report(None),
                // A server's own filter may never take this one, and the rest are not to wait behind it.
                Err(Trouble::Rejected) => self.report(Some(Trouble::Rejected)),
                Err(trouble) => return Err(trouble),
            }
        }
        let before = settings.posted;
        let move_on = move |bot: &Bot| {
            bot.settings().change(|settings| {
                if settings.posted == before {
                    settings.posted = then;
                }
            })
        };
        Ok(self.bot.off_thread(move_on).await?)
    }

    fn report(&self, trouble: Option<Trouble>) {
        self.bot.report(|status| status.channel_trouble = trouble);
    }
}
