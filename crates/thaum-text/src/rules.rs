//! Rules and house rules.

use serde_json::{Map, Value};
use thaum_core::{
    Keyword, Rule,
    rulebook::{Explanation, flatten},
};

use super::page::{ACCENT, BOLD, DIM, Ink, NOTE, Page, ink};

impl Page {
    pub(super) fn rule_index(&mut self, rules: &[Explanation]) {
        for rule in rules {
            self.hang(ink(ACCENT, rule.id.id()).pad(24) + ink(DIM, rule.origin.id()).pad(8), &rule.title);
        }
        self.gap();
        self.text(0, "`thaum rules ID` explains one. thaum is unofficial, and a ruling is our own decision.");
    }

    pub(super) fn rule(&mut self, rule: &Explanation) {
        self.heading(ink(BOLD, &rule.title) + " · " + ink(ACCENT, rule.id.id()), "─");
        self.text(0, ink(DIM, format!("Origin: {}, {}.", rule.origin.id(), rule.origin)));
        if rule.waived {
            self.text(0, ink(NOTE, "A house rule sets its refusals aside."));
        }
        self.gap();
        self.text(0, &rule.text);
        if !rule.terminal.is_empty() {
            self.gap();
            self.text(0, ink(BOLD, "Here: ") + rule.terminal.as_str());
        }
        if !rule.see.is_empty() {
            let ids: Vec<&str> = rule.see.iter().map(Rule::id).collect();
            self.gap();
            self.text(0, ink(DIM, format!("See also: {}.", ids.join(", "))));
        }
        if !rule.settings.is_empty() {
            self.gap();
            self.text(0, ink(DIM, "Settings, which `thaum house set` changes:"));
            self.settings(&rule.settings);
        }
    }

    pub(super) fn house(&mut self, house: &Value) {
        let mut settings = Map::new();
        flatten("", house, &mut settings);
        if settings.is_empty() {
            self.text(
                0,
                "There are no house rules. `thaum rules ID` names the settings that `thaum house set` changes.",
            );
        }
        self.settings(&settings);
    }

    fn settings(&mut self, settings: &Map<String, Value>) {
        for (key, value) in settings {
            self.hang(Ink::from(format!("  {key} = ")), value.to_string().replace(',', ", ").replace(",  ", ", "));
        }
    }
}
