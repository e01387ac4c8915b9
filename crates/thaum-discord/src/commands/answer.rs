//! An answer, cut to what Discord takes.

use serde_json::json;
use twilight_model::{
    application::command::{CommandOptionChoice, CommandOptionChoiceValue},
    channel::message::{
        AllowedMentions, Component, Embed, MessageFlags,
        component::{self, ActionRow, ButtonStyle},
    },
    http::interaction::{InteractionResponse, InteractionResponseData, InteractionResponseType},
};

use super::{
    Caller,
    buttons::{self, Button, Premise},
};
use crate::words::{MOST_IN_MESSAGE, label, split, start_of};

const MOST_IN_EMBED: usize = 4_096;
const MOST_IN_LABEL: usize = 80;
const MOST_IN_CHOICE: usize = 100;
const MOST_CHOICES: usize = 25;
const BUTTONS_IN_ROW: usize = 5;
const MOST_BUTTONS: usize = 25;
pub const CUT_SHORT: &str = "\n… The rest is too long for Discord. The table’s pages have it all.";

#[derive(Default)]
pub struct Answer {
    /// Markdown.
    pub lines: Vec<String>,
    pub buttons: Vec<Button>,
    /// Whether it takes the place of the message whose button was pressed.
    pub replaces: bool,
}

/// One way to finish an option.
pub struct Completion {
    pub title: String,
    pub value: String,
}

impl Completion {
    pub fn plain(text: impl ToString) -> Self {
        Self { title: text.to_string(), value: text.to_string() }
    }
}

impl Answer {
    pub fn saying(markdown: String) -> Self {
        Self { lines: vec![markdown], ..Self::default() }
    }

    pub fn into_response(self, caller: &Caller, is_public: bool) -> InteractionResponse {
        let (content, embeds) = fitted(&self.lines.join("\n"));
        let buttons = self.buttons.into_iter().take(MOST_BUTTONS).enumerate();
        let buttons: Vec<Component> = buttons.map(|(place, button)| drawn(button, place == 0, caller)).collect();
        let rows = buttons.chunks(BUTTONS_IN_ROW).map(|row| ActionRow { id: None, components: row.to_vec() });
        let data = InteractionResponseData {
            allowed_mentions: Some(AllowedMentions::default()),
            content: Some(content),
            embeds: Some(embeds),
            components: Some(rows.map(Component::ActionRow).collect()),
            flags: (!is_public && !self.replaces).then_some(MessageFlags::EPHEMERAL),
            ..InteractionResponseData::default()
        };
        let kind = match self.replaces {
            true => InteractionResponseType::UpdateMessage,
            false => InteractionResponseType::ChannelMessageWithSource,
        };
        InteractionResponse { kind, data: Some(data) }
    }
}

/// What a message's content cannot hold goes on in an embed, which holds twice as much.
fn fitted(markdown: &str) -> (String, Vec<Embed>) {
    let markdown = markdown.trim();
    let content = split(markdown, MOST_IN_MESSAGE).into_iter().next().unwrap_or_default();
    let mut more = split(&markdown[content.len()..], MOST_IN_EMBED - CUT_SHORT.len()).into_iter();
    let Some(mut description) = more.next() else { return (content, Vec::new()) };
    if more.next().is_some() {
        description += CUT_SHORT;
    }
    let embed = serde_json::from_value(json!({ "type": "rich", "description": description }));
    (content, vec![embed.expect("an embed needs only its type")])
}

fn drawn(button: Button, is_first: bool, caller: &Caller) -> Component {
    let is_main = is_first && matches!(button.premise, Premise::Plan(_));
    Component::Button(component::Button {
        label: Some(label(&button.label, MOST_IN_LABEL)),
        style: if is_main { ButtonStyle::Primary } else { ButtonStyle::Secondary },
        custom_id: Some(buttons::keep(button, caller.user)),
        disabled: false,
        emoji: None,
        id: None,
        sku_id: None,
        url: None,
    })
}

/// A value that is too long is left out, since it would mean something else if it were cut.
pub fn completions(all: Vec<Completion>) -> InteractionResponse {
    let fits = |Completion { value, .. }: &Completion| !value.is_empty() && start_of(value, MOST_IN_CHOICE) == value;
    let choices = all.into_iter().filter(fits).take(MOST_CHOICES).map(|completion| CommandOptionChoice {
        name: label(&completion.title, MOST_IN_CHOICE),
        name_localizations: None,
        value: CommandOptionChoiceValue::String(completion.value),
    });
    let data = InteractionResponseData { choices: Some(choices.collect()), ..InteractionResponseData::default() };
    InteractionResponse { kind: InteractionResponseType::ApplicationCommandAutocompleteResult, data: Some(data) }
}
