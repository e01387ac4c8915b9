//! Acts of hubris that castings suggest, until the Storyteller takes them up or dismisses them.

use thaum_chronicle::Suggestion;
use thaum_rules::{Action, Name};

use crate::{
    Failure, Reply,
    grammar::Suggestions,
    reply::{Done, OpenSuggestion},
    session::Session,
};

impl Session<'_> {
    /// Opens the suggestions of an action that was just done, and closes the oldest one that it takes up.
    pub fn track_suggestions(&self, action: &Action, done: &Done) -> Result<(), Failure> {
        let Some(sheet) = action.actor().map(Name::key) else { return Ok(()) };
        if let Some(act) = action.judges() {
            let open = self.ledger.suggestions()?;
            open.iter()
                .find(|open| open.sheet == sheet && open.act == act.key())
                .map_or(Ok(()), |it| self.ledger.take_up(it, done.entry))?;
        }
        let suggestion = |act: &Name| Suggestion { entry: done.entry, sheet: sheet.into(), act: act.key().into() };
        Ok(done.suggestions.iter().try_for_each(|act| self.ledger.suggest(&suggestion(act)))?)
    }

    pub fn suggestions(&mut self, Suggestions { dismiss, act }: &Suggestions) -> Result<Reply, Failure> {
        let is_meant =
            |open: &Suggestion| Some(open.entry) == *dismiss && act.as_ref().is_none_or(|act| act.key() == open.act);
        let (dismissed, open): (Vec<_>, Vec<_>) = self.ledger.suggestions()?.into_iter().partition(is_meant);
        if let Some(entry) = dismiss.filter(|_| dismissed.is_empty()) {
            return Err(Failure::bad_input(format!(
                "Entry {entry} has no such suggestion open. `suggestions` lists them."
            )));
        }
        dismissed.iter().try_for_each(|suggestion| self.ledger.settle(suggestion))?;
        let rules = self.canon()?.rules;
        let mut suggestions = Vec::new();
        for Suggestion { entry, sheet, act } in open {
            let Ok(sheet) = self.find(&sheet.parse()?) else { continue };
            let description =
                rules.mage.hubris.acts().find(|known| known.id.key() == act).map(|known| known.description.to_owned());
            let occasion = self.ledger.entry(entry)?.and_then(|entry| entry.events.into_iter().next());
            suggestions.push(OpenSuggestion {
                occasion: occasion.map(|event| event.text).unwrap_or_default(),
                entry,
                sheet: sheet.name().clone(),
                act,
                description: description.unwrap_or_default(),
            });
        }
        Ok(Reply::Suggestions { suggestions })
    }
}
