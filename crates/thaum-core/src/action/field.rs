//! One field of an action, named so that the compiler checks it.

use std::{borrow::Cow, fmt, marker::PhantomData};

use schemars::JsonSchema;
use serde::Serialize;

use super::{ActionRules, ActionType};

/// Where a field is in an action's JSON: its keys, with dots between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct FieldKey(Cow<'static, str>);

impl FieldKey {
    /// The field that names the actor.
    pub const ACTOR: Self = Self(Cow::Borrowed("name"));
    /// The field in which an action names the suggestion that it takes up.
    pub const SUGGESTION: Self = Self(Cow::Borrowed("suggestion"));

    pub(super) fn under(parent: Option<&Self>, key: &str) -> Self {
        Self(parent.map_or_else(|| key.to_owned(), |parent| format!("{parent}.{key}")).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its own name, without those of the tables that it is in.
    pub fn last(&self) -> &str {
        self.steps().last().unwrap_or_default()
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &str> {
        self.0.split('.')
    }
}

impl fmt::Display for FieldKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A field of an action that holds a `T`. [`field!`](crate::field) makes one.
pub struct Field<T> {
    action: ActionType,
    key: &'static str,
    holds: PhantomData<fn() -> T>,
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

impl<T> Field<T> {
    /// `_reach` is never called. It makes the compiler check that the field is there, and tells its type.
    pub fn new<A: ActionRules>(key: &'static str, _reach: fn(&A) -> &T) -> Self {
        Self { action: ActionType::of::<A>(), key, holds: PhantomData }
    }

    pub fn key(&self) -> FieldKey {
        FieldKey(Cow::Borrowed(self.key))
    }

    pub fn action(&self) -> ActionType {
        self.action
    }
}

/// Names a field of an action, as in `field!(Wait.duration)`.
#[macro_export]
macro_rules! field {
    ($action:ident.$first:ident $(.$inner:ident)*) => {
        $crate::action::Field::new(
            concat!(stringify!($first) $(, ".", stringify!($inner))*),
            |action: &$action| &action.$first$(.$inner)*,
        )
    };
}
