//! Sheets, with dots and boxes.

use thaum_core::sheet::card::{Card, Mark, Role, Row, Section, Wound};
use thaum_table::reply::{FightView, SheetView, Status};

use super::page::{ACCENT, BAD, BOLD, DIM, Ink, Page, WIDTH, ink};

/// A longer row of dots or pips is only given in figures.
const MOST_MARKS: u32 = 25;

impl Page {
    pub(super) fn sheet(&mut self, sheet: &SheetView) {
        for section in self.title(sheet).iter().flat_map(|card| &card.sections) {
            self.gap();
            if section.role != Role::Vital {
                self.text(0, ink(BOLD, section.title));
            }
            if section.role == Role::Traits { self.columns(section) } else { self.rows(section.rows.iter()) }
        }
    }

    pub(super) fn status(&mut self, status: &Status) {
        self.text(0, ink(BOLD, status.clock.clock));
        if let Some(fight) = &status.fight {
            self.fight(fight);
        }
        if status.sheets.is_empty() {
            self.text(0, "There are no sheets yet. Use `thaum add` or `thaum create`.");
        }
        for sheet in status.sheets.values() {
            let sections = self.title(sheet).into_iter().flat_map(|card| &card.sections);
            self.rows(sections.filter(|it| matches!(it.role, Role::Vital | Role::Ongoing)).flat_map(|it| &it.rows));
        }
    }

    /// The order, with a mark at the one whose go it is.
    fn fight(&mut self, fight: &FightView) {
        self.heading(ink(BOLD, "Fight") + " · by Initiative", "━");
        for fighter in &fight.order {
            let name = &fighter.name;
            let (mark, name) = if fight.current.as_ref() == Some(name) {
                (ink(ACCENT, "▶"), ink(BOLD, name))
            } else {
                (Ink::from(" "), Ink::from(name))
            };
            let dead = ink(DIM, if fighter.dead { " (dead)" } else { "" });
            self.hang(Ink::from("  ") + mark + format!(" {:>3}  ", fighter.initiative), name + dead);
        }
    }

    fn title<'a>(&mut self, sheet: &'a SheetView) -> Option<&'a Card> {
        let card = sheet.card();
        let subtitle = card.map_or_else(|| sheet.kind.title().to_owned(), |card| card.subtitle.clone());
        self.heading(ink(BOLD, &sheet.name) + " · " + subtitle, "━");
        card
    }

    fn rows<'a>(&mut self, rows: impl Iterator<Item = &'a Row> + Clone) {
        let labels = rows.clone().filter(|row| row.mark != Mark::Item).map(|row| Ink::from(&row.label).width());
        let width = labels.max().unwrap_or(0).clamp(9, 20);
        for row in rows {
            let id = row.id.map(|id| format!("id {id}"));
            let secret = row.is_secret.then(|| "secret".to_owned());
            let remarks = [Some(row.remark.clone()), id, secret].into_iter().flatten();
            let remark = Ink::joined(remarks.map(|remark| ink(DIM, remark)), " · ");
            match row.mark {
                Mark::Item => self.hang("  • ", Ink::joined([Ink::from(&row.label), remark], "  ")),
                _ => self.hang(
                    Ink::from("  ") + Ink::from(&row.label).pad(width) + "  ",
                    Ink::joined([mark(&row.mark), remark], "  "),
                ),
            }
        }
    }

    /// Rated traits, down each column in turn.
    fn columns(&mut self, section: &Section) {
        let label = section.rows.iter().map(|row| Ink::from(&row.label).width()).max().unwrap_or(0);
        let cell =
            |row: &Row| Ink::joined([Ink::from(&row.label).pad(label), mark(&row.mark), ink(DIM, &row.remark)], " ");
        let cells: Vec<Ink> = section.rows.iter().map(cell).collect();
        let widest = cells.iter().map(Ink::width).max().unwrap_or(0) + 2;
        let across = (WIDTH / widest).clamp(1, 3);
        let down = cells.len().div_ceil(across);
        for first in 0..down {
            let line =
                cells.iter().skip(first).step_by(down).map(|cell| cell.clone().pad(widest.max(WIDTH / across - 1)));
            self.text(2, Ink::joined(line, ""));
        }
    }
}

fn mark(mark: &Mark) -> Ink {
    let row = |value: u32, of: u32, full: &str, empty: &str| {
        ink(ACCENT, full.repeat(value as usize)) + ink(DIM, empty.repeat(of.saturating_sub(value) as usize))
    };
    match *mark {
        Mark::Dots { value, of } if of <= 5 => row(value, of, "●", "○"),
        Mark::Dots { value, of } if of <= MOST_MARKS => row(value, of, "●", "○") + " " + value,
        Mark::Pool { value, of } if value.max(of) <= MOST_MARKS => {
            Ink::joined([row(value, of, "■", "□"), mark.words().into()], " ")
        }
        Mark::Health(ref boxes) if boxes.len() <= MOST_MARKS as usize => {
            let drawn = boxes.iter().map(|wound| ink(DIM, "[") + ink(BAD, wound.sign()) + ink(DIM, "]"));
            let hurt = boxes.iter().any(|wound| *wound != Wound::Empty);
            Ink::joined([Ink::joined(drawn, ""), if hurt { mark.words().into() } else { Ink::default() }], " ")
        }
        _ => mark.words().into(),
    }
}
