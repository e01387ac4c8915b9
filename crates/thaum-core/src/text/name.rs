//! Names of characters, spells and the like, which match loosely and are shown as they were written.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::Arc,
};

use unicode_normalization::UnicodeNormalization;

use crate::{BadInput, as_text, input::limits};

/// The form in which names are compared: lower case, with one hyphen for each run of spaces, hyphens and underscores.
pub fn slug(text: &str) -> String {
    let lower = composed(text.to_lowercase());
    let mut key = String::with_capacity(lower.len());
    for word in lower.split(|c: char| c.is_whitespace() || c == '-' || c == '_').filter(|word| !word.is_empty()) {
        if !key.is_empty() {
            key.push('-');
        }
        key.extend(word.chars().map(|c| if matches!(c, '’' | '‘') { '\'' } else { c }));
    }
    key
}

/// With each accent joined to its letter. That is slow, and most names have none.
fn composed(text: String) -> String {
    if text.is_ascii() { text } else { text.nfc().collect() }
}

/// A key as a label: `arcane_beats` becomes "Arcane beats".
pub fn sentence(key: &str) -> String {
    let mut letters = key.chars().map(|c| if matches!(c, '_' | '-') { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whether `c` can steer a terminal, or turn the text after it around.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A line of text that names something. Two names are equal, and are ordered, by their [`slug`].
#[derive(Clone)]
pub struct Name(Arc<Spelling>);

struct Spelling {
    text: Box<str>,
    key: Box<str>,
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    /// The lower-case, hyphenated form.
    pub fn key(&self) -> &str {
        &self.0.key
    }

    /// A name that the rules make up, which needs no checking.
    pub fn ours(text: &str) -> Self {
        Self(Arc::new(Spelling { text: text.into(), key: slug(text).into() }))
    }
}

impl FromStr for Name {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = text.trim();
        if text.chars().nth(limits::NAME).is_some() {
            return Err(BadInput::new(format!("A name has at most {} characters. Shorten it.", limits::NAME)));
        }
        if text.chars().any(is_control) {
            let shown = text.escape_debug();
            return Err(BadInput::new(format!("The name \"{shown}\" holds a control character. Take it out.")));
        }
        let name = Self::ours(&composed(text.into()));
        if name.key().is_empty() {
            return Err(BadInput::new("A name cannot be empty. Give it at least one letter."));
        }
        Ok(name)
    }
}

as_text!(Name, "A name. It matches whatever its case, with space, hyphen and underscore alike.");

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Name {}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(other.key())
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}
