//! A sheet of any kind.

mod draft;
mod label;

use std::{collections::BTreeMap, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

pub(crate) use draft::Draft;
pub use draft::Intake;
pub use label::label;

use crate::{
    Canon, Check, Name,
    card::{Card, Role, Row, Section},
    chambers::{self, Chambers},
    mage::{self, Hallow, Mage},
    mortal::{self, Mortal},
    npc::Npc,
    time::Timed,
};

/// A character or a place.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Sheet {
    #[serde(flatten)]
    pub body: Body,
    #[serde(flatten)]
    pub margin: Arc<Margin>,
}

/// What any sheet may have, and no rule reads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Margin {
    /// Players see nothing of a hidden sheet.
    pub hidden: bool,
    pub notes: String,
    /// The table's own named numbers.
    pub counters: BTreeMap<Name, i64>,
    /// Anything else, kept as it is: Merits, gear.
    pub extra: Map<String, Value>,
}

/// The body of one kind of sheet.
pub(crate) trait Kind: Sized {
    const KIND: SheetKind;

    fn of(body: &Body) -> Option<&Self>;
    fn of_mut(body: &mut Body) -> Option<&mut Self>;
}

macro_rules! kinds {
    ($($kind:ident = $id:literal,)+) => {
        words! {
            /// The kinds of sheet.
            pub enum SheetKind: "kind of sheet" { $($kind = $id),+ }
        }

        impl SheetKind {
            pub(crate) fn body_schema(self) -> Value {
                match self { $(Self::$kind => crate::schema::inline::<$kind>()),+ }
            }
        }

        /// All of a sheet that the rules read.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
        #[serde(tag = "kind", rename_all = "lowercase")]
        #[expect(clippy::large_enum_variant, reason = "the odds copy a mage thousands of times, and a box would allocate each time")]
        pub enum Body { $($kind($kind)),+ }

        impl Body {
            pub fn name(&self) -> &Name {
                match self { $(Self::$kind(body) => &body.name),+ }
            }

            pub fn kind(&self) -> SheetKind {
                match self { $(Self::$kind(_) => SheetKind::$kind),+ }
            }

            /// Writes the fields without the `kind`, as a plain struct.
            pub fn serialize_fields<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self { $(Self::$kind(body) => body.serialize(serializer)),+ }
            }

            pub(crate) fn timed(&mut self) -> &mut dyn Timed {
                match self { $(Self::$kind(body) => body),+ }
            }

            fn read(kind: SheetKind, fields: &Value) -> Result<Self, crate::BadInput> {
                match kind { $(SheetKind::$kind => crate::input::read(fields).map(Self::$kind)),+ }
            }
        }

        $(impl Kind for $kind {
            const KIND: SheetKind = SheetKind::$kind;

            fn of(body: &Body) -> Option<&Self> {
                if let Body::$kind(body) = body { Some(body) } else { None }
            }

            fn of_mut(body: &mut Body) -> Option<&mut Self> {
                if let Body::$kind(body) = body { Some(body) } else { None }
            }
        })+
    };
}

kinds! {
    Mage = "mage",
    Mortal = "mortal",
    Chambers = "chambers",
    Hallow = "hallow",
    Npc = "npc",
}

impl SheetKind {
    /// Whether a player runs such a sheet.
    pub fn is_played(self) -> bool {
        !matches!(self, Self::Hallow | Self::Npc)
    }

    /// The numbers of such a sheet that are worth following over time.
    pub fn followed(self) -> &'static [&'static str] {
        match self {
            Self::Mage => &["wisdom", "mana"],
            Self::Mortal => &["motes", "willpower"],
            Self::Chambers => &["mana", "minor"],
            Self::Hallow => &["tass"],
            Self::Npc => &[],
        }
    }
}

/// What the rules work out from a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Derived {
    Mage(mage::Derived),
    Mortal(mortal::Derived),
    Chambers(chambers::Derived),
    Nothing {},
}

/// A sheet with all that derives from it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct FullSheet {
    #[serde(flatten)]
    pub sheet: Sheet,
    /// Read only, and ignored when a sheet is added.
    pub derived: Derived,
}

impl Body {
    pub fn derived(&self, canon: &Canon) -> Derived {
        match self {
            Self::Mage(mage) => Derived::Mage(mage.derived(&canon.rules.mage)),
            Self::Mortal(mortal) => Derived::Mortal(mortal.derived(&canon.rules.mortal)),
            Self::Chambers(sheet) => Derived::Chambers(sheet.derived(canon)),
            Self::Hallow(_) | Self::Npc(_) => Derived::Nothing {},
        }
    }

    /// Refuses an action of the dead.
    pub(crate) fn check_alive(&self, check: &mut Check) {
        if let Self::Mage(mage) = self {
            mage.check_alive(check);
        }
    }
}

impl Sheet {
    pub fn name(&self) -> &Name {
        self.body.name()
    }

    pub fn full(self, canon: &Canon) -> FullSheet {
        FullSheet { derived: self.body.derived(canon), sheet: self }
    }

    pub fn card(&self, canon: &Canon) -> Card {
        let card = match &self.body {
            Body::Mage(mage) => mage.card(canon),
            Body::Mortal(mortal) => mortal.card(canon),
            Body::Chambers(sheet) => sheet.card(canon),
            Body::Hallow(hallow) => hallow.card(&canon.rules.mage),
            Body::Npc(npc) => npc.card(),
        };
        let Margin { hidden, notes, counters, extra } = &*self.margin;
        let hidden = hidden.then(|| Row::text("Hidden", "from players"));
        let notes = (!notes.is_empty()).then(|| Row::item(notes));
        let extra = extra.iter().map(|(key, value)| Row::text(key, plain(value)));
        let margin = [
            Section::vital("Counters", counters.iter().map(|(name, value)| Row::text(name, value))),
            Section::new("Notes", Role::Reference, hidden.into_iter().chain(notes).chain(extra)),
        ];
        Card::new(card.subtitle, card.sections.into_iter().chain(margin))
    }
}

/// Any value as a line of text.
pub fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => crate::play::listed(items.iter().map(plain)),
        Value::Object(table) => crate::play::listed(table.iter().map(|(key, value)| format!("{key} {}", plain(value)))),
        other => other.to_string(),
    }
}
