//! What the channel is to be told next. It is told only what a player with no character may know.

use serde::{Deserialize, Serialize};
use thaum_table::{Failure, Snapshot, Viewer, grammar::LogArgs, secret};

use crate::words;

/// The most entries that are caught up on, so that evenings played without the bot do not flood the channel.
const MOST_MISSED: usize = 100;

const GREETING: &str = "The table is here. Ask the GM for a code, and claim your character with /seat.";
const REPLACED: &str = "The GM has opened another copy of the chronicle. Play goes on from there.";
const LEFT_OUT: &str = "Much has happened since the bot was last here. The latest follows, and the log has the rest.";

/// How far the channel has been told.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    /// Keeps nonces apart from those of another channel or history.
    salt: u32,
    is_greeted: bool,
    /// The last entry that is dealt with, and its real time, by which another history is known.
    entry: u64,
    at: String,
    /// An entry that takes several messages, and how many of them are posted.
    begun: Option<(u64, usize)>,
    /// Whose go it was last said to be, and after which entry that was looked at.
    go: Option<String>,
    go_as_of: Option<u64>,
}

pub struct Message {
    pub content: String,
    /// The same on every try, so that Discord takes the message once. It has at most 25 characters.
    pub nonce: String,
}

/// What to post, if anything, and where the channel then is.
pub struct Step {
    pub message: Option<Message>,
    pub then: Place,
}

impl Place {
    /// The place of a channel that is to hear what happens from now on. Every `snapshot` here is the GM's.
    pub fn now(snapshot: &Snapshot) -> Result<Self, Failure> {
        Self { salt: rand::random(), ..Self::default() }.after(snapshot.bookmark()?, snapshot)
    }

    pub fn next(&self, snapshot: &mut Snapshot) -> Result<Option<Step>, Failure> {
        if !self.is_greeted {
            return Ok(Some(Step {
                message: self.message(GREETING, "hello"),
                then: Self { is_greeted: true, ..self.clone() },
            }));
        }
        if time_of(self.entry, snapshot)? != self.at {
            return self.in_another_history(snapshot).map(Some);
        }
        if snapshot.bookmark()? > self.entry {
            return self.next_entry(snapshot).map(Some);
        }
        if self.go_as_of != Some(self.entry) {
            return self.whose_go(snapshot).map(Some);
        }
        Ok(None)
    }

    /// Goes on with the entries that were made since the last one that was told.
    fn in_another_history(&self, snapshot: &Snapshot) -> Result<Step, Failure> {
        let recent = snapshot.log(&LogArgs { last: Some(MOST_MISSED), ..LogArgs::default() })?;
        let last_old =
            recent.iter().rfind(|entry| entry.at <= self.at).map_or(snapshot.bookmark()?, |entry| entry.entry);
        let fresh = Self { salt: rand::random(), is_greeted: true, ..Self::default() };
        Ok(Step { message: self.message(REPLACED, "other"), then: fresh.after(last_old, snapshot)? })
    }

    fn next_entry(&self, snapshot: &mut Snapshot) -> Result<Step, Failure> {
        let since = LogArgs { after: Some(self.entry), last: Some(MOST_MISSED + 1), ..LogArgs::default() };
        let missed = snapshot.as_seen_by(&anyone()?, |public| public.log(&since))?;
        let Some(first) = missed.first() else {
            return Ok(Step { message: None, then: self.after(snapshot.bookmark()?, snapshot)? });
        };
        let number = first.entry;
        if missed.len() > MOST_MISSED {
            return Ok(Step {
                message: self.message(LEFT_OUT, &format!("{}-gap", self.entry)),
                then: self.after(number, snapshot)?,
            });
        }
        let parts = words::entry(first);
        let part = self.begun.filter(|(begun, _)| *begun == number).map_or(0, |(_, posted)| posted);
        let message = parts.get(part).and_then(|content| self.message(content, &format!("{number}-{part}")));
        let is_last = part + 1 >= parts.len();
        let then = if is_last {
            self.after(number, snapshot)?
        } else {
            Self { begun: Some((number, part + 1)), ..self.clone() }
        };
        Ok(Step { message, then })
    }

    fn whose_go(&self, snapshot: &mut Snapshot) -> Result<Step, Failure> {
        let fight = snapshot.as_seen_by(&anyone()?, |public| public.fight())?;
        let go = fight.and_then(|fight| fight.current).map(|name| name.to_string());
        let news = go.as_ref().filter(|_| go != self.go).map(|name| format!("It is **{}**’s go.", words::escape(name)));
        let message = news.and_then(|content| self.message(&content, &format!("{}-go", self.entry)));
        Ok(Step { message, then: Self { go, go_as_of: Some(self.entry), ..self.clone() } })
    }

    fn after(&self, entry: u64, snapshot: &Snapshot) -> Result<Self, Failure> {
        Ok(Self { entry, at: time_of(entry, snapshot)?, begun: None, ..self.clone() })
    }

    fn message(&self, content: &str, which: &str) -> Option<Message> {
        (!content.is_empty()).then(|| Message { content: content.into(), nonce: format!("{:x}-{which}", self.salt) })
    }
}

/// Empty if there is no such entry.
fn time_of(entry: u64, snapshot: &Snapshot) -> Result<String, Failure> {
    if entry == 0 {
        return Ok(String::new());
    }
    Ok(snapshot.entry(entry)?.map(|entry| entry.at).unwrap_or_default())
}

/// The player of a character whom nobody can have made.
fn anyone() -> Result<Viewer, Failure> {
    Ok(Viewer::Player(format!("Anyone {}", &secret()[..24]).parse()?))
}
