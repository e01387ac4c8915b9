//! What someone who throws real dice is told, and what she can answer.

use super::{Call, DiceSpec, Outcome, Style};
use crate::text::Count;

/// How a pool that counts successes is thrown by hand.
#[derive(Clone, Copy, Debug)]
pub struct Throwing(DiceSpec);

impl Call {
    /// `None` for a sum, and for a call that was read back from a chronicle.
    pub fn throwing(&self) -> Option<Throwing> {
        self.spec.filter(|_| self.sum.is_none()).map(Throwing)
    }
}

/// "10", "9 or 10", "8, 9 or 10".
fn faces_from(lowest: u32) -> String {
    let lower: Vec<String> = (lowest..10).map(|face| face.to_string()).collect();
    if lower.is_empty() { "10".into() } else { format!("{} or 10", lower.join(", ")) }
}

impl Throwing {
    /// What counts as a success, and which dice are thrown again.
    pub fn instructions(self) -> String {
        let Self(spec) = self;
        let lowest = (1..10).find(|&face| spec.worth(face) > 0).unwrap_or(10);
        let mut sentences = vec![format!("Each {} is a success.", faces_from(lowest.into()))];
        if spec.worth(10) > 1 {
            sentences.push(format!("A 10 counts as {}.", Count(spec.worth(10), "success")));
        }
        if spec.rethrows(2) {
            sentences.push("Throw each failed die once more.".into());
        }
        if let Some(again) = spec.again() {
            sentences.push(format!("Each {} earns another die.", faces_from(again)));
        }
        match self.blunder() {
            Some(Outcome::Botch) => sentences.push("No successes and any 1 is a botch.".into()),
            Some(blunder) => sentences.push(format!("A 1 is a {blunder}.")),
            None => {}
        }
        if matches!(spec.style, Style::Exalted { bought: true, .. }) {
            sentences.push("Leave out the success that was bought.".into());
        }
        sentences.join(" ")
    }

    /// The most successes that the dice give without earning more dice.
    pub fn most_successes(self) -> u32 {
        self.0.first_throw() * self.0.worth(10)
    }

    /// Whether high faces earn more dice, so that there is no limit to the successes.
    pub fn is_open_ended(self) -> bool {
        self.0.again().is_some()
    }

    /// How it ends with no successes and a 1, if that is worse than a failure.
    pub fn blunder(self) -> Option<Outcome> {
        Some(self.0.score(0, true).outcome).filter(|outcome| *outcome < Outcome::Failure)
    }
}
