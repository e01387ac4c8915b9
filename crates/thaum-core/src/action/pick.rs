//! Picking one of the things that last on a sheet, which may have namesakes.

use std::fmt;

use super::{Field, FieldOption, FieldOptions, FormBuilder};
use crate::{BadInput, Name, ThingId};

/// What an action says of the thing that it means: its name, its id, or both. Of all that fit, the oldest is meant.
#[derive(Clone, Copy, Debug)]
pub struct Pick<'a> {
    name: Option<&'a Name>,
    id: Option<ThingId>,
}

impl<'a> Pick<'a> {
    pub fn new(name: Option<&'a Name>, id: Option<ThingId>) -> Result<Self, BadInput> {
        if name.is_none() && id.is_none() {
            return Err(BadInput::new("This does not say which is meant. Give its name, or its id."));
        }
        Ok(Self { name, id })
    }

    pub fn is(self, name: &Name, id: ThingId) -> bool {
        self.name.is_none_or(|wanted| wanted == name) && self.id.is_none_or(|wanted| wanted == id)
    }
}

/// As it follows a noun: `"Spark" with id 3`.
impl fmt::Display for Pick<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.name.map(|name| format!("\"{name}\""));
        let id = self.id.map(|id| format!("with id {id}"));
        f.write_str(&name.into_iter().chain(id).collect::<Vec<_>>().join(" "))
    }
}

impl FormBuilder<'_> {
    /// Offers `things` for the two fields of a [`Pick`]. The form asks for the id, unless a name is already given.
    pub fn offer_things(&mut self, name: Field<Option<Name>>, id: Field<Option<ThingId>>, things: &[(&Name, ThingId)]) {
        let mut names = Vec::new();
        let mut ids = Vec::new();
        for &(thing, its_id) in things {
            if !names.contains(&thing) {
                names.push(thing);
            }
            let has_namesake = things.iter().filter(|(other, _)| *other == thing).count() > 1;
            let title = if has_namesake { format!("{thing} (id {its_id})") } else { thing.to_string() };
            ids.push(FieldOption::new(its_id, title));
        }
        self.offer(name, FieldOptions::named(names));
        self.offer(id, FieldOptions::of(ids));
        if self.given(name).is_none() {
            self.hide(name);
            self.require(id);
        }
    }
}
