//! Many questions about one moment of the chronicle, for one viewer.

use std::ops::ControlFlow;

use thaum_chronicle::{Change, Key};
use thaum_core::{
    Action, ActionType, Canon, Check, Draft, Halt, Name, Refusal, SheetId, State,
    action::{Available, Form, Situation},
};

use crate::{
    Command, Failure, Fault, Reply, Viewer,
    grammar::{Flags, LogArgs},
    reply::{BegunView, ClockView, FightView, LogEntry, OpenSuggestion, SheetView, Status},
    session::Session,
    viewer::Sight,
};

/// How far back a history of numbers goes.
const ENTRIES_CHARTED: u64 = 3_000;

/// A chronicle that stands still. It changes nothing, and shows only what its viewer may see.
pub struct Snapshot<'a, 'b> {
    pub(crate) session: &'a mut Session<'b>,
    /// The sheets that the viewer knows of, once they have been read.
    state: Option<State>,
}

/// The value of a number on a sheet, from one entry on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub entry: u64,
    pub day: u64,
    pub value: f64,
}

impl<'a, 'b> Snapshot<'a, 'b> {
    pub(crate) fn of(session: &'a mut Session<'b>) -> Self {
        Self { session, state: None }
    }

    pub fn viewer(&self) -> &Viewer {
        self.session.viewer
    }

    /// For the GM: the same moment, as another viewer sees it.
    pub fn as_seen_by<T>(
        &mut self,
        viewer: &Viewer,
        look: impl FnOnce(&mut Snapshot) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.viewer().permit_gm()?;
        let Session { is_cache_fresh, has_changed_canon, .. } = *self.session;
        let session = Session::new(self.session.ledger, viewer, self.session.cache, None)?;
        look(&mut Snapshot::of(&mut Session { is_cache_fresh, has_changed_canon, ..session }))
    }

    /// Answers a command that makes no entry.
    pub fn ask(&mut self, command: &Command) -> Result<Reply, Failure> {
        if command.writes() {
            return Err(Fault::Forbidden("This would change the chronicle. Send it as an action.".into()).into());
        }
        self.session.execute(command)
    }

    /// The same, but odds or a forecast that would take long to work out exactly are estimated.
    pub fn ask_at_once(&mut self, command: &Command) -> Result<Reply, Failure> {
        self.session.answers_at_once = true;
        let reply = self.ask(command);
        self.session.answers_at_once = false;
        reply
    }

    /// Asks about the table as the sheet that `is_actor` picks stands in it. A sheet that the viewer does not see whole
    /// stands nowhere.
    fn in_situation<T>(
        &mut self,
        is_actor: impl Fn(SheetId, &Name) -> bool,
        ask: impl FnOnce(Situation) -> T,
    ) -> Result<T, Failure> {
        let canon = self.canon()?;
        let state = match &mut self.state {
            Some(state) => state,
            unread => unread.insert(self.session.whole_state()?),
        };
        let place = state.sheets().iter().position(|sheet| is_actor(sheet.id, sheet.name()));
        let place = place.filter(|&place| self.session.sight_of(&state.sheets()[place]) == Sight::Whole);
        Ok(ask(Situation { state, canon: &canon, place, is_gm: self.session.viewer.player().is_none() }))
    }

    /// Every action of this sheet's that the viewer may take, with what stands in its way.
    pub fn available(&mut self, sheet: SheetId) -> Result<Vec<Available>, Failure> {
        self.in_situation(|id, _| id == sheet, |situation| situation.available())
    }

    /// The same for one action.
    pub fn availability(&mut self, sheet: SheetId, action: ActionType) -> Result<Option<Available>, Failure> {
        self.in_situation(|id, _| id == sheet, |situation| situation.availability(action))
    }

    /// The fields of `draft`, with the values that suit them.
    pub fn form(&mut self, draft: &Draft) -> Result<Form, Failure> {
        let actor = draft.actor();
        self.in_situation(|_, name| Some(name) == actor.as_ref(), |situation| Form::new(draft, situation))
    }

    /// Whether `draft` may be the viewer's to take, whatever goes in its empty fields.
    pub fn may_take(&self, draft: &Draft) -> bool {
        match draft.complete() {
            Ok(action) => self.viewer().permit_action(&action, &Flags::default()).is_ok(),
            Err(_) => self.viewer().permit_type(draft.action_type(), draft.actor().as_ref()).is_ok(),
        }
    }

    /// The first reason to refuse an action that a sheet offers, as its form would open.
    pub fn refusal(&mut self, offered: &Action) -> Result<Option<Refusal>, Failure> {
        self.viewer().permit_action(offered, &Flags::default())?;
        let judge = |situation: Situation| {
            let first_refusal = |action: &Action| match action.plan(situation.state, Check::new(situation.canon, &[])) {
                Err(Halt::Refused(refusals)) => Ok(refusals.into_iter().next()),
                planned => planned.map(|_| None),
            };
            // Drawing a form is slow beside planning, and its defaults only ever help.
            if first_refusal(offered)?.is_none() {
                return Ok(None);
            }
            let draft = offered.draft();
            first_refusal(&Form::new(&draft, situation).opened(draft).complete()?)
        };
        Ok(self.in_situation(|_, name| Some(name) == offered.actor(), judge)??)
    }

    pub fn canon(&mut self) -> Result<Canon, Failure> {
        self.session.canon()
    }

    pub fn clock(&self) -> Result<ClockView, Failure> {
        self.session.clock().map(Into::into)
    }

    /// The others for whom the GM might take the same `action` as for `actor`: those of her kind, and the players'
    /// characters who have it.
    pub fn companions(&mut self, actor: &SheetView, action: ActionType) -> Result<Vec<Name>, Failure> {
        self.viewer().permit_gm()?;
        let names = |situation: Situation| {
            let mut names = Vec::new();
            for (place, sheet) in situation.state.sheets().iter().enumerate() {
                let has_it = || Situation { place: Some(place), ..situation }.availability(action).is_some();
                if sheet.id != actor.id && (sheet.kind() == actor.kind || (sheet.kind().is_played() && has_it())) {
                    names.push(sheet.name().clone());
                }
            }
            names
        };
        self.in_situation(|_, _| false, names)
    }

    /// The fight that is on, if any.
    pub fn fight(&mut self) -> Result<Option<FightView>, Failure> {
        self.in_situation(|_, _| false, |situation| FightView::of(situation.state, &situation.canon.rules))
    }

    pub fn status(&mut self) -> Result<Status, Failure> {
        let state = match &mut self.state {
            Some(state) => state,
            unread => unread.insert(self.session.whole_state()?),
        };
        self.session.status_of(state)
    }

    pub fn sheet(&mut self, name: &Name) -> Result<SheetView, Failure> {
        self.session.sheet(name)
    }

    pub fn sheet_by_id(&mut self, id: SheetId) -> Result<SheetView, Failure> {
        let sheet = self.session.known_sheet(id)?;
        let sheet = sheet.ok_or_else(|| Failure::bad_input("That sheet is not at the table now. Pick another."))?;
        let canon = self.canon()?;
        Ok(self.session.view(&sheet, &canon))
    }

    pub fn log(&self, args: &LogArgs) -> Result<Vec<LogEntry>, Failure> {
        self.session.log(args)
    }

    /// One entry, if the viewer is told any of it.
    pub fn entry(&self, number: u64) -> Result<Option<LogEntry>, Failure> {
        let around = LogArgs { after: number.checked_sub(1), before: number.checked_add(1), ..LogArgs::default() };
        Ok(self.log(&around)?.pop().filter(|entry| entry.entry == number))
    }

    /// For the GM: what waits to be judged, the oldest first.
    pub fn suggestions(&mut self) -> Result<Vec<OpenSuggestion>, Failure> {
        self.viewer().permit_gm()?;
        self.session.open_suggestions()
    }

    /// The actions that have begun: all of them for the GM, and her own for a player.
    pub fn begun(&mut self) -> Result<Vec<BegunView>, Failure> {
        self.session.begun_views()
    }

    /// The number of the last entry, seen or not. It is a place to go on from, and not for showing.
    pub fn bookmark(&self) -> Result<u64, Failure> {
        Ok(self.session.ledger.latest()?)
    }

    /// Whether there is anything to redo.
    pub fn can_redo(&self) -> Result<bool, Failure> {
        Ok(self.viewer().permit(&Command::Redo).is_ok() && self.session.ledger.next_to_redo()?.is_some())
    }

    /// For the GM: the id of each seat that can be taken, and who sits in it.
    pub fn seats(&self) -> Result<Vec<(i64, Viewer)>, Failure> {
        self.viewer().permit_gm()?;
        let seats = crate::viewer::seats_in(self.session.ledger)?;
        Ok(seats.into_iter().map(|seat| (seat.id, seat.viewer)).collect())
    }

    /// For the GM: each recent value of each of these numbers, by sheet and field, the oldest first.
    pub fn readings(&self, numbers: &[(SheetId, &str)]) -> Result<Vec<Vec<Reading>>, Failure> {
        self.viewer().permit_gm()?;
        let keys: Vec<Key> = numbers.iter().map(|(sheet, _)| Key::sheet(*sheet)).collect();
        let mut all = vec![Vec::new(); numbers.len()];
        self.session.ledger.backwards(self.bookmark()?.saturating_sub(ENTRIES_CHARTED), None, |entry| {
            if !self.session.ledger.is_in_force(entry.entry)? {
                return Ok(ControlFlow::Continue(()));
            }
            for ((key, (_, field)), readings) in keys.iter().zip(numbers).zip(&mut all) {
                let changes = entry.changes.iter().filter(|change| change.document == *key);
                for value in changes.filter_map(|change| value_after(change, field)) {
                    readings.push(Reading { entry: entry.entry, day: entry.clock.day(), value });
                }
            }
            Ok::<_, Failure>(ControlFlow::Continue(()))
        })?;
        for readings in &mut all {
            readings.reverse();
        }
        Ok(all)
    }
}

/// The number that `change` puts in `field`, if it does.
fn value_after(change: &Change, field: &str) -> Option<f64> {
    match &change.path[..] {
        [] => change.after.as_ref()?[field].as_f64(),
        [only] if only == field => change.after.as_ref()?.as_f64(),
        _ => None,
    }
}
