//! Reading what people write, and telling them what is wrong with it.

mod lenient;
pub mod limits;
mod tree;

use std::fmt;

pub use lenient::read;
pub use tree::{find_key, overlay};

use crate::slug;

/// Input that cannot be used. The message names the cause and the next step, in the game's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadInput {
    pub message: String,
    /// The keys and list positions, outermost first, that lead to the value at fault.
    pub path: Vec<String>,
    /// What a terminal adds: the flags or the command for that step.
    pub terminal: Option<Box<str>>,
}

impl BadInput {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), path: Vec::new(), terminal: None }
    }

    pub fn in_terminal(self, how: impl Into<Box<str>>) -> Self {
        Self { terminal: Some(how.into()), ..self }
    }

    /// `word` is not one of `known`. Suggests the nearest, or lists them if they are few.
    pub fn unknown<'a>(noun: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let word: String = word.chars().take(limits::NAME).collect();
        let known: Vec<&str> = known.into_iter().collect();
        let advice = match nearest(&word, &known) {
            None => "There are none yet.".to_owned(),
            Some((near, true)) => format!("Did you mean \"{near}\"?"),
            Some(_) if known.len() <= 12 => format!("Choose from: {}.", known.join(", ")),
            Some((near, false)) => format!("The nearest is \"{near}\"."),
        };
        Self::new(format!("There is no {noun} \"{word}\". {advice}"))
    }

    /// The same error, seen from the table or list that holds `step`.
    pub fn at(mut self, step: impl ToString) -> Self {
        self.path.insert(0, step.to_string());
        self
    }
}

/// As a terminal has it.
impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path.join("."))?;
        }
        f.write_str(&self.message)?;
        self.terminal.as_ref().map_or(Ok(()), |how| write!(f, " {how}"))
    }
}

/// From 0 for words with nothing in common, to 1 for the same word.
pub fn likeness(a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|word| slug(word).chars().take(limits::NAME).collect::<String>());
    strsim::normalized_damerau_levenshtein(&a, &b)
}

/// The known word most like `word`, and whether it is close enough to be a slip of the finger.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<(&'a str, bool)> {
    let word = slug(word);
    let likeness = |candidate: &str| {
        let candidate = slug(candidate);
        let part = word.len() > 2 && candidate.contains(&word);
        strsim::normalized_damerau_levenshtein(&word, &candidate).max(if part { 0.6 } else { 0.0 })
    };
    let scored = known.iter().rev().map(|&candidate| (candidate, likeness(candidate)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(candidate, score)| (candidate, score >= 0.5))
}

/// Checks that the field `key` holds a number from `least` to `most`.
pub fn within(key: &str, value: u32, least: u32, most: u32) -> Result<(), BadInput> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err(BadInput::new(format!("{value} is out of range. Give a number from {least} to {most}.")).at(key))
}
