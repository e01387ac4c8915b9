//! Requests to Discord, or to the stand-in that takes its place.

use std::{
    env,
    net::SocketAddr,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::time::timeout;
use twilight_http::{
    Client,
    error::ErrorType,
    request::{Method, RequestBuilder},
    response::marker::EmptyBody,
};
use twilight_model::{
    channel::ChannelType,
    id::{
        Id,
        marker::{ChannelMarker, GuildMarker},
    },
};

use crate::{Channel, Trouble};

/// The longest that a request takes, with its wait for the rate limiter.
const LONGEST_REQUEST: Duration = Duration::from_secs(120);

/// The address that takes Discord's place, if one is set. It is spoken to in plain text, so only loopback will do.
pub fn stand_in() -> Result<Option<SocketAddr>, Trouble> {
    let Some(address) = env::var_os("THAUM_DISCORD_STAND_IN") else { return Ok(None) };
    let address = address.to_str().and_then(loopback).ok_or_else(|| {
        Trouble::Here("The stand-in for Discord needs an address and port on this computer. Mend or unset it, and start thaum again.".into())
    })?;
    Ok(Some(address))
}

fn loopback(text: &str) -> Option<SocketAddr> {
    text.parse().ok().filter(|address: &SocketAddr| address.ip().is_loopback())
}

pub struct Rest(Client);

impl Rest {
    pub fn new(token: &str, stand_in: Option<SocketAddr>) -> Self {
        let mut client = Client::builder().token(token.into()).remember_invalid_token(false);
        if let Some(address) = stand_in {
            client = client.proxy(address.to_string(), true);
        }
        Self(client.build())
    }

    /// Sends `body` in the bot's name.
    pub async fn send(&self, method: Method, path: String, body: &Value) -> Result<(), Trouble> {
        self.once(RequestBuilder::raw(method, path).json(body)).await.map(drop)
    }

    /// Sends `body` to a route that has an interaction's own token in its path.
    pub async fn answer(&self, method: Method, path: String, body: Option<&Value>) -> Result<(), Trouble> {
        let mut request = RequestBuilder::raw(method, path).use_authorization_token(false);
        if let Some(body) = body {
            request = request.json(body);
        }
        self.once(request).await.map(drop)
    }

    /// The text channels of every server that the bot is in.
    pub async fn channels(&self) -> Result<Vec<Channel>, Trouble> {
        #[derive(Deserialize)]
        struct Guild {
            id: Id<GuildMarker>,
            name: String,
        }
        #[derive(Deserialize)]
        struct Listed {
            id: Id<ChannelMarker>,
            name: String,
            #[serde(rename = "type")]
            kind: ChannelType,
        }
        let mut channels = Vec::new();
        for guild in self.get::<Vec<Guild>>("users/@me/guilds".into()).await? {
            for Listed { id, name, kind } in self.get::<Vec<Listed>>(format!("guilds/{}/channels", guild.id)).await? {
                if kind == ChannelType::GuildText {
                    channels.push(Channel { id, name, guild: guild.id, guild_name: guild.name.clone() });
                }
            }
        }
        Ok(channels)
    }

    async fn get<T: DeserializeOwned>(&self, path: String) -> Result<T, Trouble> {
        let body = self.once(RequestBuilder::raw(Method::Get, path)).await?;
        serde_json::from_slice(&body).map_err(|_| Trouble::Unreachable)
    }

    async fn once(&self, request: RequestBuilder) -> Result<Vec<u8>, Trouble> {
        let mut response = self.0.request::<EmptyBody>(request.build().map_err(trouble)?);
        // After a 429 that names no bucket, the client would ask again at once, and for ever.
        let is_first = AtomicBool::new(true);
        response.set_pre_flight(move || is_first.swap(false, Ordering::Relaxed));
        let body = async { response.await.map_err(trouble)?.bytes().await.map_err(|_| Trouble::Unreachable) };
        timeout(LONGEST_REQUEST, body).await.unwrap_or(Err(Trouble::Unreachable))
    }
}

fn trouble(error: twilight_http::Error) -> Trouble {
    match error.kind() {
        ErrorType::RequestCanceled => Trouble::Busy,
        ErrorType::Response { status, .. } => match status.get() {
            401 => Trouble::TokenRefused,
            403 | 404 => Trouble::Forbidden,
            400..500 => Trouble::Rejected,
            _ => Trouble::Unreachable,
        },
        _ => Trouble::Unreachable,
    }
}

#[cfg(test)]
mod tests {
    use super::loopback;

    #[test]
    fn a_stand_in_is_an_address_on_loopback() {
        for address in ["127.0.0.1:8000", "[::1]:8000"] {
            assert!(loopback(address).is_some(), "{address}");
        }
        for address in ["", "127.0.0.1", "localhost:8000", "192.0.2.1:8000", "127.0.0.1:80@example.com"] {
            assert!(loopback(address).is_none(), "{address}");
        }
    }
}
