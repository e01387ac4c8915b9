//! The plan and the odds of a casting, with a button for each way to go ahead.

use thaum_core::{Action, Draft, action::Way, slug};
use thaum_odds::Percent;
use thaum_table::{Command, Failure, Reply, Snapshot, grammar::Flags, reply::Odds};

use super::{
    answer::Answer,
    buttons::{Button, Premise},
    definitions::SPELL,
    telling, unknown_command,
    verb::{self, Verb},
};
use crate::words::text;

/// The buttons share `key`, so that only one of them can ever act.
pub fn show(action: &Action, flags: &Flags, key: &str, snapshot: &mut Snapshot) -> Result<Answer, Failure> {
    let viewer = snapshot.viewer().clone();
    let button = |label: &str, action: &Action, odds: &Odds| Button {
        label: label.into(),
        viewer: viewer.clone(),
        key: key.into(),
        command: Command::acting(action.clone(), flags.clone()),
        premise: Premise::Plan(odds.plan.clone()),
    };
    let verb = verb::all().into_iter().find(|verb| verb.action == action.action_type()).ok_or_else(unknown_command)?;
    let odds = odds_of(action, flags, snapshot)?;
    let mut answer = Answer::saying(heading(action, flags, &odds));
    if odds.plan.is_none() {
        answer.lines.extend(spell(&verb, &action.draft(), snapshot));
    }
    answer.lines.extend(telling::odds(&odds));
    answer.buttons.push(button(&action.action_type().title(), action, &odds));

    for (label, field) in &verb.variants {
        let mut draft = action.draft();
        draft.set(field, true.into());
        let variant = draft.complete()?;
        let Ok(other) = odds_of(&variant, flags, snapshot) else { continue };
        // One that has the same rolls changes nothing.
        if other.odds.rolls.len() != odds.odds.rolls.len() {
            answer.lines.push(format!("**{label}**: {}", telling::chances(&other).join(" · ")));
            answer.buttons.push(button(label, &variant, &other));
        }
    }
    if let Some(way) = better_way(&verb, action, snapshot) {
        let chances = way.chances.iter().map(|chance| format!("{} {}", chance.label, Percent(chance.chance)));
        let facts: Vec<String> = [way.words.manner(), way.words.price()].into_iter().chain(chances).collect();
        if let Ok(other) = odds_of(&way.action, flags, snapshot) {
            answer.lines.push(format!("**The best way**: {}", text(facts.join(" · "))));
            answer.buttons.push(button("Take the best way", &way.action, &other));
        }
    }
    Ok(answer)
}

fn heading(action: &Action, flags: &Flags, odds: &Odds) -> String {
    let who = action.actor().map(text).unwrap_or_default();
    let secrecy = if flags.secret { ", in secret" } else { "" };
    let no_dice = if odds.odds.rolls.is_empty() { " It needs no roll." } else { "" };
    format!("-# For {who}{secrecy}. Nothing is cast yet.{no_dice}")
}

/// What is cast, for a system whose plans have no title.
fn spell(verb: &Verb, draft: &Draft, snapshot: &mut Snapshot) -> Option<String> {
    let field = &verb.input(SPELL.name)?.field;
    let name = draft.value(field)?.as_str()?;
    let form = snapshot.form(draft).ok()?;
    Some(match verb::offered(&form, field).iter().find(|option| slug(&option.value) == slug(name)) {
        Some(option) => format!("**{}** {}", text(&option.title), text(&option.about)),
        None => format!("**{}**", text(name)),
    })
}

pub fn odds_of(action: &Action, flags: &Flags, snapshot: &mut Snapshot) -> Result<Box<Odds>, Failure> {
    match snapshot.ask(&Command::acting(action.clone(), Flags { odds: true, ..flags.clone() }))? {
        Reply::Odds(odds) => Ok(odds),
        _ => Err(Failure::bad_input("This has no odds to show. Give it as a line, with /thaum.")),
    }
}

/// What the action's adviser finds plainly better, if anything.
fn better_way(verb: &Verb, action: &Action, snapshot: &mut Snapshot) -> Option<Way> {
    let stated = action.draft();
    let form = snapshot.form(&stated).ok()?;
    let mut question = Draft::new(form.adviser?).with_actor(action.actor()?);
    for field in &form.fields {
        question.set(&field.key, stated.value(&field.key).cloned().unwrap_or_default());
    }
    question.set(verb.better.as_ref()?, true.into());
    match snapshot.ask(&Command::acting(question.complete().ok()?, Flags::default())).ok()? {
        Reply::Advice { options, .. } => options.into_iter().next().map(|advised| advised.way),
        _ => None,
    }
}
