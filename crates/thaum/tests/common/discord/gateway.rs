//! The stand-in's Gateway: hello, identify, heartbeats and resuming.

use std::net::SocketAddr;

use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::{
    io::AsyncWriteExt,
    net::TcpStream,
    sync::mpsc::{UnboundedSender, unbounded_channel},
};
use tokio_websockets::ServerBuilder;

use super::world::{APPLICATION, GUILD, Shared, TOKEN, World};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;

pub enum Frame {
    Event(Value),
    Close(u16),
}

impl Frame {
    /// As a WebSocket server sends it. No event of ours is longer than two bytes can say.
    fn bytes(&self) -> Vec<u8> {
        let (kind, payload) = match self {
            Self::Event(event) => (0x81, event.to_string().into_bytes()),
            Self::Close(code) => (0x88, code.to_be_bytes().into()),
        };
        let [high, low] = u16::try_from(payload.len()).unwrap().to_be_bytes();
        let head = if payload.len() < 126 { vec![kind, low] } else { vec![kind, 126, high, low] };
        [head, payload].concat()
    }
}

/// Serves one connection, until either side drops it.
pub async fn talk(stream: TcpStream, address: SocketAddr, world: Shared) -> Option<()> {
    let stream = stream.into_std().ok()?;
    let mut writer = TcpStream::from_std(stream.try_clone().ok()?).ok()?;
    let (_, mut socket) = ServerBuilder::new().accept(TcpStream::from_std(stream).ok()?).await.ok()?;
    let (sender, mut frames) = unbounded_channel();
    sender.send(Frame::Event(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))).ok()?;
    let mut sender = Some(sender);
    loop {
        let frame = tokio::select! {
            frame = frames.recv() => frame?,
            heard = socket.next() => {
                let heard: Value = serde_json::from_str(heard?.ok()?.as_text()?).unwrap();
                if heard["op"] != HEARTBEAT {
                    admit(&heard, sender.take()?, address, &mut world.lock());
                    continue;
                }
                Frame::Event(json!({ "op": 11 }))
            }
        };
        writer.write_all(&frame.bytes()).await.ok()?;
    }
}

fn admit(heard: &Value, socket: UnboundedSender<Frame>, address: SocketAddr, world: &mut World) {
    let data = &heard["d"];
    world.identifies += usize::from(heard["op"] == IDENTIFY);
    if data["token"].as_str().unwrap().trim_start_matches("Bot ") != TOKEN {
        socket.send(Frame::Close(4004)).ok();
        return;
    }
    let session = world.identifies.to_string();
    if heard["op"] == RESUME && data["session_id"] == session {
        world.resumes += 1;
        for event in &world.events[data["seq"].as_u64().unwrap() as usize..] {
            socket.send(Frame::Event(event.clone())).ok();
        }
        world.socket = Some(socket);
        return world.dispatch("RESUMED", &json!({}));
    }
    if heard["op"] != IDENTIFY || data["intents"] != 0 {
        return world
            .breaches
            .push(format!("neither a resume of the session nor an identify with no intents: {}", heard["op"]));
    }
    world.events.clear();
    world.socket = Some(socket);
    let ready = json!({
        "v": 10,
        "application": { "id": APPLICATION, "flags": 0 },
        "guilds": [{ "id": GUILD, "unavailable": true }],
        "resume_gateway_url": format!("ws://{address}"),
        "session_id": session,
        "user": { "id": APPLICATION, "username": "Referee", "discriminator": "0001", "mfa_enabled": false, "bot": true },
    });
    world.dispatch("READY", &ready);
}
