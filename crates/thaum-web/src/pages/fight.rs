//! The order of a fight, with what the viewer may do about it.

use maud::{Markup, html};
use thaum_core::{
    ActionType, Draft, Name, field,
    fight::{Delay, EndFight, JoinFight, LeaveFight, Place},
};
use thaum_table::{Failure, Snapshot, reply::FightView};

use crate::forms::{Button, action::form_link};

/// Nothing, unless a fight is on.
pub fn panel(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let Some(fight) = snapshot.fight()? else { return Ok(html! {}) };
    let player = snapshot.viewer().player();
    Ok(html! {
        section #fight .panel.ongoing {
            h2 { "The fight" }
            (order(&fight))
            @if player.is_none() || player == fight.current.as_ref() { (controls(&fight, player)) }
        }
    })
}

fn order(fight: &FightView) -> Markup {
    html! {
        ol {
            @for fighter in &fight.order {
                @let is_current = fight.current.as_ref() == Some(&fighter.name);
                li aria-current=[is_current.then_some("step")] {
                    span.label {
                        (fighter.name)
                        @if is_current { " " span.tag { "now" } }
                        @if fighter.dead { " " span.tag { "dead" } }
                    }
                    span.figure { (fighter.initiative) }
                }
            }
        }
    }
}

fn controls(fight: &FightView, player: Option<&Name>) -> Markup {
    let delay = fight.current.clone().map(|name| Draft::new(ActionType::of::<Delay>()).with(field!(Delay.who), name));
    let the_gms = [
        ("Join…", ActionType::of::<JoinFight>()),
        ("Leave…", ActionType::of::<LeaveFight>()),
        ("Move…", ActionType::of::<Place>()),
        ("End…", ActionType::of::<EndFight>()),
    ];
    html! {
        div.offers {
            (Button::PassGo.draw("Next go"))
            @if let Some(delay) = &delay { a.button href=(form_link(delay, None)) data-pop { "Delay…" } }
            @if player.is_none() {
                @for (label, action) in the_gms { a.button href=(form_link(&Draft::new(action), None)) data-pop { (label) } }
            }
        }
    }
}
