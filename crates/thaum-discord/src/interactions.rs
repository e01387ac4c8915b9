//! Answering one interaction, within the three seconds that Discord allows.

use std::{pin::pin, sync::Arc, time::Duration};

use serde_json::{Value, json};
use thaum_table::{Failure, Table};
use tokio::time::timeout;
use twilight_http::request::Method;
use twilight_model::{
    application::interaction::{Interaction, InteractionType},
    channel::message::MessageFlags,
    http::interaction::{InteractionResponse, InteractionResponseData, InteractionResponseType},
};

use crate::{
    Bot, Trouble,
    commands::{self, Caller},
    rest::Rest,
    seats, words,
};

/// An answer that takes longer is deferred.
const PROMPTLY: Duration = Duration::from_millis(1_500);

/// If the answer is lost, Discord tells her so, and the channel still gets whatever was done.
pub async fn answer(bot: Bot, rest: Arc<Rest>, interaction: Interaction) {
    deliver(&bot, &rest, &interaction).await.ok();
}

async fn deliver(bot: &Bot, rest: &Rest, interaction: &Interaction) -> Result<(), Trouble> {
    let asked = interaction.clone();
    let mut response = pin!(async {
        let response = bot.at_table(move |bot, table| respond(bot, table, &asked)).await;
        response.unwrap_or_else(|failure| saying(interaction, &failure.to_string()))
    });
    let callback = format!("interactions/{}/{}/callback", interaction.id, interaction.token);
    if let Ok(response) = timeout(PROMPTLY, &mut response).await {
        return rest.answer(Method::Post, callback, Some(&without_pings(response))).await;
    }
    let is_button = interaction.kind == InteractionType::MessageComponent;
    let is_public = !seats::is_claim(interaction) && commands::is_public(interaction);
    let deferral = match interaction.kind {
        InteractionType::ApplicationCommandAutocomplete => saying(interaction, ""),
        _ if is_button => InteractionResponse { kind: InteractionResponseType::DeferredUpdateMessage, data: None },
        _ => InteractionResponse {
            kind: InteractionResponseType::DeferredChannelMessageWithSource,
            data: Some(InteractionResponseData {
                flags: (!is_public).then_some(MessageFlags::EPHEMERAL),
                ..Default::default()
            }),
        },
    };
    let deferral = json!(deferral);
    let (deferred, response) = tokio::join!(rest.answer(Method::Post, callback, Some(&deferral)), response);
    deferred?;

    let webhook = format!("webhooks/{}/{}", interaction.application_id, interaction.token);
    let original = format!("{webhook}/messages/@original");
    let flags = response.data.as_ref().and_then(|data| data.flags);
    let is_hers_alone = flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let kind = response.kind;
    let mut message = without_pings(response)["data"].take();
    match kind {
        InteractionResponseType::ChannelMessageWithSource if is_button => {
            rest.answer(Method::Post, webhook, Some(&message)).await
        }
        // What was deferred in public cannot be made private.
        InteractionResponseType::ChannelMessageWithSource if is_public && is_hers_alone => {
            rest.answer(Method::Delete, original, None).await?;
            rest.answer(Method::Post, webhook, Some(&message)).await
        }
        InteractionResponseType::ChannelMessageWithSource | InteractionResponseType::UpdateMessage => {
            message["flags"] = json!(flags.map(|flags| flags - MessageFlags::EPHEMERAL));
            rest.answer(Method::Patch, original, Some(&message)).await
        }
        _ => Ok(()),
    }
}

fn respond(bot: &Bot, table: &mut Table, interaction: &Interaction) -> Result<InteractionResponse, Failure> {
    let settings = bot.settings().read()?;
    let is_our_server = settings.channel.is_some_and(|channel| Some(channel.guild) == interaction.guild_id);
    let Some(user) = interaction.author().filter(|_| is_our_server) else {
        return Ok(saying(interaction, "The table is not played on this server. Ask the GM where it is."));
    };
    if seats::is_claim(interaction) {
        return Ok(saying(interaction, &seats::claim(bot, table, user, interaction)?));
    }
    let mut seats = Vec::new();
    for sitter in settings.sitters.iter().filter(|sitter| sitter.user == user.id) {
        seats.extend(table.seat_of(&sitter.seat_token)?.map(|seat| seat.viewer));
    }
    Ok(commands::respond(table, &Caller { user: user.id, seats }, interaction))
}

/// `text`, for her alone. Autocomplete has no room for it, and offers nothing.
fn saying(interaction: &Interaction, text: &str) -> InteractionResponse {
    let mut data = InteractionResponseData::default();
    let kind = if interaction.kind == InteractionType::ApplicationCommandAutocomplete {
        data.choices = Some(Vec::new());
        InteractionResponseType::ApplicationCommandAutocompleteResult
    } else {
        data.content = Some(words::escape(text));
        data.flags = Some(MessageFlags::EPHEMERAL);
        InteractionResponseType::ChannelMessageWithSource
    };
    InteractionResponse { kind, data: Some(data) }
}

fn without_pings(response: InteractionResponse) -> Value {
    let mut body = json!(response);
    if matches!(
        response.kind,
        InteractionResponseType::ChannelMessageWithSource | InteractionResponseType::UpdateMessage
    ) {
        body["data"]["allowed_mentions"] = json!({ "parse": [] });
    }
    body
}
