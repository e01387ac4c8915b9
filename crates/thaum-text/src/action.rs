//! What an action did: its plan's totals, then the dice, then what changed.

use thaum_core::{play::PlanSummary, sheet::card::Difference};
use thaum_table::reply::{Changed, Done, Imported};

use super::{
    dice::{label, terms},
    page::{BOLD, DIM, Ink, NOTE, Page, ink},
};

impl Page {
    pub(super) fn done(&mut self, done: &Done) {
        let mut shown = Vec::new();
        if let Some(plan) = &done.plan {
            self.plan(plan);
            shown.extend(plan.totals.iter().map(|total| &total.terms));
        }
        self.rolls_beside(&done.rolls, &shown);
        for event in &done.events {
            self.text(0, &event.text);
        }
        self.changed(&done.changed);
        for act in &done.suggestions {
            self.text(0, ink(NOTE, format!("This may be an act of hubris, for the Storyteller to judge: {act}.")));
        }
        for rule in &done.waived {
            self.text(0, ink(NOTE, format!("Set aside: {rule}.")));
        }
        let secret = if done.secret { " · secret" } else { "" };
        self.text(0, ink(DIM, format!("Entry {} · {}{secret}", done.entry, done.clock.clock)));
        if let Some(unclocked) = done.unclocked() {
            self.text(0, ink(DIM, format!("It takes {unclocked}; `next` and `wait` move the clock.")));
        }
    }

    pub(super) fn imported(&mut self, imported: &Imported) {
        for line in imported.report() {
            self.text(0, line);
        }
        self.changed(imported.would_change.as_deref().unwrap_or_default());
        if let Some(done) = &imported.done {
            self.done(done);
        }
    }

    pub(super) fn plan(&mut self, plan: &PlanSummary) {
        self.text(0, ink(BOLD, &plan.title) + ": " + &plan.manner);
        for total in &plan.totals {
            self.hang(label(total.label) + Ink::from(&total.value).pad(6) + " ", terms(&total.terms));
        }
    }

    pub(super) fn changed(&mut self, changed: &[Changed]) {
        for Changed { sheet, differences } in changed {
            for (place, Difference { label: what, before, after, .. }) in differences.iter().enumerate() {
                let change = match (before, after) {
                    (Some(before), Some(after)) => format!("{what}: {before} → {after}"),
                    (None, Some(new)) => format!("+ {what}: {new}"),
                    (gone, None) => format!("− {what}: {}", gone.as_deref().unwrap_or_default()),
                };
                let name = label(sheet);
                self.hang(if place == 0 { name } else { Ink::default().pad(name.width().min(20)) }, change);
            }
        }
    }
}
