//! How a fight is likely to go.

use thaum_odds::fight::{Estimate, Side};
use thaum_table::reply::{Case, SurvivalReport};

use super::{
    odds::bar,
    page::{BOLD, DIM, Ink, Page, ink},
};

/// The columns that a label takes, and a figure.
const LABEL: usize = 24;
const FIGURE: usize = 14;

impl Page {
    pub(super) fn survival(&mut self, report: &SurvivalReport) {
        for side in Side::BOTH {
            self.heading(ink(BOLD, side.title()), "─");
            for fighter in report.fighters.iter().filter(|fighter| fighter.side == side) {
                self.text(2, ink(BOLD, &fighter.name) + " " + fighter.policy());
            }
        }
        for case in &report.cases {
            self.case(case);
        }
        self.gap();
        for remark in &report.remarks {
            self.text(0, remark);
        }
        let seed = if report.is_exact() { String::new() } else { format!(" The seed is {}.", report.seed) };
        let method = format!("{}{seed} Nothing has changed.", report.method());
        self.text(0, ink(DIM, method));
    }

    fn case(&mut self, Case { title, outlook, .. }: &Case) {
        self.heading(ink(BOLD, title), "─");
        for (label, estimate) in outlook.wins.labelled() {
            self.estimate(label, estimate);
        }
        for fighter in &outlook.fighters {
            self.estimate(&format!("{} falls", fighter.name), fighter.falls);
            if fighter.stops.chance > 0.0 {
                self.estimate(&format!("{} stops", fighter.name), fighter.stops);
            }
        }
        self.text(2, Ink::from("Turns ").pad(LABEL) + &outlook.turns);
        for cost in &outlook.costs {
            self.text(2, (Ink::from(cost.label) + " ").pad(LABEL) + &cost.amounts);
        }
    }

    fn estimate(&mut self, label: &str, estimate: Estimate) {
        self.text(2, (Ink::from(label) + " ").pad(LABEL) + Ink::from(estimate).pad(FIGURE) + bar(estimate.chance));
    }
}
