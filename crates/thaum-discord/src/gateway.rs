//! The connection over which interactions arrive. The shard resumes by itself; this keeps it from doing so too often.

use std::{collections::VecDeque, net::SocketAddr, sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, timeout};
use twilight_gateway::{
    ConfigBuilder, Event, EventTypeFlags, Intents, Shard, ShardId, ShardState, StreamExt,
    error::ReceiveMessageErrorType,
};

use crate::{Bot, Identity, Trouble, interactions, rest::Rest};

const EVENTS: EventTypeFlags = EventTypeFlags::READY
    .union(EventTypeFlags::RESUMED)
    .union(EventTypeFlags::INTERACTION_CREATE)
    .union(EventTypeFlags::GATEWAY_HEARTBEAT_ACK);
const AUTHENTICATION_FAILED: u16 = 4004;

/// The pause after a lost connection doubles between these. The longest keeps under 1,000 identifies a day.
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// A connection that has lasted this long was sound. One that is silent for this long is not.
const A_LONG_WHILE: Duration = Duration::from_secs(120);
/// How many interactions are remembered, so that one that comes again is not answered again.
const REMEMBERED: usize = 1_000;

/// Stays connected and has each interaction answered, until Discord says not to come back.
pub async fn listen(bot: &Bot, rest: &Arc<Rest>, token: &str, stand_in: Option<SocketAddr>) -> Trouble {
    let new_shard = || {
        let mut config = ConfigBuilder::new(token.into(), Intents::empty());
        if let Some(address) = stand_in {
            config = config.proxy_url(format!("ws://{address}"));
        }
        Shard::with_config(ShardId::ONE, config.build())
    };
    let report = |trouble| bot.report(|status| status.gateway_trouble = trouble);
    let mut shard = new_shard();
    let mut seen = VecDeque::new();
    let mut pause = SHORTEST_PAUSE;
    let mut connected = Instant::now();
    loop {
        let Ok(Some(event)) = timeout(A_LONG_WHILE, shard.next_event(EVENTS)).await else {
            report(Some(Trouble::Unreachable));
            shard = new_shard();
            continue;
        };
        match event {
            Ok(Event::Ready(ready)) => bot.report(|status| {
                status.identity = Some(Identity { name: ready.user.name, application: ready.application.id });
                status.gateway_trouble = None;
            }),
            Ok(Event::Resumed) => report(None),
            Ok(Event::InteractionCreate(created)) if !seen.contains(&created.id) => {
                seen.truncate(REMEMBERED);
                seen.push_front(created.id);
                tokio::spawn(interactions::answer(bot.clone(), Arc::clone(rest), created.0));
            }
            Ok(Event::GatewayClose(frame)) if shard.state() == ShardState::FatallyClosed => {
                return match frame.map_or(0, |frame| frame.code) {
                    AUTHENTICATION_FAILED => Trouble::TokenRefused,
                    code => Trouble::ShutOut(code),
                };
            }
            Ok(Event::GatewayClose(_)) => {
                if connected.elapsed() > A_LONG_WHILE {
                    pause = SHORTEST_PAUSE;
                }
                // Discord asks for a new connection now and then, which is no trouble.
                if pause > SHORTEST_PAUSE {
                    report(Some(Trouble::Unreachable));
                }
                sleep(pause).await;
                pause = LONGEST_PAUSE.min(pause * 2);
                connected = Instant::now();
            }
            Err(error) if matches!(error.kind(), ReceiveMessageErrorType::Reconnect) => {
                report(Some(Trouble::Unreachable))
            }
            _ => {}
        }
    }
}
