//! Why a command changed nothing.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use thaum_chronicle::Receipt;
use thaum_core::{BadInput, Halt, Refusal, dice::Call};

use crate::grammar::hint_with_command;

/// A command that did not go through. Nothing was changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub fault: Fault,
    /// The line of a file that is at fault.
    pub place: Option<Box<Place>>,
    /// The keys and list positions, outermost first, that lead to the value at fault.
    pub path: Vec<String>,
    /// What a terminal adds to the fault's message, which is in the game's words: a flag, or a command.
    pub terminal: Option<Box<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The rules refuse, for all these reasons.
    Refused(Vec<Refusal>),
    BadInput(String),
    /// It is not this viewer's to do.
    Forbidden(String),
    /// The chronicle cannot be read or written.
    Chronicle(String),
    /// Someone has to throw this roll first.
    Needs(Box<Call>),
}

/// A file, and a line in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Place {
    pub file: String,
    /// From 1.
    pub line: Option<usize>,
    /// What the line says.
    pub text: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ", line {line}"))
    }
}

impl Failure {
    pub fn bad_input(message: impl Into<String>) -> Self {
        Fault::BadInput(message.into()).into()
    }

    pub fn in_terminal(self, how: impl Into<Box<str>>) -> Self {
        Self { terminal: Some(how.into()), ..self }
    }

    /// The fault as a terminal words it, without its place.
    pub fn terminal_message(&self) -> String {
        BadInput { message: self.fault.to_string(), path: self.path.clone(), terminal: self.terminal.clone() }
            .to_string()
    }

    /// The same failure at `place`, unless it already knows a nearer one.
    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: self.place.or_else(|| Some(Box::new(place))), ..self }
    }

    /// The exit status of the command line.
    pub fn exit_code(&self) -> u8 {
        match self.fault {
            Fault::Refused(_) => 1,
            Fault::BadInput(_) | Fault::Forbidden(_) => 2,
            Fault::Chronicle(_) => 3,
            Fault::Needs(_) => 4,
        }
    }

    /// The status of an HTTP answer.
    pub fn http_status(&self) -> u16 {
        match self.fault {
            Fault::Refused(_) => 409,
            Fault::BadInput(_) => 400,
            Fault::Forbidden(_) => 403,
            Fault::Chronicle(_) => 503,
            Fault::Needs(_) => 422,
        }
    }

    /// As an HTTP answer.
    pub fn receipt(&self) -> Receipt {
        Receipt { status: self.http_status(), body: self.to_json().to_string() }
    }

    fn placed(&self, message: &str) -> String {
        self.place.as_ref().map_or_else(|| message.to_owned(), |place| format!("{place}: {message}"))
    }

    pub fn to_json(&self) -> Value {
        let mut json = match &self.fault {
            Fault::Refused(refusals) => {
                let mut refusals = refusals.clone();
                for refusal in &mut refusals {
                    refusal.message = self.placed(&refusal.message);
                    refusal.hint = hint_with_command(refusal);
                }
                json!({ "ok": false, "refusals": refusals })
            }
            Fault::Needs(call) => json!({ "ok": false, "needs": call }),
            _ => json!({ "ok": false, "error": { "message": self.to_string() } }),
        };
        if let Some(place) = &self.place {
            json["place"] = json!(place);
        }
        json
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(refusals) => {
                let reasons = refusals
                    .iter()
                    .map(|refusal| format!("{} {} [{}]", refusal.message, hint_with_command(refusal), refusal.rule));
                f.write_str(&reasons.collect::<Vec<_>>().join("\n"))
            }
            Self::BadInput(message) | Self::Forbidden(message) | Self::Chronicle(message) => f.write_str(message),
            Self::Needs(call) => {
                write!(
                    f,
                    "Nothing has changed yet. Roll {0}: {1}. Then give it with --dice {0}=FACES.",
                    call.name,
                    call.summary()
                )
            }
        }
    }
}

/// As a terminal has it. A page shows the fault alone.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.placed(&self.terminal_message()))
    }
}

impl std::error::Error for Failure {}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None, path: Vec::new(), terminal: None }
    }
}

impl From<BadInput> for Failure {
    fn from(BadInput { message, path, terminal }: BadInput) -> Self {
        Self { fault: Fault::BadInput(message), place: None, path, terminal }
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Refused(refusals) => Fault::Refused(refusals).into(),
            Halt::BadInput(error) => error.into(),
            Halt::Needs(call) => Fault::Needs(call).into(),
        }
    }
}

impl From<thaum_chronicle::Error> for Failure {
    fn from(error: thaum_chronicle::Error) -> Self {
        match error {
            thaum_chronicle::Error::Exists(_) | thaum_chronicle::Error::BadExport(_) => {
                Self::bad_input(error.to_string())
            }
            _ => Fault::Chronicle(error.to_string()).into(),
        }
    }
}
