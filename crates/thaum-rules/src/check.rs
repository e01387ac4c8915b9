//! Checking an action before any die is thrown, and the ways in which an action can stop.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{BadInput, Canon, Library, Rule, Rulebook, dice::Call};

/// One reason why the rules do not allow an action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Refusal {
    pub rule: Rule,
    pub message: String,
    /// What to do about it.
    pub hint: String,
    /// Whether the GM may set it aside. She cannot when there is nothing to act on.
    pub waivable: bool,
}

impl Refusal {
    /// A refusal that no waiver sets aside.
    pub fn firm(rule: Rule, message: String, hint: String) -> Self {
        Self { rule, message, hint, waivable: false }
    }
}

/// Why an action did not happen.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Refused(Vec<Refusal>),
    BadInput(BadInput),
    /// Someone at the table has to throw this roll first.
    Needs(Box<Call>),
}

impl From<BadInput> for Halt {
    fn from(error: BadInput) -> Self {
        Self::BadInput(error)
    }
}

/// Gathers every reason to refuse an action, less those that are waived.
pub struct Check<'a> {
    pub rules: &'a Rulebook,
    pub library: &'a Library,
    pub(crate) in_turns: bool,
    waive: &'a [Rule],
    wordless: bool,
    refusals: Vec<Refusal>,
    waived: Vec<Rule>,
}

impl<'a> Check<'a> {
    /// A check under which the GM sets the rules in `waive` aside.
    pub fn new(canon: &'a Canon, waive: &'a [Rule]) -> Self {
        let (rules, library) = (&*canon.rules, &*canon.library);
        Self { rules, library, in_turns: false, waive, wordless: false, refusals: Vec::new(), waived: Vec::new() }
    }

    /// Leaves refusals without their text, for searches and simulations that nobody reads.
    pub fn wordless(self) -> Self {
        Self { wordless: true, ..self }
    }

    /// Whether `checks` finds nothing to refuse.
    pub(crate) fn allows(canon: &'a Canon, checks: impl FnOnce(&mut Self)) -> bool {
        let mut check = Self::new(canon, &[]).wordless();
        checks(&mut check);
        check.refusals.is_empty()
    }

    /// A check of its own, whose refusals count for nothing.
    pub(crate) fn aside(&self) -> Self {
        Self { wordless: true, refusals: Vec::new(), waived: Vec::new(), ..*self }
    }

    pub(crate) fn refuse(&mut self, rule: Rule, waivable: bool, message: fmt::Arguments, hint: fmt::Arguments) {
        if waivable && (self.waive.contains(&rule) || self.rules.waive.contains(&rule)) {
            if !self.waived.contains(&rule) {
                self.waived.push(rule);
            }
            return;
        }
        let text = |words: fmt::Arguments| if self.wordless { String::new() } else { words.to_string() };
        self.refusals.push(Refusal { rule, message: text(message), hint: text(hint), waivable });
    }

    /// How many refusals stand so far.
    pub(crate) fn refusals(&self) -> usize {
        self.refusals.len()
    }

    /// Stops at the refusals so far, when checking cannot go on.
    pub(crate) fn halt(&mut self) -> Halt {
        Halt::Refused(std::mem::take(&mut self.refusals))
    }

    /// The rules that were set aside, or every refusal that stands.
    pub fn verdict(self) -> Result<Vec<Rule>, Halt> {
        if self.refusals.is_empty() { Ok(self.waived) } else { Err(Halt::Refused(self.refusals)) }
    }
}

/// Refuses under a rule, with a message and a hint. Checking goes on, and the GM may waive it.
macro_rules! refuse {
    ($check:expr, $rule:ident, $message:literal, $hint:literal) => {
        $check.refuse($crate::Rule::$rule, true, format_args!($message), format_args!($hint))
    };
}

/// Refuses for good because there is nothing to act on, and returns from the function.
macro_rules! impossible {
    ($check:expr, $rule:ident, $message:literal, $hint:literal) => {{
        $check.refuse($crate::Rule::$rule, false, format_args!($message), format_args!($hint));
        return Err($check.halt());
    }};
}
