//! The library laid out for people, marked for one reader if there is one.

use super::ShelfType;
use crate::{
    Body, Canon, Name, keywords,
    sheet::{Kind, card::Offer},
    slug,
};

/// The entries under one heading of a list.
#[derive(Clone, Debug)]
pub struct Shelf {
    /// The list of the library that they are in.
    pub list: ShelfType,
    pub title: String,
    pub remark: String,
    pub listings: Vec<Listing>,
}

/// One spell or power.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: Name,
    /// How deep it hangs in a tree; 0 for a root.
    pub depth: usize,
    /// Whether it only comes with another entry, and is none itself.
    pub is_part: bool,
    /// Its level, its cost and the like.
    pub facts: String,
    pub description: String,
    /// What more it can do, a line each.
    pub details: Vec<String>,
    pub standing: Option<Standing>,
    /// What the reader can do about it.
    pub offer: Option<Offer>,
}

keywords! {
    /// How an entry stands to the reader.
    pub enum Standing: "standing" {
        Known = "known" as "known",
        Open = "open" as "within reach",
        Closed = "closed" as "not yet",
    }
}

impl Standing {
    pub fn of(known: bool, open: bool) -> Self {
        match (known, open) {
            (true, _) => Self::Known,
            (_, true) => Self::Open,
            _ => Self::Closed,
        }
    }
}

impl Listing {
    pub fn is_known(&self) -> bool {
        self.standing == Some(Standing::Known)
    }
}

/// The shelves of the library that hold every word of `search`. A `reader` sees only those of her own system.
pub fn catalogue(canon: &Canon, reader: Option<&Body>, search: &str) -> Vec<Shelf> {
    let search = slug(search);
    let mut found = Vec::new();
    for system in canon.systems().iter() {
        for list in system.shelves() {
            for mut shelf in list.catalogue(canon, reader) {
                shelf.keep_matching(system.id(), &search);
                if !shelf.listings.is_empty() {
                    found.push(shelf);
                }
            }
        }
    }
    found
}

impl Shelf {
    fn keep_matching(&mut self, system: &str, search: &str) {
        let heading = format!("{system} {} {} {}", self.list.list(), self.title, self.remark);
        let listed = self.listings.len();
        self.listings.retain(|Listing { name, facts, description, details, .. }| {
            let text = slug(&format!("{heading} {name} {facts} {description} {}", details.join(" ")));
            search.split('-').all(|word| text.contains(word))
        });
        // A tree with branches missing would hang them from the wrong entries.
        if self.listings.len() < listed {
            for listing in &mut self.listings {
                listing.depth = 0;
            }
        }
    }
}

/// The `shelves` for no reader, or for one who is a `T`. Any other reader gets none.
pub fn for_reader<T: Kind>(reader: Option<&Body>, shelves: impl FnOnce(Option<&T>) -> Vec<Shelf>) -> Vec<Shelf> {
    match reader.map(Body::of) {
        None => shelves(None),
        Some(Some(reader)) => shelves(Some(reader)),
        Some(None) => Vec::new(),
    }
}
