//! The order of a fight, with what the viewer may do about it.

use maud::{Markup, html};
use thaum_core::{ActionType, Draft, field, fight::Delay};
use thaum_table::{Failure, Snapshot, reply::FightView};

use crate::forms::{Button, action::form_link};

/// The [`strip`] on her go, for a tab from which she acts. Otherwise nothing.
pub fn strip_on_her_go(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let current = snapshot.fight()?.and_then(|fight| fight.current);
    if current.is_some() && current.as_ref() == snapshot.viewer().player() { strip(snapshot) } else { Ok(html! {}) }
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
