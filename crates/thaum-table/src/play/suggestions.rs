//! What actions may also have been, until the Storyteller takes it up or dismisses it. Each suggestion is a document,
//! so opening and closing one are changes of an entry, and are undone with it.

use serde_json::json;
use thaum_chronicle::{Audience, Entry, Key, StoredSuggestion, Told};
use thaum_core::{Action, Canon, Event, State, play::Suggestion};

use crate::{
    Failure, Reply,
    edit::edit_entry,
    grammar::{Suggestions, action_line},
    reply::OpenSuggestion,
    session::Session,
};

/// A suggestion that an action takes up.
pub(super) struct TakenUp {
    id: String,
    /// The action, with what the suggestion knows filled in.
    pub action: Action,
    pub is_secret: bool,
}

fn suggestion_of(stored: &StoredSuggestion) -> Suggestion {
    Suggestion { act: stored.act.clone(), with: stored.with.clone() }
}

impl Session<'_> {
    /// The suggestion that `action` names, or else the oldest of its actor's that it fits.
    pub(super) fn taken_up(&self, action: &Action, state: &State, canon: &Canon) -> Result<Option<TakenUp>, Failure> {
        let Some(actor) = action.actor().filter(|_| action.action_type().takes_up_suggestions()) else {
            return Ok(None);
        };
        let actor = &state.sheets()[state.place(actor)?];
        let named = action.suggestion_id();
        for (id, stored) in self.ledger.suggestions()? {
            if stored.sheet != actor.id || named.is_some_and(|named| named != id) {
                continue;
            }
            if let Some(action) = action.taking_up(&suggestion_of(&stored), canon) {
                return Ok(Some(TakenUp { id, action, is_secret: stored.secret }));
            }
            if named.is_some() {
                return Err(Failure::bad_input(format!(
                    "That suggestion is of {}, and this says otherwise. Leave out what differs, or the suggestion.",
                    stored.act
                )));
            }
        }
        match named {
            Some(_) => Err(Failure::bad_input(format!("{} has no such suggestion open. Pick another.", actor.name()))),
            None => Ok(None),
        }
    }

    pub(super) fn close_suggestion(&self, entry: &mut Entry, taken_up: Option<&TakenUp>) -> Result<(), Failure> {
        taken_up.map_or(Ok(()), |taken_up| self.revise(entry, &Key::suggestion(&taken_up.id), None))
    }

    /// Has `entry` open the suggestions that its action made.
    pub(super) fn open_suggestions_of(&self, entry: &mut Entry, suggestions: &[Suggestion]) -> Result<(), Failure> {
        let Some(sheet) = entry.actor.filter(|_| !suggestions.is_empty()) else { return Ok(()) };
        let number = self.next_entry()?;
        for (place, Suggestion { act, with }) in (1..).zip(suggestions) {
            let stored =
                StoredSuggestion { entry: number, sheet, act: act.clone(), with: with.clone(), secret: entry.secret };
            self.revise(entry, &Key::suggestion(&format!("{number}-{place}")), Some(&json!(stored)))?;
            entry.suggestions.push(act.clone());
        }
        Ok(())
    }

    pub fn open_suggestions(&mut self) -> Result<Vec<OpenSuggestion>, Failure> {
        let canon = self.canon()?;
        let mut open = Vec::new();
        for (id, stored) in self.ledger.suggestions()? {
            let Some(sheet) = self.stored_sheet(stored.sheet)? else { continue };
            let proposal = sheet.body.propose(&suggestion_of(&stored), &canon);
            let action = proposal.as_ref().map(|proposal| proposal.taking_up(&id));
            let occasion = self.ledger.entry(stored.entry)?.and_then(|entry| entry.events.into_iter().next());
            open.push(OpenSuggestion {
                id,
                entry: stored.entry,
                sheet: sheet.name().clone(),
                act: stored.act.key().to_owned(),
                description: proposal.map(|proposal| proposal.description).unwrap_or_default(),
                occasion: occasion.map(|event| event.what.text).unwrap_or_default(),
                secret: stored.secret,
                command: action.as_ref().map(action_line),
                action,
            });
        }
        Ok(open)
    }

    pub fn suggestions(&mut self, wanted: &Suggestions) -> Result<Reply, Failure> {
        let entry = if wanted.dismisses() { Some(self.dismiss(wanted)?) } else { None };
        Ok(Reply::Suggestions { entry, suggestions: self.open_suggestions()? })
    }

    /// Gives the number of the entry that this makes. Only the GM is told of it, as only she saw them waiting.
    fn dismiss(&mut self, Suggestions { dismiss, act, id }: &Suggestions) -> Result<u64, Failure> {
        let is_meant = |open: &OpenSuggestion| match id {
            Some(id) => open.id == *id,
            None => Some(open.entry) == *dismiss && act.as_ref().is_none_or(|act| act.key() == open.act),
        };
        let dismissed: Vec<OpenSuggestion> = self.open_suggestions()?.into_iter().filter(is_meant).collect();
        let Some(first) = dismissed.first() else {
            let of = dismiss.map_or_else(|| "There is".to_owned(), |entry| format!("Entry {entry} has"));
            return Err(
                Failure::bad_input(format!("{of} no such suggestion open.")).in_terminal("`suggestions` lists them.")
            );
        };
        let mut words = vec!["suggestions".to_owned(), "--dismiss".to_owned(), first.entry.to_string()];
        if dismissed.len() == 1 {
            words.extend(["--act".to_owned(), first.act.clone()]);
        }
        let mut entry = edit_entry(words);
        for OpenSuggestion { id, entry: of, sheet, act, .. } in &dismissed {
            let text =
                format!("The GM lets it pass that {sheet}'s entry {of} may have been: {}.", act.replace('-', " "));
            let audience = Audience { about: Vec::new(), only: Some(Vec::new()) };
            entry.events.push(Told { what: Event::new("suggestion-dismissed", text), audience });
            self.revise(&mut entry, &Key::suggestion(id), None)?;
        }
        Ok(self.commit(entry, &[])?.entry)
    }
}
