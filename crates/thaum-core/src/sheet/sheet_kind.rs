//! One kind of sheet, as a value.

use std::fmt;

use schemars::{Schema, SchemaGenerator};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Body, Kind};
use crate::{ActionType, BadInput, input, sentence};

/// One kind of sheet, as a value.
#[derive(Clone, Copy)]
pub struct SheetKind(&'static KindTable);

struct KindTable {
    id: &'static str,
    title: &'static str,
    template: &'static str,
    is_played: bool,
    is_public: bool,
    followed: &'static [&'static str],
    in_play: &'static [&'static str],
    earned: &'static [&'static [&'static str]],
    untold: &'static [&'static str],
    labels: &'static [(&'static str, &'static str)],
    shortcuts: fn() -> [&'static [ActionType]; 2],
    growth: fn() -> &'static [ActionType],
    read: fn(&Value) -> Result<Body, BadInput>,
    parse: fn(&str) -> Result<Body, BadInput>,
    table_of: fn(&str) -> Option<&'static str>,
    inline_schema: fn() -> Value,
    schemas: fn(&mut SchemaGenerator) -> [Schema; 2],
}

impl SheetKind {
    pub const fn of<T: Kind>() -> Self {
        Self(
            &const {
                KindTable {
                    id: T::ID,
                    title: T::TITLE,
                    template: T::TEMPLATE,
                    is_played: T::IS_PLAYED,
                    is_public: T::IS_PUBLIC,
                    followed: T::FOLLOWED,
                    in_play: T::IN_PLAY,
                    earned: T::EARNED,
                    untold: T::UNTOLD,
                    labels: T::LABELS,
                    shortcuts: || [T::SHORTCUTS, T::GM_SHORTCUTS],
                    growth: || T::GROWTH,
                    read: |fields| input::read::<T>(fields).map(Body::new),
                    parse: |json| super::parse::<T>(json).map(Body::new),
                    table_of: T::table_of,
                    inline_schema: crate::schema::inline::<T>,
                    schemas: |types| [types.subschema_for::<T>(), types.subschema_for::<T::Derived>()],
                }
            },
        )
    }

    pub fn id(self) -> &'static str {
        self.0.id
    }

    pub fn title(self) -> &'static str {
        self.0.title
    }

    pub fn template(self) -> &'static str {
        self.0.template
    }

    pub fn is_played(self) -> bool {
        self.0.is_played
    }

    pub fn is_public(self) -> bool {
        self.0.is_public
    }

    pub fn followed(self) -> &'static [&'static str] {
        self.0.followed
    }

    pub fn in_play(self) -> &'static [&'static str] {
        self.0.in_play
    }

    pub fn earned(self) -> &'static [&'static [&'static str]] {
        self.0.earned
    }

    pub fn shortcuts(self) -> &'static [ActionType] {
        let [players, _] = (self.0.shortcuts)();
        players
    }

    pub fn gm_shortcuts(self) -> &'static [ActionType] {
        let [_, gms] = (self.0.shortcuts)();
        gms
    }

    pub fn growth(self) -> &'static [ActionType] {
        (self.0.growth)()
    }

    /// What people call the number at `path` in such a sheet's JSON, or `None` if it is of no interest at the table.
    pub fn label(self, path: &[&str]) -> Option<String> {
        let (first, last) = (path.first()?, path.last()?);
        if *first == "derived" || self.0.untold.contains(first) {
            return None;
        }
        let dotted = path.join(".");
        let own = self.0.labels.iter().find(|(path, _)| *path == dotted);
        Some(own.map_or_else(|| sentence(last), |(_, label)| (*label).to_owned()))
    }

    /// The schemas of its own fields, and of what derives from them.
    pub fn schemas(self, types: &mut SchemaGenerator) -> [Schema; 2] {
        (self.0.schemas)(types)
    }

    pub(crate) fn inline_schema(self) -> Value {
        (self.0.inline_schema)()
    }

    pub(super) fn read(self, fields: &Value) -> Result<Body, BadInput> {
        (self.0.read)(fields)
    }

    pub(super) fn parse(self, json: &str) -> Result<Body, BadInput> {
        (self.0.parse)(json)
    }

    pub(super) fn table_of(self, key: &str) -> Option<&'static str> {
        (self.0.table_of)(key)
    }
}

impl PartialEq for SheetKind {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for SheetKind {}

impl fmt::Debug for SheetKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Serialize for SheetKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
