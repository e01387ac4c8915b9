//! A file that a command names, and reading a document from it.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    convert::Infallible,
    io::Read,
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use serde_json::{Value, value::RawValue};
use thaum_core::BadInput;
use toml::de::{DeTable, DeValue};
use toml_parser::{Source, lexer::TokenKind};

use super::backups::DATABASE;
use crate::{Failure, Fault, Place};

/// The most bytes in a file that is read whole.
pub const LARGEST: u64 = 8 << 20;
/// The most keys, values, marks and line ends in a TOML or JSON file. Each can take hundreds of bytes once it is read.
const MOST_TOKENS: usize = 400_000;

/// A file's name, and its bytes once they have been read. A command that comes over the network has only names, and
/// so can reach no file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    path: PathBuf,
    bytes: Option<Arc<Vec<u8>>>,
    on_disk: bool,
}

impl FromStr for File {
    type Err = Infallible;

    fn from_str(path: &str) -> Result<Self, Infallible> {
        Ok(Self { path: path.into(), bytes: None, on_disk: false })
    }
}

impl File {
    /// A file that was uploaded, or is built in. The name serves only in messages.
    pub fn holding(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: name.into(), bytes: Some(Arc::new(bytes.into())), on_disk: false }
    }

    pub(crate) fn read(&mut self, folder: &Path) -> Result<(), Failure> {
        Self::read_up_to(&folder.join(&self.path), LARGEST).map(|file| *self = file)
    }

    pub(crate) fn read_up_to(path: &Path, largest: u64) -> Result<Self, Failure> {
        let unreadable =
            |error| Failure::bad_input(format!("{} cannot be read: {error}. Check its path.", path.display()));
        let (file, mut bytes) = (std::fs::File::open(path).map_err(unreadable)?, Vec::new());
        let size = file.metadata().map_err(unreadable)?.len();
        // A pipe has no size until it has been read.
        if size > largest || file.take(largest + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > largest {
            return Err(too_large(path, largest));
        }
        Ok(Self { path: path.into(), bytes: Some(Arc::new(bytes)), on_disk: true })
    }

    /// The folder that it was read from, if it came from the disk.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.path.parent().filter(|_| self.on_disk)
    }

    /// The last part of its path, which is all that the log keeps.
    pub(crate) fn name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }

    pub(crate) fn bytes(&self) -> Result<&[u8], Failure> {
        let unread = || {
            Fault::BadInput(
                "A command that names a file cannot be sent here. Run it in the terminal, or upload the file.".into(),
            )
        };
        let bytes = self.bytes.as_deref().ok_or_else(unread)?;
        if !self.on_disk && bytes.len() as u64 > LARGEST { Err(too_large(&self.path, LARGEST)) } else { Ok(bytes) }
    }

    /// Its text, in whichever encoding it was saved. Every line ends with a line feed.
    pub(crate) fn text(&self) -> Result<Cow<'_, str>, Failure> {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(self.bytes()?, true);
        self.text_in(detector.guess(None, Utf8Detection::Allow))
    }

    /// The same, for a file whose encoding is known.
    pub(crate) fn text_in(&self, encoding: &'static Encoding) -> Result<Cow<'_, str>, Failure> {
        if self.bytes()?.starts_with(DATABASE) {
            let message =
                "This is a database, as a chronicle or its backup is, and needs no loading. Open it under Keep safe.";
            return Err(Failure::bad_input(message).in_terminal("Open it with --chronicle.").at(self.place(None)));
        }
        let (text, _, malformed) = encoding.decode(self.bytes()?);
        let text = with_line_feeds(text);
        if malformed {
            let line = text.find('\u{fffd}').map(|offset| line_at(&text, offset));
            return Err(Failure::bad_input("This is not UTF-8 text. Save the file as UTF-8, and try again.")
                .at(self.place(line)));
        }
        Ok(text)
    }

    pub(crate) fn place(&self, line: Option<usize>) -> Place {
        let (text, ..) = encoding_rs::UTF_8.decode(self.bytes.as_deref().map_or(&[], Vec::as_slice));
        let text = with_line_feeds(text);
        let quoted = line.and_then(|line| text.lines().nth(line.saturating_sub(1))).unwrap_or_default();
        Place { file: self.path.display().to_string(), line, text: quoted.trim().chars().take(200).collect() }
    }

    /// The file as TOML, or as JSON if it starts as only JSON can.
    pub(crate) fn document(&self) -> Result<Value, Failure> {
        let text = self.text()?;
        // JSON's strings and marks are near enough to TOML's for counting.
        if Source::new(&text).lex().filter(|token| token.kind() != TokenKind::Whitespace).nth(MOST_TOKENS).is_some() {
            let message = format!("This is past the limit of {MOST_TOKENS} keys, values, marks and lines. Split it.");
            return Err(Failure::bad_input(message).at(self.place(None)));
        }
        let malformed = |format: &str, why: &str, line| {
            Failure::bad_input(format!("This file cannot be read: {}. Mend it, and try again.", why.trim_end()))
                .in_terminal(format!("It is not valid {format}."))
                .at(self.place(line))
        };
        if is_json(&text) {
            return serde_json::from_str(&text)
                .map_err(|error| malformed("JSON", &error.to_string(), Some(error.line())));
        }
        let table = text.parse::<toml::Table>();
        let table = table
            .map_err(|error| malformed("TOML", error.message(), error.span().map(|span| line_at(&text, span.start))))?;
        Ok(from_toml(table.into()))
    }

    /// `error`, pointing at the line of this file that its path leads to.
    pub(crate) fn blame(&self, error: BadInput) -> Failure {
        let text = self.text().unwrap_or_default();
        let offset = if is_json(&text) { json_offset(&text, &error.path) } else { toml_offset(&text, &error.path) };
        Failure::from(error).at(self.place(offset.map(|offset| line_at(&text, offset))))
    }
}

/// A TOML file may start with a bracket too, but only before the name of a table.
pub(crate) fn is_json(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('[')
        .map_or(text.trim_start().starts_with('{'), |rest| rest.trim_start().starts_with(['{', ']']))
}

fn too_large(path: &Path, largest: u64) -> Failure {
    Failure::bad_input(format!("{} is over the limit of {} MB. Split it.", path.display(), largest >> 20))
}

fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// JSON has no dates, and no numbers that are not finite, so those become text.
pub(crate) fn from_toml(value: toml::Value) -> Value {
    match value {
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(number) => number.into(),
        toml::Value::Float(number) if number.is_finite() => number.into(),
        toml::Value::Boolean(truth) => truth.into(),
        toml::Value::Array(items) => items.into_iter().map(from_toml).collect(),
        toml::Value::Table(table) => table.into_iter().map(|(key, value)| (key, from_toml(value))).collect(),
        other => other.to_string().into(),
    }
}

fn same_key(a: &str, b: &str) -> bool {
    thaum_core::slug(a) == thaum_core::slug(b)
}

/// Where the deepest value on `path` starts.
fn toml_offset(text: &str, path: &[String]) -> Option<usize> {
    let root = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
    let steps = path.iter().scan(&root, |node, step| {
        let child = match node {
            DeValue::Table(table) => table.iter().find(|(key, _)| same_key(key.get_ref(), step))?.1,
            _ => node.get(step.parse::<usize>().ok()?)?,
        };
        *node = child.get_ref();
        Some(child.span().start)
    });
    steps.last()
}

fn json_offset(text: &str, path: &[String]) -> Option<usize> {
    let steps = path.iter().scan(text, |node, step| {
        let child = match serde_json::from_str::<BTreeMap<String, &RawValue>>(node) {
            Ok(table) => table.into_iter().find(|(key, _)| same_key(key, step))?.1,
            Err(_) => *serde_json::from_str::<Vec<&RawValue>>(node).ok()?.get(step.parse::<usize>().ok()?)?,
        };
        *node = child.get();
        Some(node.as_ptr().addr() - text.as_ptr().addr())
    });
    steps.last()
}
