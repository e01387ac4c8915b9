//! What is wrong outside the game, at the top of the GM's Table and Fight.

use maud::{Markup, html};

use crate::{
    screens::study::discord,
    server::{App, lock},
};

pub fn region(app: &App) -> Markup {
    let of_the_file = lock(&app.trouble).clone();
    let of_discord = app.discord.status();
    html! {
        div #notices .stack hidden[of_the_file.is_none() && of_discord.trouble().is_none()] {
            @if let Some(trouble) = of_the_file { p.panel.refusal role="alert" { (trouble) " " a href="safe" { "Keep safe" } } }
            (discord::notice(&of_discord))
        }
    }
}
