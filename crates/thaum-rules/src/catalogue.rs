//! The library laid out for people, marked for one reader if there is one.

use crate::{Body, Canon, Name, chambers, mage, mortal, sheet::Kind, slug};

/// The entries of one Arcanum, Path or sphere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    /// The key of the library's list that they are in.
    pub list: &'static str,
    pub title: String,
    pub remark: String,
    pub listings: Vec<Listing>,
}

/// One spell or power.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: Name,
    /// How deep it hangs in a tree; 0 for a root.
    pub depth: usize,
    /// Its level or Circle, its cost and the like.
    pub facts: String,
    pub description: String,
    /// Its options, sub-powers and upcasts.
    pub details: Vec<String>,
    pub standing: Option<Standing>,
}

words! {
    /// How an entry stands to the reader.
    pub enum Standing: "standing" {
        Known = "known" as "known",
        Open = "open" as "within reach",
        Closed = "closed" as "not yet",
    }
}

impl Standing {
    pub(crate) fn of(known: bool, open: bool) -> Self {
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

impl Shelf {
    /// What a reader can do about an entry that stands so to her: a label, and the words before and after her name.
    pub fn offer(&self, standing: Standing) -> Option<(&'static str, [&'static str; 2], &'static [&'static str])> {
        Some(match (self.list, standing) {
            ("mage_spells", Standing::Known | Standing::Open) => ("Cast", ["mage", "cast"], &[]),
            ("mortal_spells", Standing::Known) => ("Cast", ["mortal", "cast"], &[]),
            ("mortal_spells", Standing::Open) => ("Learn", ["mortal", "learn"], &[]),
            ("quirks", Standing::Open) => ("Take on", ["mortal", "quirk"], &["add"]),
            ("powers", Standing::Known) => ("Cast", ["chambers", "cast"], &[]),
            ("powers", Standing::Open) => ("Upgrade", ["chambers", "upgrade"], &[]),
            _ => return None,
        })
    }
}

/// The shelves of the library that hold every word of `search`. A `reader` sees only those of her own system.
pub fn catalogue(canon: &Canon, reader: Option<&Body>, search: &str) -> Vec<Shelf> {
    let mut shelves = Vec::new();
    shelves.extend(as_reader(reader).into_iter().flat_map(|reader| mage::shelves(canon, reader)));
    shelves.extend(as_reader(reader).into_iter().flat_map(|reader| mortal::shelves(canon, reader)));
    shelves.extend(as_reader(reader).into_iter().flat_map(|reader| chambers::shelves(canon, reader)));

    let search = slug(search);
    for shelf in &mut shelves {
        let system = if shelf.list == "powers" { "chambers" } else { "" };
        let (heading, listed) =
            (format!("{system} {} {} {}", shelf.list, shelf.title, shelf.remark), shelf.listings.len());
        shelf.listings.retain(|Listing { name, facts, description, details, .. }| {
            let text = slug(&format!("{heading} {name} {facts} {description} {}", details.join(" ")));
            search.split('-').all(|word| text.contains(word))
        });
        if shelf.listings.len() < listed {
            shelf.listings.iter_mut().for_each(|listing| listing.depth = 0);
        }
    }
    shelves.retain(|shelf| !shelf.listings.is_empty());
    shelves
}

/// `None` if the reader is of another system; otherwise the reader, if there is one.
fn as_reader<T: Kind>(reader: Option<&Body>) -> Option<Option<&T>> {
    reader.map_or(Some(None), |body| T::of(body).map(Some))
}

/// A Path or a sphere, with a capital letter.
pub(crate) fn titled(name: &Name) -> String {
    let mut letters = name.as_str().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
