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

/// The order as a player's phone shows it, with End my turn on her go. Nothing, unless a fight is on.
pub fn strip(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let Some(fight) = snapshot.fight()? else { return Ok(html! {}) };
    let player = snapshot.viewer().player();
    let is_her_go = player.is_some() && player == fight.current.as_ref();
    Ok(html! {
        section #order .panel.order-strip.her-go[is_her_go] aria-label="The fight" {
            header {
                p role="status" {
                    @match &fight.current {
                        _ if is_her_go => "Your go",
                        Some(name) => { (name) "’s go" }
                        None => "Someone else’s go",
                    }
                }
                @if is_her_go {
                    @if let Some(link) = delay_link(&fight) { a.button href=(link) data-pop { "Delay" } }
                    span.main { (Button::PassGo.draw("End my turn")) }
                }
            }
            ol {
                @for fighter in &fight.order {
                    @let is_current = fight.current.as_ref() == Some(&fighter.name);
                    li .dead[fighter.dead] aria-current=[is_current.then_some("step")] {
                        b { (fighter.initiative) } " "
                        @if player == Some(&fighter.name) { "You" } @else { (fighter.name) }
                        @if fighter.dead { span.unseen { " (dead)" } }
                    }
                }
            }
        }
    })
}

/// The link to the form on which she whose go it is waits for another, if anyone goes after her.
pub fn delay_link(fight: &FightView) -> Option<String> {
    let current = fight.current.as_ref()?;
    let mut later = fight.order.iter().skip_while(|fighter| fighter.name != *current).skip(1);
    let next = later.find(|fighter| !fighter.dead)?;
    let delay = Draft::new(ActionType::of::<Delay>()).with(field!(Delay.who), current.clone());
    Some(form_link(&delay.with(field!(Delay.after), next.name.clone()), None))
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
