//! Why a command changed nothing.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use thaum_rules::{BadInput, Halt, Refusal, Word, dice::Call};

/// A command that did not go through. Nothing was changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub fault: Fault,
    /// The line of a file that is at fault.
    pub place: Option<Box<Place>>,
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

    fn placed(&self, message: &str) -> String {
        self.place.as_ref().map_or_else(|| message.to_owned(), |place| format!("{place}: {message}"))
    }

    pub fn to_json(&self) -> Value {
        let mut json = match &self.fault {
            Fault::Refused(refusals) => {
                let mut refusals = refusals.clone();
                refusals.iter_mut().for_each(|refusal| refusal.message = self.placed(&refusal.message));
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
                    .map(|refusal| format!("{} {} [{}]", refusal.message, refusal.hint, refusal.rule.id()));
                f.write_str(&reasons.collect::<Vec<_>>().join("\n"))
            }
            Self::BadInput(message) | Self::Forbidden(message) | Self::Chronicle(message) => f.write_str(message),
            Self::Needs(call) => {
                write!(
                    f,
                    "Nothing has changed yet. Roll {0}: {1}. Then give it with --dice {0}=FACES.",
                    call.name.id(),
                    call.summary()
                )
            }
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.placed(&self.fault.to_string()))
    }
}

impl std::error::Error for Failure {}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None }
    }
}

impl From<BadInput> for Failure {
    fn from(error: BadInput) -> Self {
        Self::bad_input(error.to_string())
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
