//! All that the stand-in knows: one application, in one server with one text channel.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::gateway::Frame;

pub const TOKEN: &str = "stand-in.only.n0t_a-real-token";
pub const APPLICATION: &str = "100";
pub const GUILD: &str = "200";
pub const CHANNEL: &str = "300";

/// What may befall a message to the channel.
#[derive(Clone, Copy, Debug)]
pub enum Mishap {
    /// It is not taken, and the answer has this status.
    Refused(u16),
    /// It is not taken, and the bot is to wait this many seconds.
    SlowDown(u64),
    /// It is taken, but the answer is an error.
    AnswerLost,
    /// It is taken, and no answer comes.
    Hang,
}

/// An interaction, and what the bot has made of it.
pub struct Asked {
    pub at: Instant,
    /// The first answer, which may be a deferral.
    pub callback: Option<Value>,
    /// The message or the choices that she gets in the end.
    pub answer: Option<Value>,
}

#[derive(Default)]
pub struct World {
    /// Each limit that the bot has broken.
    pub breaches: Vec<String>,
    /// What everyone in the channel has read.
    pub channel: Vec<String>,
    pub commands: Vec<Value>,
    pub identifies: usize,
    pub resumes: usize,
    /// How many messages the bot has tried to post.
    pub posts: usize,
    pub is_down: bool,
    /// By interaction id, which is its token too.
    pub asked: HashMap<String, Asked>,
    pub(super) mishaps: VecDeque<Mishap>,
    pub(super) nonces: Vec<Value>,
    pub(super) quiet_until: Option<Instant>,
    pub(super) requests: Vec<Instant>,
    /// Every event of the session, for a resume to replay.
    pub(super) events: Vec<Value>,
    pub(super) socket: Option<UnboundedSender<Frame>>,
}

impl World {
    pub fn times_told(&self, words: &str) -> usize {
        self.channel.iter().filter(|message| message.contains(words)).count()
    }

    pub fn is_connected(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| !socket.is_closed())
    }

    pub(super) fn dispatch(&mut self, kind: &str, data: &Value) {
        let event = json!({ "op": 0, "t": kind, "s": self.events.len() + 1, "d": data });
        self.events.push(event.clone());
        if let Some(socket) = &self.socket {
            socket.send(Frame::Event(event)).ok();
        }
    }
}

#[derive(Clone, Default)]
pub struct Shared(Arc<Mutex<World>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
