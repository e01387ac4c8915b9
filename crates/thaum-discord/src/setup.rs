//! What the pages ask of the bot. They see to it that only the GM asks, but for a player's own code.

use std::time::{Duration, Instant};

use thaum_table::{Failure, Seat, Viewer};
use tokio::time::timeout;

use crate::{
    Bot, Channel, Sitter, Status, Trouble,
    bot::{checked, given_token},
    lock,
    news::Place,
};

/// The longest that a page waits for Discord.
const PATIENCE: Duration = Duration::from_secs(5);

/// What has been set up, less the token itself.
pub struct Setup {
    pub has_token: bool,
    /// Whether the token comes from the environment, and so cannot be changed on a page.
    pub is_token_given: bool,
    pub channel: Option<Channel>,
    sitters: Vec<Sitter>,
}

impl Setup {
    pub fn sitters_in<'a>(&'a self, seat: &'a Seat) -> impl Iterator<Item = &'a Sitter> {
        self.sitters.iter().filter(|sitter| sitter.seat_token == seat.token)
    }
}

impl Bot {
    pub async fn setup(&self) -> Result<Setup, Failure> {
        let settings = self.off_thread(|bot| bot.settings().read()).await?;
        let is_token_given = given_token().is_some();
        let has_token = is_token_given || settings.token.is_some();
        Ok(Setup { has_token, is_token_given, channel: settings.channel, sitters: settings.sitters })
    }

    /// Leaves Discord, and if it `is_on`, joins afresh and waits a little to see how that goes.
    pub async fn switch(&self, is_on: bool) {
        self.report(|status| *status = Status { is_on, ..Status::default() });
        self.0.switched.notify_one();
        let mut status = self.0.status.subscribe();
        let is_settled = |status: &Status| !status.is_on || status.identity.is_some() || status.trouble().is_some();
        timeout(PATIENCE, status.wait_for(is_settled)).await.ok();
    }

    /// Keeps a token and joins with it, or with none, forgets the one that is kept and leaves.
    pub async fn set_token(&self, pasted: Option<&str>) -> Result<(), Failure> {
        let token = pasted.map(checked).transpose()?.map(str::to_owned);
        self.off_thread(|bot| bot.settings().change(|settings| settings.token = token)).await?;
        self.switch(pasted.is_some()).await;
        Ok(())
    }

    /// The channels that there are to pick from. There are none until it has joined.
    pub async fn channels(&self) -> Result<Vec<Channel>, Trouble> {
        let rest = lock(&self.0.rest).clone();
        let Some(rest) = rest.filter(|_| self.status().identity.is_some()) else { return Ok(Vec::new()) };
        timeout(PATIENCE, rest.channels()).await.unwrap_or(Err(Trouble::Unreachable))
    }

    /// A new channel hears what happens from now on. The one that it has already goes on from where it was.
    pub async fn pick_channel(&self, id: &str) -> Result<(), Failure> {
        let channel = self.channels().await?.into_iter().find(|channel| channel.id.to_string() == id);
        let channel = channel.ok_or_else(|| Failure::bad_input("The bot cannot see that channel. Pick another."))?;
        self.at_table(|bot, table| {
            let now = table.snapshot(&Viewer::Gm, |snapshot| Place::now(snapshot))?;
            bot.settings().change(|settings| {
                if settings.channel.as_ref().is_none_or(|old| old.id != channel.id) {
                    settings.posted = now;
                }
                settings.channel = Some(channel);
            })
        })
        .await?;
        self.report(|status| status.channel_trouble = None);
        self.0.picked.notify_waiters();
        Ok(())
    }

    pub fn make_code(&self, seat: &Seat) {
        self.codes().make(seat, Instant::now());
    }

    /// The code that is out for `seat`, if one is.
    pub fn code_of(&self, seat: &Seat) -> Option<String> {
        self.codes().of(seat, Instant::now())
    }

    /// Takes `seat` from the user with this id.
    pub async fn unseat(&self, seat: &Seat, user: &str) -> Result<(), Failure> {
        let (seat_token, user) = (seat.token.clone(), user.to_owned());
        let stays = move |sitter: &Sitter| sitter.seat_token != seat_token || sitter.user.to_string() != user;
        self.off_thread(|bot| bot.settings().change(|settings| settings.sitters.retain(stays))).await
    }
}
