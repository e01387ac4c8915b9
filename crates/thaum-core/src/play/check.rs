//! Checking an action before any die is thrown.

use std::fmt;

use super::{Canon, Halt, NextStep, Refusal};
use crate::{Clock, Library, Rule, Rulebook};

/// Gathers every reason to refuse an action, less those that are waived.
pub struct Check<'a> {
    pub rules: &'a Rulebook,
    pub library: &'a Library,
    pub in_turns: bool,
    /// Whether a player asks. What her action states of another sheet's numbers is then only a guess.
    pub is_a_players: bool,
    waive: &'a [Rule],
    wordless: bool,
    refusals: Vec<Refusal>,
    waived: Vec<Rule>,
    assumes: Vec<String>,
}

impl<'a> Check<'a> {
    /// A check under which the GM sets the rules in `waive` aside.
    pub fn new(canon: &'a Canon, waive: &'a [Rule]) -> Self {
        Self {
            rules: &canon.rules,
            library: &canon.library,
            in_turns: false,
            is_a_players: false,
            waive,
            wordless: false,
            refusals: Vec::new(),
            waived: Vec::new(),
            assumes: Vec::new(),
        }
    }

    /// The same check, of something that is done at this time.
    pub fn at(self, clock: Clock) -> Self {
        Self { in_turns: clock.turn.is_some(), ..self }
    }

    /// The same check, of what a player asks for.
    pub fn for_a_player(self) -> Self {
        Self { is_a_players: true, ..self }
    }

    /// Says in a sentence what is taken for a number of a [stand-in](crate::sheet::Linked::stand_in).
    pub fn assume(&mut self, sentence: String) {
        if !self.assumes.contains(&sentence) {
            self.assumes.push(sentence);
        }
    }

    /// Hands over what has been assumed so far.
    pub fn take_assumptions(&mut self) -> Vec<String> {
        std::mem::take(&mut self.assumes)
    }

    /// Leaves refusals without their text or next step, for searches and simulations that nobody reads.
    pub fn wordless(self) -> Self {
        Self { wordless: true, ..self }
    }

    /// Whether `checks` finds nothing to refuse.
    pub fn allows(canon: &'a Canon, checks: impl FnOnce(&mut Self)) -> bool {
        let mut check = Self::new(canon, &[]).wordless();
        checks(&mut check);
        check.refusals.is_empty()
    }

    /// A check of its own, whose refusals count for nothing.
    pub fn aside(&self) -> Self {
        Self { wordless: true, refusals: Vec::new(), waived: Vec::new(), assumes: Vec::new(), ..*self }
    }

    /// What [`refuse!`](crate::refuse) calls.
    pub fn refuse(
        &mut self,
        rule: Rule,
        message: fmt::Arguments,
        hint: fmt::Arguments,
        next_step: &dyn Fn() -> Option<NextStep>,
    ) {
        let is_waived = self.waive.contains(&rule) || self.rules.waive.contains(&rule);
        if !is_waived {
            let refusal = self.worded(rule, message, hint, next_step);
            self.refusals.push(Refusal { waivable: true, ..refusal });
        } else if !self.waived.contains(&rule) {
            self.waived.push(rule);
        }
    }

    /// What [`impossible!`](crate::impossible) calls.
    pub fn refuse_for_good(
        &mut self,
        rule: Rule,
        message: fmt::Arguments,
        hint: fmt::Arguments,
        next_step: &dyn Fn() -> Option<NextStep>,
    ) -> Halt {
        let refusal = self.worded(rule, message, hint, next_step);
        self.refusals.push(refusal);
        self.halt()
    }

    fn worded(
        &self,
        rule: Rule,
        message: fmt::Arguments,
        hint: fmt::Arguments,
        next_step: &dyn Fn() -> Option<NextStep>,
    ) -> Refusal {
        if self.wordless {
            return Refusal::firm(rule, String::new(), String::new());
        }
        Refusal { next_step: next_step(), ..Refusal::firm(rule, message.to_string(), hint.to_string()) }
    }

    /// How many refusals stand so far.
    pub fn refusals(&self) -> usize {
        self.refusals.len()
    }

    /// Stops at the refusals so far, when checking cannot go on.
    pub fn halt(&mut self) -> Halt {
        Halt::Refused(std::mem::take(&mut self.refusals))
    }

    /// The rules that were set aside, or every refusal that stands.
    pub fn verdict(self) -> Result<Vec<Rule>, Halt> {
        if self.refusals.is_empty() { Ok(self.waived) } else { Err(Halt::Refused(self.refusals)) }
    }
}

/// Refuses under a rule, with a message, a hint in the game's words, and perhaps a [`NextStep`] or a
/// [`Draft`](crate::Draft). Checking goes on, and the GM may waive it.
#[macro_export]
macro_rules! refuse {
    ($check:expr, $rule:expr, $message:literal, $hint:literal $(,)?) => {
        $check.refuse($rule, format_args!($message), format_args!($hint), &|| None)
    };
    ($check:expr, $rule:expr, $message:literal, $hint:literal, $next:expr $(,)?) => {
        $check.refuse($rule, format_args!($message), format_args!($hint), &|| Some($next.into()))
    };
}

/// As [`refuse!`](crate::refuse), but for good because there is nothing to act on. It returns from the function.
#[macro_export]
macro_rules! impossible {
    ($check:expr, $rule:expr, $message:literal, $hint:literal $(,)?) => {
        return Err($check.refuse_for_good($rule, format_args!($message), format_args!($hint), &|| None))
    };
    ($check:expr, $rule:expr, $message:literal, $hint:literal, $next:expr $(,)?) => {
        return Err($check.refuse_for_good($rule, format_args!($message), format_args!($hint), &|| Some($next.into())))
    };
}
