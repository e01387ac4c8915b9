//! Buttons. An action does not fit the 100 characters of a button's id, so the id only names one that is kept here.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

use thaum_core::{Action, Clock, Name, SheetId, actions::RollCall, fight::PassGo, play::PlanSummary};
use thaum_table::{Command, Failure, Fault, Snapshot, Table, Viewer, grammar::Flags};
use twilight_model::id::{Id, marker::UserMarker};

use super::{Caller, acting, answer::Answer, planning};
use crate::words::text;

/// Older buttons go stale, as all do when the program stops.
const MOST_KEPT: usize = 2_000;

static KEPT: Mutex<VecDeque<Kept>> = Mutex::new(VecDeque::new());

struct Kept {
    id: String,
    owner: Id<UserMarker>,
    button: Button,
}

#[derive(Clone)]
pub struct Button {
    pub label: String,
    pub viewer: Viewer,
    /// The receipt under which it acts once. Buttons that rule each other out share one.
    pub key: String,
    pub command: Command,
    pub premise: Premise,
}

/// What has to hold still for a button to mean what it did.
#[derive(Clone)]
pub enum Premise {
    /// The rules refuse it once it is out of date.
    Nothing,
    /// The totals that she was shown.
    Plan(Option<PlanSummary>),
    /// It is this fighter's go, at this time.
    Go(Name, Clock),
    /// The GM waits for this roll.
    Call(SheetId, RollCall),
}

/// Keeps `button` for its owner, and gives its id.
pub fn keep(button: Button, owner: Id<UserMarker>) -> String {
    let id = format!("act:{:032x}", rand::random::<u128>());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.truncate(MOST_KEPT - 1);
    kept.push_front(Kept { id: id.clone(), owner, button });
    id
}

fn find(id: &str, caller: &Caller) -> Result<Button, Failure> {
    let kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let stale =
        || Failure::bad_input("This button has gone stale, and did nothing. Give the command again, or /sheet.");
    let Kept { owner, button, .. } = kept.iter().find(|kept| kept.id == id).ok_or_else(stale)?;
    if *owner != caller.user {
        return Err(Fault::Forbidden("This button is someone else's. Give a command of your own.".into()).into());
    }
    if !caller.seats.contains(&button.viewer) {
        return Err(Fault::Forbidden("This button is for a seat that you no longer hold. Ask the GM.".into()).into());
    }
    Ok(button.clone())
}

pub fn press(table: &mut Table, caller: &Caller, id: &str) -> Result<Answer, Failure> {
    let button = find(id, caller)?;
    if table.has_succeeded(&button.viewer, &button.key)? {
        return Ok(acting::done_already());
    }
    let answer = match table.snapshot(&button.viewer, |snapshot| outdated(&button, snapshot))? {
        Some(instead) => instead,
        None => acting::take(table, &button.viewer, &button.key, &button.command)?,
    };
    Ok(Answer { replaces: true, ..answer })
}

/// What to show in place of acting, if the table has moved on.
fn outdated(button: &Button, snapshot: &mut Snapshot) -> Result<Option<Answer>, Failure> {
    match (&button.premise, button.command.action()) {
        (Premise::Go(name, clock), _) if whose_go(snapshot)? != Some((name.clone(), *clock)) => {
            Err(Failure::bad_input("That go is over, so this button has gone stale. It did nothing."))
        }
        (Premise::Call(sheet, call), _) if !snapshot.roll_calls(*sheet)?.contains(call) => {
            Err(Failure::bad_input("The GM no longer waits for that roll, so this button has gone stale."))
        }
        (Premise::Plan(shown), Some((action, flags))) if planning::odds_of(action, flags, snapshot)?.plan != *shown => {
            let mut answer = planning::show(action, flags, &button.key, snapshot)?;
            answer.lines.insert(0, "Things have changed, and that plan has gone stale. Here it is as of now.".into());
            Ok(Some(answer))
        }
        _ => Ok(None),
    }
}

fn whose_go(snapshot: &mut Snapshot) -> Result<Option<(Name, Clock)>, Failure> {
    Ok(snapshot.fight()?.and_then(|fight| fight.current).zip(Some(snapshot.clock()?.clock)))
}

/// Adds what waits for `actor`, or else for the viewer's own character: choices, calls for rolls, and ending the turn.
pub fn offer_next(
    answer: &mut Answer,
    actor: Option<&Name>,
    key: &str,
    snapshot: &mut Snapshot,
) -> Result<(), Failure> {
    let viewer = snapshot.viewer().clone();
    let button = |label: String, purpose: String, action: Action, premise| Button {
        label,
        viewer: viewer.clone(),
        key: format!("{key} {purpose}"),
        command: Command::acting(action, Flags::default()),
        premise,
    };
    if let Some(name) = viewer.player().or(actor) {
        let sheet = snapshot.sheet(name)?;
        for (place, choice) in sheet.card().into_iter().flat_map(|card| card.open_choices()).enumerate() {
            answer.lines.push(format!("**{}** {}", text(&choice.label), text(choice.mark.words())));
            for offer in &choice.offers {
                if !offer.about.is_empty() {
                    answer.lines.push(format!("- {}: {}", text(&offer.label), text(&offer.about)));
                }
                let purpose = format!("choice {place}");
                answer.buttons.push(button(offer.label.clone(), purpose, offer.action.clone(), Premise::Nothing));
            }
        }
        for (place, call) in snapshot.roll_calls(sheet.id)?.into_iter().enumerate() {
            let reason = call.reason.as_ref().map(|reason| format!(": {}", text(reason))).unwrap_or_default();
            answer.lines.push(format!("The GM asks for **{}**{reason}", text(call.title())));
            let (label, roll) = (format!("Roll {}", call.title()), call.roll(&sheet.name));
            answer.buttons.push(button(label, format!("call {place}"), roll.into(), Premise::Call(sheet.id, call)));
        }
    }
    if let Some((name, clock)) = whose_go(snapshot)?
        && viewer.player().is_none_or(|own| *own == name)
    {
        let label = format!("End {name}’s turn");
        answer.buttons.push(button(label, "go".into(), PassGo {}.into(), Premise::Go(name, clock)));
    }
    Ok(())
}
