//! One column of a spreadsheet: its headings, and how its cells are read and written.

use serde_json::Value;

use super::cells;

/// A column. Unless told otherwise, it holds the text of one field of the entry.
#[derive(Clone, Copy)]
pub struct Column {
    key: &'static str,
    headings: &'static [&'static str],
    role: Role,
    blanks: Blanks,
    reader: Reader,
    writer: Writer,
    is_guessed: bool,
    remark: fn(&str) -> Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Name,
    Mark,
    Prose,
}

/// What a cell such as "none" or "n/a" means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Blanks {
    Nothing,
    Text,
}

#[derive(Clone, Copy)]
enum Reader {
    Field(fn(&str) -> Value),
    Entry(fn(&mut Value, &str)),
}

#[derive(Clone, Copy)]
enum Writer {
    Field,
    Entry(fn(&Value) -> String),
    Never,
}

impl Column {
    pub const DESCRIPTION: Self = Self {
        role: Role::Prose,
        blanks: Blanks::Text,
        ..Self::new("description", &["Description", "Effect", "Summary", "Text"])
    };
    pub const SOURCE: Self = Self { role: Role::Prose, ..Self::new("source", &["Source", "Book", "Page"]) };

    /// The column for the field `key`, under any of these headings. We write the first.
    pub const fn new(key: &'static str, headings: &'static [&'static str]) -> Self {
        Self {
            key,
            headings,
            role: Role::Plain,
            blanks: Blanks::Nothing,
            reader: Reader::Field(|text| text.into()),
            writer: Writer::Field,
            is_guessed: true,
            remark: |_| None,
        }
    }

    /// The column of the entry's name, which every header has.
    pub const fn name(headings: &'static [&'static str]) -> Self {
        Self { role: Role::Name, blanks: Blanks::Text, ..Self::new("name", headings) }.read_as(cells::name)
    }

    /// Makes it one of the columns by which its layout is known. A header has at least one.
    pub const fn mark(self) -> Self {
        Self { role: Role::Mark, ..self }
    }

    /// The same column, under these headings instead.
    pub const fn headed(self, headings: &'static [&'static str]) -> Self {
        Self { headings, ..self }
    }

    /// Lets several headings stand for it.
    pub const fn prose(self) -> Self {
        Self { role: Role::Prose, ..self }
    }

    /// A heading that is only like its own is some other column of the table's, and no slip.
    pub const fn never_guessed(self) -> Self {
        Self { is_guessed: false, ..self }
    }

    /// Its field is what `read` makes of a cell. Null leaves the field out.
    pub const fn read_as(self, read: fn(&str) -> Value) -> Self {
        Self { reader: Reader::Field(read), ..self }
    }

    /// `read` puts a cell wherever it belongs in the entry.
    pub const fn read_into(self, read: fn(&mut Value, &str)) -> Self {
        Self { reader: Reader::Entry(read), ..self }
    }

    /// `remark` says of a cell that it was not read as its writer may have meant.
    pub const fn remarked_by(self, remark: fn(&str) -> Option<String>) -> Self {
        Self { remark, ..self }
    }

    /// Its cell is what `write` makes of the entry.
    pub const fn written_as(self, write: fn(&Value) -> String) -> Self {
        Self { writer: Writer::Entry(write), ..self }
    }

    /// Leaves it out of what we write, since another column says the same.
    pub const fn never_written(self) -> Self {
        Self { writer: Writer::Never, ..self }
    }

    pub fn headings(&self) -> &'static [&'static str] {
        self.headings
    }

    /// The heading that we write.
    pub fn heading(&self) -> &'static str {
        self.headings.first().unwrap_or(&self.key)
    }

    pub fn is_name(&self) -> bool {
        self.role == Role::Name
    }

    pub fn is_mark(&self) -> bool {
        self.role == Role::Mark
    }

    /// Whether it is free text, which several headings may add to, as "Book" and "Page" do.
    pub fn is_prose(&self) -> bool {
        self.role == Role::Prose
    }

    /// Whether a heading that is nearly its own counts as a slip.
    pub fn is_guessed(&self) -> bool {
        self.is_guessed
    }

    pub fn is_written(&self) -> bool {
        !matches!(self.writer, Writer::Never)
    }

    /// Puts a cell into `entry`, which is a table.
    pub fn read(&self, entry: &mut Value, text: &str) {
        if text.is_empty() || (self.blanks == Blanks::Nothing && cells::is_blank(text)) {
            return;
        }
        let value = match (self.reader, entry[self.key].as_str()) {
            (Reader::Entry(read), _) => return read(entry, text),
            (Reader::Field(_), Some(earlier)) if self.is_prose() => format!("{earlier} {text}").into(),
            (Reader::Field(read), _) => read(text),
        };
        if !value.is_null() {
            entry[self.key] = value;
        }
    }

    /// What there is to say of how a cell was read.
    pub fn remark(&self, text: &str) -> Option<String> {
        (self.remark)(text)
    }

    /// Its cell in the row of `entry`.
    pub fn write(&self, entry: &Value) -> String {
        match self.writer {
            Writer::Field => cells::written(&entry[self.key]),
            Writer::Entry(write) => write(entry),
            Writer::Never => String::new(),
        }
    }
}

/// Columns of one layout are the same if they have the same key.
impl PartialEq for Column {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}
