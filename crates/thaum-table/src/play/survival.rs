//! "Will they survive?": a fight played out many times, beside others like it. It changes nothing.

use std::sync::Arc;

use thaum_core::{Canon, Halt, Name, input::within};
use thaum_odds::{
    Percent,
    fight::{self, Combatant, Encounter, Outlook, Side},
    future::Trials,
};

use super::{lineup::add_copy, planning::MOST_THREADS};
use crate::{
    Failure, Reply,
    grammar::{Forecast, Survive},
    reply::{Case, SurvivalReport},
    session::Session,
};

const MOST_TRIALS: u32 = 1_000_000;
const MOST_TURNS: u32 = 100;
/// With this chance of a draw, a low chance of winning could be taken for a defeat.
const STALEMATE: f64 = 0.25;

impl Session<'_> {
    pub fn survive(&mut self, args: &Survive) -> Result<Reply, Failure> {
        within("trials", args.trials, 1, MOST_TRIALS)?;
        within("turns", args.turns, 1, MOST_TURNS)?;
        if args.threads.is_some_and(|threads| threads.get() > MOST_THREADS) {
            return Err(Failure::bad_input(format!("There are too many threads. Give at most {MOST_THREADS}.")));
        }
        let canon = self.canon()?;
        let other_rules =
            self.other_rules(&Forecast { against_set: args.against_set.clone(), ..Forecast::default() })?;
        let (asked, left_out) = self.encounter(args)?;
        let Some(last_foe) = standing(&asked, Side::Foes).last() else {
            return Err(Failure::bad_input("No foe is standing. Add one, or put someone on their side.")
                .in_terminal("Name an NPC, or give --foe thug=2."));
        };
        if standing(&asked, Side::Cabal).next().is_none() {
            return Err(Failure::bad_input("Nobody of the cabal is standing. Put someone on its side."));
        }

        let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let trials = Trials { count: args.trials.into(), seed, threads: args.threads, progress: self.progress };
        let case = |id, title: String, encounter: &Encounter, canon: &Canon| {
            Ok::<_, Failure>(Case { id, title, outlook: outlook(encounter, canon, trials, args.estimate)? })
        };
        let mut cases = vec![case("asked", "As it stands".into(), &asked, &canon)?];
        if !args.alone {
            let more = with_another(&asked, last_foe, &canon)?;
            cases.push(case("one_more", format!("One foe more, like {}", last_foe.name), &more, &canon)?);
        }
        if !args.alone && standing(&asked, Side::Foes).count() > 1 {
            let mut fewer = asked.clone();
            fewer.fighters.retain(|fighter| fighter.name != last_foe.name);
            cases.push(case("one_fewer", format!("One foe fewer, without {}", last_foe.name), &fewer, &canon)?);
        }
        if let Some(rules) = other_rules {
            let canon = Canon { rules: Arc::new(rules), ..canon.clone() };
            cases.push(case("other_rules", "Under the house rule".into(), &asked, &canon)?);
        }
        Ok(Reply::Survival(Box::new(SurvivalReport {
            remarks: remarks(&asked, &cases[0].outlook, &left_out),
            fighters: asked.fighters,
            cases,
            trials: args.trials,
            seed,
            most_turns: args.turns,
        })))
    }
}

/// A duel is exact, unless it can go too many ways or an `estimate` is wanted.
fn outlook(encounter: &Encounter, canon: &Canon, trials: Trials, estimate: bool) -> Result<Outlook, Halt> {
    let is_a_duel = Side::BOTH.iter().all(|&side| standing(encounter, side).count() == 1);
    if is_a_duel && !estimate {
        match fight::work_out(encounter, canon) {
            Err(Halt::BadInput(error)) if error.is_too_many_ways() => {}
            exact => return exact,
        }
    }
    fight::play_out(encounter, canon, trials)
}

fn standing(encounter: &Encounter, side: Side) -> impl Iterator<Item = &Combatant> {
    encounter.fighters.iter().filter(move |fighter| fighter.side == side && fighter.health_left > 0)
}

/// The same fight with a copy of `foe`, as she is now.
fn with_another(encounter: &Encounter, foe: &Combatant, canon: &Canon) -> Result<Encounter, Failure> {
    let mut more = encounter.clone();
    let written = more.state.sheets()[more.state.place(&foe.name)?].to_json();
    let name = add_copy(&mut more.state, &Name::ours("Extra foe"), written, canon)?;
    more.fighters.push(Combatant { name, ..foe.clone() });
    Ok(more)
}

fn remarks(encounter: &Encounter, outlook: &Outlook, left_out: &[Name]) -> Vec<String> {
    let mut remarks = Vec::new();
    for name in left_out {
        remarks.push(format!("{name} is left out, since thaum has no attacks for such a sheet."));
    }
    for (fighter, fared) in encounter.fighters.iter().zip(&outlook.fighters) {
        if fared.falls_back.chance > 0.0 {
            remarks.push(format!(
                "In {} of these fights the rules refuse {} her {} at some go, and she makes a plain attack.",
                Percent(fared.falls_back.chance),
                fighter.name,
                fighter.uses
            ));
        }
    }
    if outlook.wins.neither.chance > STALEMATE {
        remarks.push(format!("In {} of these fights neither side wins.", Percent(outlook.wins.neither.chance)));
    }
    remarks
}
