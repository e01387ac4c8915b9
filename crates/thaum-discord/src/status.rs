//! How the bot is doing, for the GM's screen.

use std::fmt;

use thaum_table::Failure;
use twilight_model::id::{Id, marker::ApplicationMarker};

/// View Channel, Send Messages and Embed Links.
const PERMISSIONS: u32 = 19_456;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// Whether it is meant to be on Discord.
    pub is_on: bool,
    /// Who it is there, once it has joined.
    pub identity: Option<Identity>,
    pub(crate) gateway_trouble: Option<Trouble>,
    pub(crate) channel_trouble: Option<Trouble>,
}

impl Status {
    pub fn trouble(&self) -> Option<&Trouble> {
        self.gateway_trouble.as_ref().or(self.channel_trouble.as_ref())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    pub name: String,
    pub(crate) application: Id<ApplicationMarker>,
}

impl Identity {
    /// The link that adds the bot to a server.
    pub fn invitation(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot&permissions={PERMISSIONS}",
            self.application
        )
    }
}

/// What is wrong. It never holds a word of Discord's, or of a request.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    NoToken,
    NoChannel,
    TokenRefused,
    /// The Gateway has closed with this code, and is not to be tried again.
    ShutOut(u16),
    Unreachable,
    Busy,
    Forbidden,
    Rejected,
    /// The fault is on this computer.
    Here(String),
}

impl Trouble {
    /// Whether it may end with nothing done about it. Asking again after any other would earn a ban.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Busy)
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        Self::Here(failure.to_string())
    }
}

impl From<Trouble> for Failure {
    fn from(trouble: Trouble) -> Self {
        Self::bad_input(trouble.to_string())
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoToken => "Discord needs the bot’s token. Paste it in.",
            Self::NoChannel => "The Discord bot has no channel yet. Pick one.",
            Self::TokenRefused => "Discord refuses the bot’s token. Reset it there, and paste the new one in.",
            Self::ShutOut(code) => {
                return write!(f, "Discord has shut the bot out, with code {code}. Look for a newer thaum, or try again.");
            }
            Self::Unreachable => "Discord is not answering. Play on: the channel catches up when it is back.",
            Self::Busy => "Discord asks the bot to slow down. Play on: the channel catches up.",
            Self::Forbidden => {
                "Discord keeps the bot out of its channel. Let it view the channel and send messages there and try again, or pick another."
            }
            Self::Rejected => "Discord would not take the bot’s last message. The log has every entry.",
            Self::Here(why) => why,
        })
    }
}
