//! The steps from no bot to a channel. Each shows once those before it are done.

use maud::{Markup, html};
use thaum_discord::{Channel, Setup, Status, Trouble};

use super::{CHANNEL, FORGET, JOIN, LEAVE, PAGE, TOKEN, form};

const PORTAL: &str = "https://discord.com/developers/applications";

pub fn draw(setup: &Setup, status: &Status, channels: &Result<Vec<Channel>, Trouble>, seats: &Markup) -> Markup {
    html! {
        @if setup.has_token { (standing(setup, status)) } @else {
            p { "A bot of your own brings the table to a Discord channel. It runs on this computer, while thaum does." }
            p.hint { "There are five steps. Each shows once those before it are done." }
        }
        section.panel.stack {
            h2 { "1. Make the application" }
            p { "In Discord’s developer portal, choose New Application and name it. On its Bot page, choose Reset Token, and copy the bot’s token." }
            p { a.button href=(PORTAL) target="_blank" rel="noreferrer" { "Open the portal" } }
        }
        section.panel.stack { h2 { "2. Paste its token" } (token(setup)) }
        @if let Some(identity) = &status.identity {
            section.panel.stack {
                h2 { "3. Invite it" }
                p { "Add " b { (identity.name) } " to your server. It asks only to see channels and to write in them." }
                p { a.button href=(identity.invitation()) target="_blank" rel="noreferrer" { "Follow the invitation" } }
            }
            section.panel.stack { h2 { "4. Pick the channel" } (channel(setup, channels)) }
        }
        @if setup.channel.is_some() { section.panel.stack { h2 { "5. Seat the players" } (seats) } }
    }
}

fn standing(setup: &Setup, status: &Status) -> Markup {
    html! {
        section #discord-standing .panel.stack.ongoing[status.trouble().is_some()] {
            p { @match (status.trouble(), &status.identity, &setup.channel) {
                _ if !status.is_on => "The bot is off.",
                (Some(trouble), _, _) => (trouble),
                (None, None, _) => { "The bot is joining Discord. " a href=(PAGE) { "Look again" } }
                (None, Some(identity), None) => { b { (identity.name) } " is on Discord." }
                (None, Some(identity), Some(channel)) => { b { (identity.name) } " is playing in " (title(channel)) "." }
            } }
            div.offers {
                @if !status.is_on { (form(JOIN, &html! { button.primary { "Switch it on" } })) } @else {
                    @if status.trouble().is_some_and(|trouble| *trouble != Trouble::NoChannel) {
                        (form(JOIN, &html! { button.primary { "Try again" } }))
                    }
                    (form(LEAVE, &html! { button { "Switch it off" } }))
                }
            }
        }
    }
}

fn token(setup: &Setup) -> Markup {
    if setup.is_token_given {
        return html! { p { "thaum was given a token when it was started, and uses that one." } };
    }
    let inputs = html! {
        label for="discord-token" { @if setup.has_token { "A token is kept. To replace it, paste another" } @else { "The bot’s token" } }
        input #discord-token type="password" name=(TOKEN) autocomplete="off" required;
        p.hint { "It stays on this computer, outside the chronicle and its backups, and is never shown again." }
        div.offers { button.primary[!setup.has_token] { "Keep it and join" } }
    };
    html! {
        (form(TOKEN, &inputs))
        @if setup.has_token { (form(FORGET, &html! { div.offers { button { "Forget the token" } } })) }
    }
}

fn channel(setup: &Setup, channels: &Result<Vec<Channel>, Trouble>) -> Markup {
    let again = html! { p { a.button href=(PAGE) { "Look again" } } };
    match channels {
        Err(trouble) => html! { p { (trouble) } (again) },
        Ok(channels) if channels.is_empty() => {
            html! { p { "The bot is in no server yet. Follow the invitation first." } (again) }
        }
        Ok(channels) => {
            let picked = setup.channel.as_ref().map(|channel| channel.id);
            let inputs = html! {
                label for="discord-channel" { "Where all that the players may know is told" }
                select #discord-channel name=(CHANNEL) {
                    @for channel in channels { option value=(channel.id) selected[picked == Some(channel.id)] { (title(channel)) } }
                }
                div.offers { button.primary[picked.is_none()] { "Play there" } }
            };
            form(CHANNEL, &inputs)
        }
    }
}

fn title(channel: &Channel) -> String {
    format!("#{}, on {}", channel.name, channel.guild_name)
}
