//! Who is told what. Each event and roll has an audience, and an entry with none for a viewer does not exist for her.

use std::collections::BTreeMap;

use thaum_chronicle::{Audience, DocumentKind, Entry, EntryKind, Key, Ledger, Publicity};
use thaum_core::{Event, Name, SheetId, dice::Roll};

use super::knowledge::fold_terms;
use crate::{Failure, SYSTEMS, edit::reversal_event, session::Session};

/// The characters whose players are told the secrets of one action.
#[derive(Clone, Copy)]
pub(crate) struct Keepers {
    actor: Option<SheetId>,
    is_actor_told: bool,
}

impl Keepers {
    /// The actor's player is told, but not of what the GM does for her in secret and leaves no mark of on her sheet: a
    /// roll behind the screen.
    pub fn new(actor: Option<SheetId>, is_behind_the_screen: bool) -> Self {
        Self { actor, is_actor_told: !is_behind_the_screen }
    }

    /// The keepers of an entry that is made secret afterwards.
    fn of(entry: &Entry) -> Self {
        let changes_actor = |change: &thaum_chronicle::Change| match change.document.kind() {
            DocumentKind::Sheet(sheet) => Some(sheet) == entry.actor,
            _ => false,
        };
        Self::new(entry.actor, entry.by.is_none() && !entry.changes.iter().any(changes_actor))
    }

    /// Who is told a secret that is `about` these sheets. What happens to one other character is her player's to know.
    pub fn told(self, about: &[SheetId]) -> Vec<SheetId> {
        let mut told: Vec<SheetId> = self.actor.filter(|_| self.is_actor_told).into_iter().collect();
        if let [subject] = about
            && Some(*subject) != self.actor
        {
            told.push(*subject);
        }
        told
    }
}

/// Someone who reads the log, and what is kept from her now.
pub(crate) enum Onlooker {
    Gm,
    Player(Veils),
}

pub(crate) struct Veils {
    /// Her character. Without one, she knows only what every player may.
    own: Option<SheetId>,
    /// The sheets that are hidden now, or were when they were removed.
    hidden: Vec<SheetId>,
    /// For each sheet whose past the GM has revealed, the last entry of it.
    revealed: BTreeMap<SheetId, u64>,
}

/// As much of an entry as one onlooker is told.
#[derive(Default)]
pub(crate) struct Telling {
    pub events: Vec<Event>,
    pub rolls: Vec<Roll>,
    pub sheets: Vec<Name>,
    /// Whether she is told what was done, and not only what came of it.
    pub knows_the_deed: bool,
    pub is_secret: bool,
    /// What the GM has since made of the entry.
    pub publicity: Option<Publicity>,
}

impl Telling {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Its events, as one passage.
    pub fn text(&self) -> String {
        self.events.iter().map(|event| event.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn headline(&self) -> &str {
        self.events.first().map_or("", |event| &event.text)
    }
}

impl Session<'_> {
    /// The viewer, as a reader of the log.
    pub(crate) fn onlooker(&self) -> Result<Onlooker, Failure> {
        if self.is_gm() { Ok(Onlooker::Gm) } else { Onlooker::player(self.ledger, self.own) }
    }
}

impl Onlooker {
    /// The player of `own`, or with none, someone who knows only what every player may.
    pub fn player(ledger: &Ledger, own: Option<SheetId>) -> Result<Self, Failure> {
        let mut veils = Veils { own, hidden: ledger.hidden_sheets()?, revealed: BTreeMap::new() };
        for (sheet, veil) in ledger.veils()? {
            veils.revealed.insert(sheet, veil.past_revealed_to);
            if veil.removed_hidden {
                veils.hidden.push(sheet);
            }
        }
        Ok(Self::Player(veils))
    }

    pub fn tell(&self, ledger: &Ledger, entry: &Entry) -> Result<Telling, Failure> {
        if let (Self::Player(_), Some(of)) = (self, entry.of) {
            return self.tell_reversal(ledger, entry.kind, of);
        }
        let publicity: Option<Publicity> = ledger.document(&Key::audience(entry.of.unwrap_or(entry.entry)))?;
        let is_secret = publicity.as_ref().map_or(entry.secret, |publicity| *publicity == Publicity::Secret);
        let mut telling = Telling { is_secret, ..Telling::default() };
        let mut told_of: Vec<SheetId> = Vec::new();
        for (place, event) in entry.events.iter().enumerate() {
            if event.what.kind == Event::TIME || self.may_know(entry, &publicity, &event.audience) {
                telling.events.push(event.what.clone());
                telling.knows_the_deed |= place == 0;
                told_of.extend(&event.audience.about);
            }
        }
        for roll in entry.rolls.iter().filter(|roll| self.may_know(entry, &publicity, &roll.audience)) {
            told_of.extend(&roll.audience.about);
            let mut roll = roll.what.clone();
            roll.call.is_harmful = SYSTEMS.rolls().any(|known| known.is_harmful && known.id == roll.call.name);
            if !self.may_read_terms(entry, &roll) {
                fold_terms(&mut roll);
            }
            telling.rolls.push(roll);
        }
        for (place, party) in entry.parties.iter().enumerate() {
            let is_old_name = entry.parties[place + 1..].first().is_some_and(|next| next.id == party.id);
            if matches!(self, Self::Gm) || (told_of.contains(&party.id) && !is_old_name) {
                telling.sheets.push(party.name.clone());
            }
        }
        Ok(Telling { publicity, ..telling })
    }

    /// An undo or a redo is told to those who are told the entry that it is `of`, in the words that they were told.
    fn tell_reversal(&self, ledger: &Ledger, kind: EntryKind, of: u64) -> Result<Telling, Failure> {
        let Some(moved) = ledger.entry(of)?.filter(Entry::is_undoable) else { return Ok(Telling::default()) };
        let telling = self.tell(ledger, &moved)?;
        if telling.is_empty() {
            return Ok(telling);
        }
        Ok(Telling { events: vec![reversal_event(kind, of, telling.headline())], rolls: Vec::new(), ..telling })
    }

    /// The parts of a pool are numbers of its roller's sheet.
    fn may_read_terms(&self, entry: &Entry, roll: &Roll) -> bool {
        let (Self::Player(veils), Some(roller)) = (self, &roll.sheet) else { return true };
        entry.parties.iter().any(|party| party.name == *roller && Some(party.id) == veils.own)
    }

    fn may_know(&self, entry: &Entry, publicity: &Option<Publicity>, audience: &Audience) -> bool {
        let Self::Player(veils) = self else { return true };
        let is_among = |told: &[SheetId]| veils.own.is_some_and(|own| told.contains(&own));
        let is_open = || {
            audience.only.as_deref().is_none_or(is_among)
                && !audience.about.iter().any(|&sheet| veils.conceals(sheet, entry))
        };
        match publicity {
            None => is_open(),
            Some(Publicity::Public) => true,
            Some(Publicity::Secret) => {
                entry.kind == EntryKind::Action && is_open() && is_among(&Keepers::of(entry).told(&audience.about))
            }
        }
    }
}

impl Veils {
    /// Whether what `entry` says of `sheet` is kept from her.
    fn conceals(&self, sheet: SheetId, entry: &Entry) -> bool {
        let is_past_revealed = self.revealed.get(&sheet).is_some_and(|&last| entry.entry <= last);
        let was_hidden = entry.hidden.contains(&sheet) && !is_past_revealed;
        Some(sheet) != self.own && (was_hidden || self.hidden.contains(&sheet))
    }
}
