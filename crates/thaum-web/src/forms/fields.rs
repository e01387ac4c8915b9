//! The fields of a query or of a posted form.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
};
use maud::{Markup, html};
use thaum_rules::Name;
use thaum_table::Failure;

use crate::{
    guard::{LARGEST_BODY, Turned},
    guest::TurnedAway,
};

/// The most fields in one form.
const MOST_FIELDS: usize = 3_000;

/// Names and values, in order. A name may come several times.
#[derive(Clone, Debug, Default)]
pub struct Fields(pub Vec<(String, String)>);

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = TurnedAway;

    async fn from_request(request: Request, state: &S) -> Result<Self, TurnedAway> {
        let encoded = match request.method().is_safe() {
            true => Bytes::from(request.uri().query().unwrap_or_default().to_owned()),
            false => Bytes::from_request(request, state)
                .await
                .map_err(|why| Turned::body(why.status(), &why.body_text(), LARGEST_BODY))?,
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
    /// The values of `name` that are not empty.
    pub fn all<'a>(&'a self, name: &'a str) -> impl DoubleEndedIterator<Item = &'a str> {
        self.0.iter().filter(move |(key, value)| key == name && !value.is_empty()).map(|(_, value)| value.as_str())
    }

    /// The last value of `name` that is not empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, value)| key == name && !value.is_empty()).map(|(_, value)| value.as_str())
    }

    pub fn name(&self, field: &str) -> Result<Option<Name>, Failure> {
        Ok(self.get(field).map(str::parse).transpose()?)
    }

    pub fn push(&mut self, name: impl Into<String>, value: impl ToString) {
        self.0.push((name.into(), value.to_string()));
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(key, _)| key != name);
    }

    /// What makes a second sending of the form the same request: its own key, and all that it holds.
    pub fn key(&self) -> String {
        let content = BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.0);
        self.get("key").map_or_else(thaum_table::secret, |key| format!("form {key:.64} {content}"))
    }

    /// Every field that is not empty, to be posted again.
    pub fn hidden(&self) -> Markup {
        html! { @for (name, value) in self.0.iter().filter(|(name, value)| !value.is_empty() && name != "key") { input type="hidden" name=(name) value=(value); } }
    }
}

/// A link to one of the seat's pages.
pub fn link<'a>(page: &str, query: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    format!("{page}?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish())
}

/// A key of its own for one showing of a form, so that sending it twice takes effect once.
pub fn once() -> Markup {
    html! { input type="hidden" name="key" value=(thaum_table::secret()[..32]); }
}
