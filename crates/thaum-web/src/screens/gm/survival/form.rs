//! Who fights, and the policy of each.

use std::str::FromStr;

use maud::{Markup, html};
use thaum_core::{BadInput, Name};
use thaum_odds::fight::{Combatant, Side, Target};
use thaum_table::{
    Failure, Snapshot,
    grammar::{Said, Survive},
    reply::Lineup,
};

use super::{PAGE, rests_on};
use crate::{
    forms::Fields,
    screens::{gm::muster, study::against},
};

/// The name of each sheet that fights.
const WHO: &str = "who";
/// The parts of a policy. The input of each ends with the fighter's name.
const SIDE: &str = "side";
const USES: &str = "uses";
const TARGET: &str = "target";
const DODGE_AT: &str = "dodge";
const STOP_AT: &str = "stop";
/// The most Health left at which the page offers to Dodge, or to stop.
const MOST_HEALTH: u32 = 12;

fn input(part: &str, name: &Name) -> String {
    format!("{part}/{name}")
}

/// The question, but for its policies.
pub fn read_fighters(fields: &Fields) -> Result<Survive, Failure> {
    let mut args = Survive { names: fields.all(WHO).map(str::parse).collect::<Result<_, _>>()?, ..Survive::default() };
    for foes in muster::read_foes(fields)? {
        args.foes.push(Said { of: foes.stock, value: foes.count.to_string().parse()? });
    }
    Ok(args)
}

/// What the form still holds of someone who no longer fights is passed over.
pub fn read_policies(args: &mut Survive, lineup: &Lineup, fields: &Fields) -> Result<(), Failure> {
    args.sides = read_part(SIDE, lineup, fields)?;
    args.uses = read_part(USES, lineup, fields)?;
    args.targets = read_part(TARGET, lineup, fields)?;
    args.dodge_at = read_part(DODGE_AT, lineup, fields)?;
    args.stop_at = read_part(STOP_AT, lineup, fields)?;
    args.targets.retain(|said| match &said.value {
        Target::Named(name) => lineup.fighters.iter().any(|fighter| fighter.name == *name),
        _ => true,
    });
    Ok(())
}

fn read_part<T: FromStr<Err = BadInput>>(
    part: &str,
    lineup: &Lineup,
    fields: &Fields,
) -> Result<Vec<Said<T>>, BadInput> {
    let mut all = Vec::new();
    for fighter in &lineup.fighters {
        if let Some(text) = fields.get(&input(part, &fighter.name)) {
            all.push(Said { of: fighter.name.clone(), value: text.parse()? });
        }
    }
    Ok(all)
}

pub fn draw(lineup: &Lineup, fields: &Fields, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let fights = |name: &Name| lineup.fighters.iter().any(|fighter| fighter.name == *name);
    let has_foes = lineup.fighters.iter().any(|fighter| fighter.side == Side::Foes);
    Ok(html! {
        form.controls.survival-form action=(PAGE) data-redraw=(PAGE) {
            fieldset {
                legend { "Who fights" }
                div.chips {
                    @for name in &lineup.able {
                        label { input type="checkbox" name=(WHO) value=(name) checked[fights(name)]; span { (name) } }
                    }
                }
            }
            details.panel open[!has_foes] {
                summary { b { "Foes from the stock" } }
                input.scripted type="search" data-filter=".gm-foes li" placeholder="Find a foe" aria-label="Find a foe";
                ul.gm-foes {
                    @for kind in muster::foe_kinds() {
                        @for (name, notes) in snapshot.stock(kind)? { (muster::foe(kind, &name, &notes, Some(fields))) }
                    }
                }
            }
            @for fighter in &lineup.fighters { (policy(fighter, lineup, fields)) }
            (against::controls(&rests_on(), &snapshot.canon()?.rules, fields))
            button #go .primary { "Play it out" }
        }
    })
}

/// The values of a menu, each with its words.
type Options = Vec<(String, String)>;

fn policy(fighter: &Combatant, lineup: &Lineup, fields: &Fields) -> Markup {
    let sides: Options = Side::BOTH.iter().map(|side| (side.id().into(), side.title().into())).collect();
    let moves: Options = fighter.moves.iter().map(|name| (name.to_string(), name.to_string())).collect();
    let others = lineup.fighters.iter().filter(|other| other.name != fighter.name);
    let targets = Target::UNNAMED.into_iter().chain(others.map(|other| Target::Named(other.name.clone())));
    let targets: Options = targets.map(|target| (target.to_string(), target.words().into())).collect();
    let mut healths: Options = vec![("0".into(), "never".into())];
    healths.extend((1..=MOST_HEALTH).map(|left| (left.to_string(), format!("with {left} Health left, or less"))));
    let menus = [
        (SIDE, "Her side", &sides, fighter.side.id().to_owned()),
        (USES, "She uses", &moves, fighter.uses.to_string()),
        (TARGET, "She goes for", &targets, fighter.target.to_string()),
        (DODGE_AT, "She Dodges", &healths, fighter.dodge_at.to_string()),
        (STOP_AT, "She flees or yields", &healths, fighter.stop_at.to_string()),
    ];
    html! {
        details.panel {
            summary { span { b { (fighter.name) } " " small { (fighter.health_left) " Health left" } } }
            div.controls {
                @for (part, label, options, usual) in &menus {
                    @let input = input(part, &fighter.name);
                    @let chosen = fields.get(&input).unwrap_or(usual);
                    label.stacked {
                        (label)
                        select name=(input) {
                            @for (value, words) in *options { option value=(value) selected[value == chosen] { (words) } }
                        }
                    }
                }
            }
        }
    }
}
