//! The headings by which a table in a spreadsheet is known.

use thaum_core::{
    BadInput, Systems,
    import::{Column, Layout, Standing},
    input::likeness,
};

/// How like a known heading an unknown one must be to count as a slip.
const SLIP: f64 = 0.75;
/// A heading over names is shorter than this, in bytes.
const LONG_HEADING: usize = 40;

/// The layouts of every system, the main ones first.
pub struct Layouts {
    pub all: Vec<&'static Layout>,
    /// Each heading over names, bare. They rule most rows out quickly.
    name_headings: Vec<String>,
}

/// A row of headings.
pub struct Header {
    pub layout: &'static Layout,
    /// The column of each heading, if it has one.
    pub columns: Vec<Option<&'static Column>>,
    /// The headings that stand for no column.
    pub unknown: Vec<String>,
}

impl Layouts {
    pub fn of(systems: Systems) -> Self {
        let mut all: Vec<_> = systems.layouts().collect();
        all.sort_by_key(|layout| matches!(layout.standing, Standing::Minor));
        let names = all.iter().flat_map(|layout| layout.columns).filter(|column| column.is_name());
        let name_headings = names.flat_map(Column::headings).map(|heading| bare(heading)).collect();
        Self { all, name_headings }
    }

    pub fn is_header(&self, cells: &[impl AsRef<str>]) -> bool {
        self.best_for(cells).is_some()
    }

    /// `None` if these cells are no header.
    pub fn header(&self, cells: &[String]) -> Result<Option<Header>, BadInput> {
        self.best_for(cells).map(|layout| Header::read(layout, cells)).transpose()
    }

    /// The error for a file that has no header.
    pub fn no_header(&self) -> BadInput {
        let mut ways = Vec::new();
        for layout in &self.all {
            if let Standing::Main { advice } = layout.standing {
                ways.push(advice.to_owned());
            }
        }
        if let [_, .., last] = ways.as_mut_slice() {
            last.insert_str(0, "or ");
        }
        BadInput::new(format!("No row has known headings. Head the columns {}.", ways.join("; ")))
    }

    /// The first layout that explains most of these headings.
    fn best_for(&self, cells: &[impl AsRef<str>]) -> Option<&'static Layout> {
        if !cells.iter().any(|cell| self.could_head_names(cell.as_ref())) {
            return None;
        }
        let mut best = None;
        let mut most = 0;
        for &layout in &self.all {
            let columns: Vec<_> = cells.iter().filter_map(|cell| column_of(layout, cell.as_ref())).collect();
            let has_name = columns.iter().any(|column| column.is_name());
            let has_mark = columns.iter().any(|column| column.is_mark());
            if has_name && has_mark && columns.len() > most {
                best = Some(layout);
                most = columns.len();
            }
        }
        best
    }

    fn could_head_names(&self, cell: &str) -> bool {
        if cell.len() >= LONG_HEADING {
            return false;
        }
        let cell = bare(cell);
        self.name_headings.iter().any(|heading| cell.starts_with(heading))
    }
}

impl Header {
    fn read(layout: &'static Layout, cells: &[String]) -> Result<Self, BadInput> {
        let columns: Vec<_> = cells.iter().map(|cell| column_of(layout, cell)).collect();
        let mut unknown = Vec::new();
        for (place, (cell, column)) in cells.iter().zip(&columns).enumerate() {
            match column {
                Some(column) if column.is_prose() => {}
                Some(_) => {
                    if let Some(twin) = columns[..place].iter().position(|earlier| earlier == column) {
                        let twin = &cells[twin];
                        let message = format!("The headings \"{twin}\" and \"{cell}\" mean the same. Rename one.");
                        return Err(BadInput::new(message));
                    }
                }
                None if cell.is_empty() => {}
                None => {
                    let lacking =
                        layout.columns.iter().filter(|known| known.is_guessed() && !columns.contains(&Some(known)));
                    if let Some(meant) = lacking.map(Column::heading).find(|known| likeness(cell, known) >= SLIP) {
                        let message = format!("There is no heading \"{cell}\". Did you mean \"{meant}\"?");
                        return Err(BadInput::new(message));
                    }
                    unknown.push(cell.clone());
                }
            }
        }
        Ok(Self { layout, columns, unknown })
    }
}

/// The column that a heading stands for. What follows a bracket is a remark.
fn column_of(layout: &'static Layout, heading: &str) -> Option<&'static Column> {
    let heading = bare(heading.split('(').next().unwrap_or_default());
    layout.columns.iter().find(|column| column.headings().iter().any(|known| bare(known) == heading))
}

/// A heading without its case, spacing and punctuation.
fn bare(heading: &str) -> String {
    heading.chars().take(100).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
