//! Playing an action, or giving its odds.

use serde_json::json;
use thaum_chronicle::{Entry, Key};
use thaum_odds::ActionOdds;
use thaum_rules::{
    Action, Canon, Check, Halt, Play, Record,
    dice::{GivenDice, Thrower},
};

use crate::{
    Failure, Reply,
    grammar::{Flags, action_words, join},
    reply::{Done, Odds},
    session::Session,
};

impl Session<'_> {
    pub fn act(&mut self, action: &Action, flags: &Flags) -> Result<Reply, Failure> {
        let canon = self.canon()?;
        let before = if action.actor().is_some() { self.state_of(action.sheets())? } else { self.whole_state()? };
        let plan = action.plan(&before, Check::new(&canon, &flags.waive))?;
        let (casting, command) = (plan.casting.as_deref().cloned(), join(action_words(action)));
        if flags.odds {
            let odds = ActionOdds::of(&plan, &before, &canon, &flags.dice)?;
            return Ok(Reply::Odds(Box::new(Odds { command, plan: casting, takes: plan.takes, odds })));
        }

        let mut after = before.clone();
        let record = self.play(&canon, flags, |play| plan.resolve(&mut after, play))?;
        let Record { events, rolls, anomaly, suggestions, range } = record;
        let named = |name| {
            action.sheets().any(|named| named == name) || rolls.iter().any(|roll| roll.sheet.as_ref() == Some(name))
        };
        let pairs = before
            .sheets()
            .iter()
            .zip(after.sheets())
            .filter(|(before, after)| before != after || named(before.name()));
        let mut revisions: Vec<_> = pairs.map(|(before, after)| (Some(before), Some(after))).collect();
        revisions.sort_by_key(|(sheet, _)| sheet.map(|sheet| sheet.name()) != action.actor());

        let waived = plan.waived.clone();
        let mut entry = Entry { command, events, rolls, suggestions, waived, secret: flags.secret, ..Entry::default() };
        self.revise(&mut entry, &Key::clock(), Some(&json!(after.clock)))?;
        let done = self.commit(entry, &revisions)?;
        self.track_suggestions(action, &done)?;
        Ok(Done { takes: plan.takes, plan: casting, anomaly, range, ..done }.into())
    }

    /// Runs `rules` under the dice that `flags` ask for.
    pub fn play(
        &mut self,
        canon: &Canon,
        flags: &Flags,
        rules: impl FnOnce(&mut Play) -> Result<(), Halt>,
    ) -> Result<Record, Failure> {
        let mut seeded = flags.seed.map(|seed| Thrower::new(Some(seed)));
        let mut dice = GivenDice::new(&flags.dice, seeded.as_mut().unwrap_or(&mut self.dice)).asking(flags.ask);
        let mut record = Record::default();
        rules(&mut Play::new(canon, &mut dice, Some(&mut record)))?;
        dice.finish()?;
        Ok(record)
    }
}
