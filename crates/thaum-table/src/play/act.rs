//! Playing an action, or giving its odds.

use serde_json::json;
use thaum_chronicle::{Entry, Key};
use thaum_core::{Action, Canon, Check, Name, Plan, Record, Rule, SheetId, State, actions::RollDice, time::Period};
use thaum_odds::ActionOdds;

use super::{
    notes::{Audiences, sheet_named},
    several,
    suggestions::TakenUp,
};
use crate::{
    Failure, Reply, SYSTEMS,
    grammar::{Flags, action_line, join},
    loading::Moment,
    reply::{Done, Odds},
    session::{Revision, Session},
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
        let mut actions = several::for_each(action, &flags.also)?;
        if let Some(roll) = action.of::<RollDice>().filter(|roll| roll.is_plain()) {
            return self.roll(roll, flags);
        }
        let canon = if action.is::<RollDice>() && !flags.odds { self.canon_for_dice()? } else { self.canon()? };
        let mut before = self.state_for(&actions)?;
        self.permit_go(action, &before)?;
        for action in &mut actions {
            *action = action.in_her_system(SYSTEMS, &before)?;
        }
        self.viewer.permit_action(&actions[0], flags)?;
        if flags.odds || action.action_type().only_asks() {
            before = self.guessed(before);
        }
        if action.action_type().only_asks() {
            return self.advise(action, &before, &canon);
        }

        let taken_up = if flags.also.is_empty() { self.taken_up(&actions[0], &before, &canon)? } else { None };
        if let Some(taken_up) = &taken_up {
            actions[0] = taken_up.action.clone();
        }
        let plan = match actions.as_slice() {
            [action] => action.plan(&before, self.check(&canon, &flags.waive))?,
            actions => several::plan_all(actions, &before, &canon, &flags.waive)?,
        };
        let figures = plan.figures.as_ref().map(|figures| figures.summary());
        if flags.odds {
            let method = if self.answers_at_once { ActionOdds::at_once } else { ActionOdds::of };
            let mut odds = method(&plan, &before, &canon, &flags.dice)?;
            self.cut_odds(&mut odds, &before);
            let command = command_of(&actions);
            return Ok(Reply::Odds(Box::new(Odds {
                command,
                plan: figures,
                takes: plan.takes,
                odds,
                assumes: plan.assumes,
            })));
        }
        let plan = plan.secret_if(taken_up.as_ref().is_some_and(|taken_up| taken_up.is_secret));
        let resolved = self.resolve(&actions[0], &plan, &before, &canon, flags)?;
        let done = self.write_down(&actions, &plan, &before, resolved, taken_up.as_ref(), &[])?;
        Ok(Done { takes: plan.takes, plan: figures, ..done }.into())
    }

    /// A check of what this viewer asks for.
    pub fn check<'c>(&self, canon: &'c Canon, waive: &'c [Rule]) -> Check<'c> {
        let check = Check::new(canon, waive);
        if self.is_gm() { check } else { check.for_a_player() }
    }

    /// The sheets that `actions` may reach. Each that they name is one that the viewer knows of.
    fn state_for(&self, actions: &[Action]) -> Result<State, Failure> {
        let mut state = match actions[0].actor() {
            Some(_) => self.state_around(actions.iter().flat_map(Action::parties))?,
            None => self.true_state()?,
        };
        let parties: Vec<Name> = actions.iter().flat_map(|action| action.parties_in(&state)).cloned().collect();
        for name in &parties {
            if !sheet_named(&state, name).is_some_and(|sheet| self.knows_of(sheet)) {
                self.find(name)?;
                state = self.state_around(&parties)?;
            }
        }
        Ok(state)
    }

    /// `arrivals` are the sheets of `before` that the entry adds to the chronicle.
    pub(super) fn write_down(
        &mut self,
        actions: &[Action],
        plan: &Plan,
        before: &State,
        Resolved { mut after, mut record, is_secret }: Resolved,
        taken_up: Option<&TakenUp>,
        arrivals: &[SheetId],
    ) -> Result<Done, Failure> {
        let is_for_several = actions.len() > 1;
        if is_for_several && !record.suggestions.is_empty() {
            return Err(Failure::bad_input("This leaves the GM something to judge. Do it for one at a time.")
                .in_terminal("Drop --also."));
        }
        let mut entry = Entry {
            command: command_of(actions),
            actor: plan.actor.map(|place| before.sheets()[place].id),
            waived: plan.waived.clone(),
            secret: is_secret || plan.secret,
            ends_chapter: plan.ends >= Some(Period::Chapter),
            ..Entry::default()
        };
        self.revise(&mut entry, &Key::clock(), Some(&json!(Moment::of(&after))))?;
        self.close_suggestion(&mut entry, taken_up)?;
        self.open_suggestions_of(&mut entry, &record.suggestions)?;

        after.respell_links();
        let mut sheets = after.into_sheets();
        let (mut changed, unchanged): (Vec<usize>, Vec<usize>) = (0..sheets.len())
            .partition(|&place| sheets[place] != before.sheets()[place] || arrivals.contains(&sheets[place].id));
        changed.sort_by_key(|&place| Some(place) != plan.actor);
        for &place in &changed {
            sheets[place].stamp(entry.secret && actions[0].actor().is_some());
        }

        let is_actor_changed = plan.actor.is_some_and(|actor| changed.contains(&actor));
        let is_behind_the_screen = self.is_gm() && is_secret && !is_actor_changed;
        let untold = unchanged.iter().filter(|_| is_for_several).map(|&place| sheets[place].id);
        let named = actions.iter().flat_map(|action| action.parties_in(before));
        let audiences = Audiences {
            state: before,
            parties: named.filter_map(|name| sheet_named(before, name)).collect(),
            keepers: Keepers::new(entry.actor, is_behind_the_screen),
            untold: untold.collect(),
        };
        audiences.tell(&mut record, &mut entry);

        let mut revisions = Vec::new();
        for &place in &changed {
            let stored = Some(&before.sheets()[place]).filter(|sheet| !arrivals.contains(&sheet.id));
            revisions.push(Revision { before: stored, after: Some(&sheets[place]) });
        }
        Ok(Done { results: record.results, ..self.commit(entry, &revisions)? })
    }

    /// Answers an action that only asks.
    fn advise(&self, question: &Action, state: &State, canon: &Canon) -> Result<Reply, Failure> {
        let mut check = self.check(canon, &[]).at(state.clock);
        let ways = question.advise(state, canon, &mut check)?;
        Ok(Reply::Advice { options: ways.into_iter().map(Into::into).collect(), assumes: check.take_assumptions() })
    }
}

/// The line that takes the first action, and the same for the actors of the rest.
fn command_of(actions: &[Action]) -> String {
    let mut line = action_line(&actions[0].draft());
    for name in actions[1..].iter().filter_map(Action::actor) {
        line = format!("{line} {}", join(["--also", name.as_str()]));
    }
    line
}
