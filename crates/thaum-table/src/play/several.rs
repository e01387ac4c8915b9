//! One action for several characters, as one entry.

use thaum_core::{Action, BadInput, Canon, Check, Halt, Name, Plan, Rule, State, play::Planned};

/// `action`, and the same for each of `others`.
pub(super) fn for_each(action: &Action, others: &[Name]) -> Result<Vec<Action>, BadInput> {
    let mut all = vec![action.clone()];
    for name in others {
        if action.actor().is_none() || action.parties().len() > 1 {
            return Err(BadInput::new(
                "Only what one character does alone, such as a roll or a rest, can be done for several.",
            )
            .in_terminal("Drop --also."));
        }
        if all.iter().any(|earlier| earlier.actor() == Some(name)) {
            return Err(BadInput::new(format!("{name} is named twice. Name each once.")));
        }
        all.push(action.draft().with_actor(name).complete()?);
    }
    Ok(all)
}

/// A plan that plays each of `actions` in turn. It is refused if any of them is.
pub(super) fn plan_all<'a>(actions: &'a [Action], state: &State, canon: &'a Canon, waive: &'a [Rule]) -> Planned<'a> {
    let mut refusals = Vec::new();
    let mut waived: Vec<Rule> = Vec::new();
    let mut takes = 0;
    for action in actions {
        match action.plan(state, Check::new(canon, waive)) {
            Ok(plan) => {
                takes = plan.takes.max(takes);
                waived.extend(plan.waived);
            }
            Err(Halt::Refused(more)) => refusals.extend(more),
            Err(halt) => return Err(halt),
        }
    }
    if !refusals.is_empty() {
        return Err(Halt::Refused(refusals));
    }
    let mut plan = Plan::new(move |state, resolution| {
        for action in actions {
            // What one does may change the next one's sheet, so each is planned afresh.
            let plan = action.plan(state, Check::new(canon, waive))?;
            let Some(actor) = action.actor() else { continue };
            resolution.about(actor, |resolution| plan.resolve(state, resolution))?;
        }
        Ok(())
    });
    waived.sort();
    waived.dedup();
    plan.waived = waived;
    Ok(plan.taking(takes))
}
