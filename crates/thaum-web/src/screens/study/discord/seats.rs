//! Who plays whom on Discord, and the codes that seat them.

use maud::{Markup, html};
use thaum_discord::{Bot, CODE_MINUTES, Setup};
use thaum_table::Seat;

use super::{CODE, SEAT, UNSEAT, USER, form};

pub fn anchor(seat: i64) -> String {
    format!("discord-seat-{seat}")
}

pub fn for_the_gm(bot: &Bot, setup: &Setup, seats: &[Seat]) -> Markup {
    html! {
        p { "Send each player her code in private. One who has joined on her phone can get her own, under More." }
        @for seat in seats {
            @let name = seat.viewer.player().map_or_else(|| "The GM".into(), ToString::to_string);
            div.stack.discord-seat id=(anchor(seat.id)) {
                h3 { (name) }
                @for sitter in setup.sitters_in(seat) {
                    (form(UNSEAT, &html! {
                        input type="hidden" name=(SEAT) value=(seat.id);
                        input type="hidden" name=(USER) value=(sitter.user);
                        div.offers { span { "Played by " b { (sitter.name) } } button aria-label={ "Unseat: " (sitter.name) ", " (name) } { "Unseat" } }
                    }))
                }
                (code(bot, seat, &name))
            }
        }
    }
}

pub fn for_a_player(bot: &Bot, setup: &Setup, seat: &Seat) -> Markup {
    let name = seat.viewer.player().map(ToString::to_string).unwrap_or_default();
    html! {
        @if let Some(channel) = &setup.channel {
            section.panel.stack {
                p { "The table is also played in #" (channel.name) ", on " (channel.guild_name) ". A code lets you play " (name) " there." }
                @for sitter in setup.sitters_in(seat) { p { "Played there by " b { (sitter.name) } "." } }
                (code(bot, seat, &name))
            }
        } @else {
            p { "The table is not on Discord. The GM can set that up." }
        }
    }
}

fn code(bot: &Bot, seat: &Seat, name: &str) -> Markup {
    html! {
        @if let Some(code) = bot.code_of(seat) {
            p role="status" {
                "In the channel, choose /seat and give it " b.discord-code { (code) } ". It works once, within " (CODE_MINUTES) " minutes."
            }
        }
        (form(CODE, &html! {
            input type="hidden" name=(SEAT) value=(seat.id);
            div.offers { button aria-label={ "Make a code: " (name) } { "Make a code" } }
        }))
    }
}
