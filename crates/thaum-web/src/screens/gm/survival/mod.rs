//! "Will they survive?": the fight that is on, or one that the GM has in mind, played out many times.

mod chart;
mod form;

use axum::response::Response;
use maud::{Markup, html};
use thaum_table::{Command, Failure, Reply, SYSTEMS, Snapshot, grammar::Survive, reply::Lineup};

use super::fight;
use crate::{
    forms::Fields,
    pages::{act::refusals, layout::Page},
    screens::study::against,
    server::PageSession,
};

pub const PAGE: &str = "survive";
pub const TITLE: &str = "Will they survive?";
/// Enough for a margin of about two in a hundred, and few enough to wait for.
const TRIALS: u32 = 2_000;
/// The same question gets the same answer.
const SEED: u64 = 1;

/// The settings that bear on a fight.
fn rests_on() -> Vec<&'static str> {
    SYSTEMS.tactics().flat_map(|tactics| tactics.rests_on()).copied().collect()
}

pub async fn show(session: PageSession, fields: Fields) -> Response {
    session.page(move |snapshot| page(&fields, snapshot)).await
}

fn page(fields: &Fields, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    snapshot.viewer().permit_gm()?;
    let picked = form::read_fighters(fields).and_then(|args| Ok((snapshot.lineup(&args)?, args)));
    let (lineup, answer) = match picked {
        Ok((lineup, args)) => {
            let answer = answer(args, &lineup, fields, snapshot);
            (lineup, answer)
        }
        Err(failure) => (snapshot.lineup(&Survive::default())?, Err(failure)),
    };
    let body = html! {
        header.who { h1 { (TITLE) } a.button href=(fight::PAGE) { "The fight" } }
        div.ahead.survival {
            div.stack {
                @match &answer {
                    Ok(answer) => (answer),
                    Err(failure) => (refusals::plain(failure)),
                }
            }
            (form::draw(&lineup, fields, snapshot)?)
        }
    };
    let page = Page::new(fight::PAGE, TITLE, body);
    Ok(if let Err(failure) = &answer { page.after(failure) } else { page })
}

fn answer(mut args: Survive, lineup: &Lineup, fields: &Fields, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let is_one_sided = lineup.fighters.windows(2).all(|pair| pair[0].side == pair[1].side);
    if is_one_sided && fields.filled().next().is_none() {
        return Ok(html! {
            p.hint { "Pick who fights, and add foes. It is played out under this table’s own rules, and nothing changes." }
        });
    }
    form::read_policies(&mut args, lineup, fields)?;
    let (setting, rule) = against::read(&rests_on(), &snapshot.canon()?.rules, fields)?.unzip();
    args.against_set.extend(setting);
    let command = Command::Survive(Box::new(Survive { trials: TRIALS, seed: Some(SEED), ..args }));
    let Reply::Survival(report) = snapshot.ask(&command)? else { return Ok(html! {}) };
    Ok(chart::draw(&report, rule.as_deref()))
}
