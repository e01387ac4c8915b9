//! The headings by which a spreadsheet is known.

use thaum_rules::{BadInput, input::likeness};

/// How like a known heading an unknown one must be to count as a slip.
const SLIP: f64 = 0.75;

/// A field, and the headings that stand for it. We write the first.
pub type Column = (&'static str, &'static [&'static str]);

/// The columns of one list of the library.
pub struct Layout {
    pub list: &'static str,
    /// A header has "Name" and one of these fields.
    marks: &'static [&'static str],
    pub columns: &'static [Column],
}

const DESCRIPTION: Column = ("description", &["Description", "Effect", "Summary", "Text"]);
const SOURCE: Column = ("source", &["Source", "Book", "Page"]);

pub const LAYOUTS: [Layout; 4] = [
    Layout {
        list: "mage_spells",
        marks: &["arcanum"],
        columns: &[
            ("name", &["Name", "Spell", "Spell Name"]),
            ("arcanum", &["Arcanum", "Arcana"]),
            ("level", &["Level", "Dots", "Lvl", "Tier"]),
            ("primary", &["Primary Factor", "Primary", "Primary Spell Factor", "PSF", "Factor"]),
            ("mana", &["Mana", "Cost", "Mana Cost"]),
            ("withstand", &["Withstand", "Withstood By"]),
            ("rote_skill", &["Rote Skill", "Skill", "Rote Skills", "Skills", "Suggested Rote Skills"]),
            ("requires", &["Requires"]),
            ("options", &["Options", "Reach", "Reaches", "Reach Options"]),
            DESCRIPTION,
            SOURCE,
        ],
    },
    Layout {
        list: "mortal_spells",
        marks: &["circle", "motes"],
        columns: &[
            ("name", &["Name", "Spell", "Spell Name"]),
            ("path", &["Path"]),
            ("circle", &["Circle"]),
            ("motes", &["Motes", "Cost", "Mote Cost"]),
            ("requires", &["Requires", "Prerequisites", "Prerequisite"]),
            ("ritual", &["Ritual", "Ritual Time"]),
            ("commits", &["Commits", "Committed"]),
            DESCRIPTION,
            SOURCE,
        ],
    },
    Layout {
        list: "powers",
        marks: &["sphere", "tags", "type"],
        columns: &[
            ("name", &["Name", "Power", "Power Name"]),
            ("type", &["Type", "Kind"]),
            ("sphere", &["Sphere"]),
            ("tags", &["Tags", "Tag"]),
            ("cost", &["Cost"]),
            ("range", &["Range"]),
            ("duration", &["Duration"]),
            ("minor", &["Upcast Minor", "Minor Upcast"]),
            ("major", &["Upcast Major", "Major Upcast"]),
            ("parent", &["Sub-power Of", "Parent"]),
            DESCRIPTION,
            SOURCE,
        ],
    },
    Layout {
        list: "quirks",
        marks: &["value"],
        columns: &[("name", &["Name", "Quirk"]), ("value", &["Value"]), ("taboo", &["Taboo"]), DESCRIPTION, SOURCE],
    },
];

/// Whether `field` is free text, which several columns may add to, as "Book" and "Page" do.
pub fn is_prose(field: &str) -> bool {
    [DESCRIPTION.0, SOURCE.0].contains(&field)
}

/// A heading without its case, spacing and punctuation.
fn bare(heading: &str) -> String {
    heading.chars().take(100).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Layout {
    fn field_of(&self, heading: &str) -> Option<&'static str> {
        let heading = bare(heading.split('(').next().unwrap_or_default());
        self.columns
            .iter()
            .find(|(_, headings)| headings.iter().any(|known| bare(known) == heading))
            .map(|(field, _)| *field)
    }

    /// The layout that explains most of these headings.
    fn of(cells: &[impl AsRef<str>]) -> Option<&'static Self> {
        let could_be = |cell: &str| {
            cell.len() < 40 && ["name", "spell", "power", "quirk"].iter().any(|word| bare(cell).starts_with(word))
        };
        if !cells.iter().any(|cell| could_be(cell.as_ref())) {
            return None;
        }
        let fields =
            |layout: &'static Self| cells.iter().filter_map(|cell| layout.field_of(cell.as_ref())).collect::<Vec<_>>();
        let fits = |(layout, fields): &(&Self, Vec<&str>)| {
            fields.contains(&"name") && layout.marks.iter().any(|mark| fields.contains(mark))
        };
        LAYOUTS
            .iter()
            .rev()
            .map(|layout| (layout, fields(layout)))
            .filter(fits)
            .max_by_key(|(_, fields)| fields.len())
            .map(|(layout, _)| layout)
    }
}

/// A row of headings.
pub struct Header {
    pub layout: &'static Layout,
    /// The field of each column, if it has one.
    pub fields: Vec<Option<&'static str>>,
    /// The headings that stand for no field.
    pub unknown: Vec<String>,
}

impl Header {
    pub fn is_one(cells: &[impl AsRef<str>]) -> bool {
        Layout::of(cells).is_some()
    }

    /// `None` if these cells are no header.
    pub fn read(cells: &[String]) -> Result<Option<Self>, BadInput> {
        let Some(layout) = Layout::of(cells) else { return Ok(None) };
        let fields: Vec<_> = cells.iter().map(|cell| layout.field_of(cell)).collect();
        let mut unknown = Vec::new();
        for (place, (cell, field)) in cells.iter().zip(&fields).enumerate().filter(|(_, (cell, _))| !cell.is_empty()) {
            let single = field.filter(|field| !is_prose(field));
            if let Some(twin) = fields[..place].iter().position(|earlier| earlier.is_some() && *earlier == single) {
                return Err(BadInput::new(format!(
                    "The headings \"{}\" and \"{cell}\" mean the same. Rename one.",
                    cells[twin]
                )));
            }
            let mut lacking =
                layout.columns.iter().filter(|(known, _)| field.is_none() && !fields.contains(&Some(known)));
            if let Some((_, [meant, ..])) = lacking.find(|(_, headings)| likeness(cell, headings[0]) >= SLIP) {
                return Err(BadInput::new(format!("There is no heading \"{cell}\". Did you mean \"{meant}\"?")));
            }
            unknown.extend(field.is_none().then(|| cell.clone()));
        }
        Ok(Some(Self { layout, fields, unknown }))
    }
}
