//! Actions that have begun: a player has seen our dice or another's number, so she is held to them until she finishes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use thaum_chronicle::{Audience, Entry, Error, StoredBegun, Told};
use thaum_core::{
    Action, Canon, Draft, Event, Halt, Name, Plan, Record, Refusal, Resolution, Sheet, State,
    action::FieldKey,
    dice::{Call, Nobody},
    play::{About, Noted, Scope},
    rule,
};

use super::{
    act::Resolved,
    dice::{Attempt, MadeRoll},
    notes::sheet_named,
};
use crate::{
    Failure, Reply, SYSTEMS,
    edit::edit_entry,
    grammar::{BegunArgs, Flags, action_line},
    reply::BegunView,
    session::{Session, add_party},
    viewer::Sight,
};

/// A begun action, as the chronicle keeps it.
#[derive(Serialize, Deserialize)]
struct Kept {
    action: String,
    fields: Value,
    secret: bool,
    standing: Vec<MadeRoll>,
    needs: Option<Call>,
}

struct Begun {
    id: i64,
    /// Its actor has the name that she has now.
    action: Action,
    kept: Kept,
}

impl Begun {
    fn read(stored: &StoredBegun, actor: &Name) -> Result<Self, Failure> {
        let unreadable = |why: String| Error::Unreadable(format!("begun action of {actor}"), why);
        let mut kept: Kept = serde_json::from_str(&stored.json).map_err(|error| unreadable(error.to_string()))?;
        if let Some(fields) = kept.fields.as_object_mut() {
            fields.insert(FieldKey::ACTOR.to_string(), actor.as_str().into());
        }
        let action = SYSTEMS.action(&kept.action).and_then(|action| action.read(&kept.fields));
        Ok(Self { id: stored.id, action: action.map_err(|error| unreadable(error.to_string()))?, kept })
    }

    fn title(&self) -> String {
        self.action.action_type().title()
    }
}

impl Session<'_> {
    /// Resolves `plan`. If a player's try stops after we have thrown for it, the action is begun.
    pub(super) fn resolve(
        &mut self,
        action: &Action,
        plan: &Plan,
        before: &State,
        canon: &Canon,
        flags: &Flags,
    ) -> Result<Resolved, Failure> {
        let actor = plan.actor.map(|place| &before.sheets()[place]);
        let mut all = actor.map(|actor| self.begun_by(actor)).transpose()?.unwrap_or_default();
        let this = all.iter().position(|begun| begun.action == *action).map(|place| all.remove(place));
        if let (None, Some(other), false) = (&this, all.first(), self.is_gm()) {
            refuse_if_it_rolls(other, plan, before, canon)?;
        }

        let is_secret = flags.secret || this.as_ref().is_some_and(|begun| begun.kept.secret);
        let standing = this.as_ref().map(|begun| begun.kept.standing.clone()).unwrap_or_default();
        let has_standing_dice = !standing.is_empty();
        let mut after = before.clone();
        let mut record = Record::new(is_secret);
        let others = before.sheets().iter().filter(|sheet| self.sight_of(sheet) != Sight::Whole);
        let others: Vec<Name> = others.map(|sheet| sheet.name().clone()).collect();
        let Attempt { outcome, mut rolls } =
            self.attempt_among(canon, flags, standing, &others, &mut record, |resolution| {
                plan.resolve(&mut after, resolution)
            });
        if let Err(halt) = outcome {
            // Even an error may tell her how our dice fell. Her own stand only as far as she has seen ours.
            let thrown = rolls.iter().rposition(|roll| !roll.throw.real).map(|last| last + 1);
            if thrown.is_some() || self.shows_anothers_number(action, before, &halt) {
                rolls.truncate(thrown.unwrap_or(0));
                self.keep_begun(action, this.as_ref(), is_secret, rolls, &halt)?;
            }
            return Err(halt.into());
        }
        if let Some(begun) = this {
            self.ledger.finish_begun(begun.id)?;
        }
        if has_standing_dice {
            let what = Event::new("dice-stood", "The dice that were thrown when it began stand.".into());
            record
                .events
                .push(Noted { what, scope: Scope { about: About::Parties, secret: is_secret || plan.secret } });
        }
        Ok(Resolved { after, record, is_secret })
    }

    /// Whether the roll that is asked for shows a number of a sheet that is closed to the viewer.
    fn shows_anothers_number(&self, action: &Action, state: &State, halt: &Halt) -> bool {
        let Halt::Needs(call) = halt else { return false };
        let is_telling = SYSTEMS.iter().flat_map(|system| system.telling_rolls()).any(|roll| roll.id == call.name);
        let mut parties = action.parties_in(state).into_iter().filter_map(|name| sheet_named(state, name));
        is_telling && parties.any(|sheet| self.is_closed(sheet))
    }

    /// Keeps a player's action, with the `rolls` that stand.
    fn keep_begun(
        &mut self,
        action: &Action,
        earlier: Option<&Begun>,
        secret: bool,
        rolls: Vec<MadeRoll>,
        halt: &Halt,
    ) -> Result<(), Failure> {
        let Some(own) = self.own else { return Ok(()) };
        if earlier.is_some_and(|earlier| earlier.kept.standing.len() > rolls.len()) {
            return Ok(());
        }
        let needs = match halt {
            Halt::Needs(call) => Some((**call).clone()),
            _ => earlier.and_then(|earlier| earlier.kept.needs.clone()),
        };
        let fields = action.draft().fields().clone();
        let kept =
            json!(Kept { action: action.action_type().id(), fields, secret, standing: rolls, needs }).to_string();
        match earlier {
            Some(earlier) => self.ledger.update_begun(earlier.id, &kept)?,
            None => drop(self.ledger.begin(own, &kept)?),
        }
        self.has_begun = true;
        Ok(())
    }

    fn begun_by(&self, actor: &Sheet) -> Result<Vec<Begun>, Failure> {
        let hers = self.ledger.begun()?.into_iter().filter(|stored| stored.sheet == actor.id);
        hers.map(|stored| Begun::read(&stored, actor.name())).collect()
    }

    /// All that have begun for the GM, and her own for a player.
    pub fn begun_views(&self) -> Result<Vec<BegunView>, Failure> {
        let mut views = Vec::new();
        for stored in self.ledger.begun()? {
            let is_hers = self.is_gm() || self.own == Some(stored.sheet);
            let Some(sheet) = self.stored_sheet(stored.sheet)?.filter(|_| is_hers) else { continue };
            let begun = Begun::read(&stored, sheet.name())?;
            let dice = begun.kept.standing.iter().map(|roll| format!("{}=auto", roll.name).parse());
            let flags = Flags {
                ask: true,
                secret: begun.kept.secret,
                dice: dice.collect::<Result<_, _>>()?,
                ..Flags::default()
            };
            let action: Draft = begun.action.draft();
            views.push(BegunView {
                sheet: sheet.name().clone(),
                sheet_id: sheet.id,
                title: begun.title(),
                command: action_line(&action),
                needs: begun.kept.needs,
                action,
                flags,
            });
        }
        Ok(views)
    }

    pub fn begun(&mut self, BegunArgs { drop }: &BegunArgs) -> Result<Reply, Failure> {
        let Some(name) = drop else { return Ok(Reply::Begun { begun: self.begun_views()? }) };
        let sheet = self.find(name)?;
        let name = sheet.name();
        let Some(begun) = self.begun_by(&sheet)?.into_iter().next() else {
            return Err(Failure::bad_input(format!("{name} has begun no action."))
                .in_terminal("`begun` lists those that wait."));
        };
        let text =
            format!("The GM drops what {name} had begun ({}), with the dice that were thrown for it.", begun.title());
        // Nobody else has heard that it began.
        let audience = Audience { about: vec![sheet.id], only: Some(vec![sheet.id]) };
        let mut entry: Entry = edit_entry(["begun", "--drop", name.as_str()]);
        entry.events.push(Told { what: Event::new("begun-dropped", text), audience });
        add_party(&mut entry, &sheet);
        let done = self.commit(entry, &[])?;
        self.ledger.drop_begun(begun.id, done.entry)?;
        Ok(done.into())
    }
}

/// Refuses `plan` if it would roll, since `other` is not finished.
fn refuse_if_it_rolls(other: &Begun, plan: &Plan, before: &State, canon: &Canon) -> Result<(), Halt> {
    let tried = plan.resolve(&mut before.clone(), &mut Resolution::new(canon, &mut Nobody, None));
    if !matches!(tried, Err(Halt::Needs(_))) || canon.rules.waive.contains(&rule::ACTION_BEGUN) {
        return Ok(());
    }
    let message = format!("Another action has begun ({}), and the dice that were thrown for it stand.", other.title());
    let refusal = Refusal::firm(rule::ACTION_BEGUN, message, "Finish it first, or ask the GM to drop it.".into());
    Err(Halt::Refused(vec![refusal.with_next_step(other.action.draft().into())]))
}
