//! Playing an action, or giving its odds.

use serde_json::json;
use thaum_chronicle::{Audience, Entry, Key, Told};
use thaum_core::{
    Action, Canon, Check, Name, Plan, Record, Sheet, SheetId, State,
    actions::RollDice,
    play::{About, Noted},
    time::Period,
};
use thaum_odds::ActionOdds;

use super::suggestions::TakenUp;
use crate::{
    Failure, Reply,
    grammar::{Flags, action_line},
    reply::{Done, Odds},
    session::{Revision, Session, add_party},
    viewer::Keepers,
};

/// An action that has been resolved, and has yet to be written down.
pub(super) struct Resolved {
    pub after: State,
    pub record: Record,
    /// Whether it was asked for in secret.
    pub is_secret: bool,
}

impl Session<'_> {
    pub fn act(&mut self, action: &Action, flags: &Flags) -> Result<Reply, Failure> {
        flags.check()?;
        if let Some(roll) = action.of::<RollDice>().filter(|roll| roll.is_plain()) {
            return self.roll(roll, flags);
        }
        if action.action_type().only_asks() {
            return self.advise(action);
        }
        let canon = self.canon()?;
        let before = if action.actor().is_some() { self.state_of(action.parties())? } else { self.whole_state()? };
        let taken_up = self.taken_up(action, &before, &canon)?;
        let action = taken_up.as_ref().map_or(action, |taken_up| &taken_up.action);
        let plan = action.plan(&before, Check::new(&canon, &flags.waive))?;
        let figures = plan.figures.as_ref().map(|figures| figures.summary());
        if flags.odds {
            let odds = ActionOdds::of(&plan, &before, &canon, &flags.dice)?;
            let command = action_line(&action.draft());
            return Ok(Reply::Odds(Box::new(Odds {
                command,
                plan: figures,
                takes: plan.takes,
                odds,
                assumes: plan.assumes,
            })));
        }
        let plan = plan.secret_if(taken_up.as_ref().is_some_and(|taken_up| taken_up.is_secret));
        let resolved = self.resolve(action, &plan, &before, &canon, flags)?;
        let done = self.write_down(action, &plan, &before, resolved, taken_up.as_ref())?;
        Ok(Done { takes: plan.takes, plan: figures, ..done }.into())
    }

    fn write_down(
        &mut self,
        action: &Action,
        plan: &Plan,
        before: &State,
        Resolved { after, record, is_secret }: Resolved,
        taken_up: Option<&TakenUp>,
    ) -> Result<Done, Failure> {
        let mut entry = Entry {
            command: action_line(&action.draft()),
            actor: plan.actor.map(|place| before.sheets()[place].id),
            waived: plan.waived.clone(),
            secret: is_secret || plan.secret,
            ends_chapter: plan.ends >= Some(Period::Chapter),
            ..Entry::default()
        };
        self.revise(&mut entry, &Key::clock(), Some(&json!(after.clock)))?;
        self.close_suggestion(&mut entry, taken_up)?;
        self.open_suggestions_of(&mut entry, &record.suggestions)?;

        let mut sheets = after.into_sheets();
        let mut changed: Vec<usize> =
            (0..sheets.len()).filter(|&place| sheets[place] != before.sheets()[place]).collect();
        changed.sort_by_key(|&place| Some(place) != plan.actor);
        for &place in &changed {
            sheets[place].stamp(entry.secret && entry.actor.is_some());
        }

        let is_actor_changed = plan.actor.is_some_and(|actor| changed.contains(&actor));
        let is_behind_the_screen = self.is_gm() && is_secret && !is_actor_changed;
        let audiences = Audiences {
            before,
            parties: action.parties().into_iter().filter_map(|name| sheet_named(before, name)).collect(),
            keepers: Keepers::new(entry.actor, is_behind_the_screen),
        };
        for sheet in &audiences.parties {
            add_party(&mut entry, sheet);
        }
        entry.events = record.events.into_iter().map(|event| audiences.told(event, &mut entry)).collect();
        entry.rolls = record.rolls.into_iter().map(|roll| audiences.told(roll, &mut entry)).collect();

        let revisions: Vec<_> =
            changed.iter().map(|&place| Revision::of(&before.sheets()[place], &sheets[place])).collect();
        Ok(Done { results: record.results, ..self.commit(entry, &revisions)? })
    }

    /// Answers an action that only asks.
    fn advise(&mut self, question: &Action) -> Result<Reply, Failure> {
        let canon: Canon = self.canon()?;
        let mut check = Check::new(&canon, &[]);
        let ways = question.advise(&self.state_of(question.parties())?, &canon, &mut check)?;
        Ok(Reply::Advice { options: ways.into_iter().map(Into::into).collect(), assumes: check.take_assumptions() })
    }
}

fn sheet_named<'s>(state: &'s State, name: &Name) -> Option<&'s Sheet> {
    state.sheets().get(state.place(name).ok()?)
}

/// Turns the scope that the rules gave each note into its audience.
struct Audiences<'s> {
    before: &'s State,
    parties: Vec<&'s Sheet>,
    keepers: Keepers,
}

impl Audiences<'_> {
    /// A sheet that a note is about becomes a party to the `entry`.
    fn told<T>(&self, Noted { what, scope }: Noted<T>, entry: &mut Entry) -> Told<T> {
        let sheets: Vec<&Sheet> = match &scope.about {
            About::Table => return Told { what, audience: Audience::default() },
            About::Parties => self.parties.clone(),
            About::Sheet(name) => sheet_named(self.before, name).into_iter().collect(),
        };
        let mut about: Vec<SheetId> = Vec::new();
        for sheet in sheets {
            add_party(entry, sheet);
            if !about.contains(&sheet.id) {
                about.push(sheet.id);
            }
        }
        let only = scope.secret.then(|| self.keepers.told(&about));
        Told { what, audience: Audience { about, only } }
    }
}
