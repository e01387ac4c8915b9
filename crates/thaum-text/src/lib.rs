//! Answers, drawn for people in 80 columns.

mod action;
mod card;
mod dice;
mod failure;
mod history;
mod library;
mod odds;
mod page;
mod planning;
mod rules;
mod survival;

pub use page::Page;
use thaum_table::Reply;

impl Page {
    pub fn reply(&mut self, reply: &Reply) {
        match reply {
            Reply::Done(done) => self.done(done),
            Reply::Odds(odds) => self.action_odds(odds),
            Reply::Played(played) => self.played(played),
            Reply::Advice { options, assumes } => {
                self.assumptions(assumes);
                self.advice(options);
            }
            Reply::ForecastReport(report) => self.forecast(report),
            Reply::Survival(report) => self.survival(report),
            Reply::Status(status) => self.status(status),
            Reply::Sheet { sheet } => self.sheet(sheet),
            Reply::Library { shelves, is_empty, .. } => self.library(shelves, *is_empty),
            Reply::Log { entries } => self.log(entries),
            Reply::Rolls { rolls } => self.rolls(rolls),
            Reply::Pools { pools } => self.pool_odds(pools),
            Reply::Rules { rules, is_index: true } => self.rule_index(rules),
            Reply::Rules { rules, .. } => rules.iter().for_each(|rule| self.rule(rule)),
            Reply::Suggestions { entry, suggestions } => self.suggestions(*entry, suggestions),
            Reply::Begun { begun } => self.begun(begun),
            Reply::Revoked { .. } => {
                self.text(0, "That link no longer works. The GM's screen, or `thaum serve`, gives the new one.")
            }
            Reply::Imported(imported) => self.imported(imported),
            Reply::Text { text, .. } => self.picture(text.trim_end()),
            Reply::Verified { entries, sheets } => {
                self.text(0, format!("The chronicle is sound. Entries: {entries}. Sheets: {sheets}."))
            }
            Reply::House { house } => self.house(house),
        }
    }
}
