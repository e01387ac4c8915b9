//! The fields of a query or of a posted form.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
};
use maud::{Markup, html};
use thaum_core::{Name, Rule, SheetId};
use thaum_table::{Failure, SYSTEMS, Snapshot, reply::SheetView};

use crate::server::{LARGEST_BODY, PageRejection, Rejection};

/// The field that tells one showing of a form from another.
const KEY: &str = "key";

/// The most fields in one form.
const MOST_FIELDS: usize = 3_000;

/// Names and values, in order. A name may come several times.
#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = PageRejection;

    async fn from_request(request: Request, state: &S) -> Result<Self, PageRejection> {
        let encoded = match request.method().is_safe() {
            true => Bytes::from(request.uri().query().unwrap_or_default().to_owned()),
            false => Bytes::from_request(request, state)
                .await
                .map_err(|why| Rejection::body(why.status(), &why.body_text(), LARGEST_BODY))?,
        };
        let fields = form_urlencoded::parse(&encoded)
            .map(|(name, value)| (name.into_owned(), value.trim().replace("\r\n", "\n")));
        let fields: Vec<_> = fields.take(MOST_FIELDS + 1).collect();
        if fields.len() > MOST_FIELDS {
            return Err(Failure::bad_input(format!("A form has at most {MOST_FIELDS} fields. Send fewer.")).into());
        }
        Ok(Self(fields))
    }
}

impl Fields {
    /// The id of a sheet.
    pub const SHEET: &str = "sheet";
    /// The name of an entry of the library. In an address that people type, it also stands in for a sheet's id.
    pub const NAME: &str = "name";
    /// A rule whose refusal the GM sets aside.
    pub const WAIVE: &str = "waive";

    /// The fields that are not empty.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.0.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The values of `name` that are not empty.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.filled().filter(move |(key, _)| *key == name).map(|(_, value)| value)
    }

    /// The last value of `name` that is not empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.filled().rfind(|(key, _)| *key == name).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn name(&self) -> Result<Option<Name>, Failure> {
        Ok(self.get(Self::NAME).map(str::parse).transpose()?)
    }

    /// The sheet that they are about, if they say.
    pub fn sheet(&self, snapshot: &mut Snapshot) -> Result<Option<SheetView>, Failure> {
        match self.get(Self::SHEET) {
            Some(id) => snapshot.sheet_by_id(id.parse()?).map(Some),
            None => self.name()?.map(|name| snapshot.sheet(&name)).transpose(),
        }
    }

    pub fn set_sheet(&mut self, sheet: SheetId) {
        self.remove(Self::NAME);
        self.remove(Self::SHEET);
        self.push(Self::SHEET, sheet);
    }

    pub fn waived(&self) -> Result<Vec<Rule>, Failure> {
        Ok(self.all(Self::WAIVE).map(|id| SYSTEMS.rule(id)).collect::<Result<_, _>>()?)
    }

    pub fn push(&mut self, name: impl Into<String>, value: impl ToString) {
        self.0.push((name.into(), value.to_string()));
    }

    /// Takes the last value of `name` out.
    pub fn pop(&mut self, name: &str) -> Option<String> {
        let place = self.0.iter().rposition(|(key, _)| key == name)?;
        let (_, value) = self.0.remove(place);
        Some(value)
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(key, _)| key != name);
    }

    pub fn remove_value(&mut self, name: &str, value: &str) {
        self.0.retain(|(key, held)| key != name || held != value);
    }

    /// What makes a second sending of the form the same request: its own key, and all that it holds.
    pub fn key(&self) -> String {
        let content = BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.0);
        self.get(KEY).map_or_else(thaum_table::secret, |key| format!("form {key:.64} {content}"))
    }

    fn worth_passing_on(&self) -> impl Iterator<Item = (&str, &str)> {
        self.filled().filter(|(name, _)| *name != KEY)
    }

    /// The link to `page` with these fields.
    pub fn link(&self, page: &str) -> String {
        link(page, self.worth_passing_on())
    }

    pub fn hidden(&self) -> Markup {
        html! { @for (name, value) in self.worth_passing_on() { input type="hidden" name=(name) value=(value); } }
    }

    /// The same fields, to be posted again as a new request.
    pub fn again(&self) -> Markup {
        html! { (self.hidden()) (once()) }
    }
}

/// A link to one of the seat's pages.
pub fn link<'a>(page: &str, query: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    format!("{page}?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish())
}

/// A link to a page about one sheet.
pub fn sheet_link(page: &str, sheet: SheetId) -> String {
    link(page, [(Fields::SHEET, sheet.to_string().as_str())])
}

/// A key of its own for one showing of a form, so that sending it twice takes effect once.
pub fn once() -> Markup {
    html! { input type="hidden" name=(KEY) value=(thaum_table::secret()[..32]); }
}
