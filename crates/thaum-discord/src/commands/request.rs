//! A slash command as it was sent.

use serde_json::Value;
use thaum_table::grammar::Flags;
use twilight_model::application::interaction::{
    Interaction, InteractionData,
    application_command::{CommandDataOption, CommandOptionValue},
};

use super::definitions::SECRET;

pub struct Request {
    /// With its subcommand, if it has one: "fight start".
    pub command: String,
    /// The receipt under which it acts once.
    pub key: String,
    /// The options that are filled in, but for the one that is being typed.
    pub given: Vec<(String, Value)>,
    /// The option that is being typed, and what it holds so far.
    pub typing: Option<(String, String)>,
}

impl Request {
    pub fn of(interaction: &Interaction) -> Option<Self> {
        let Some(InteractionData::ApplicationCommand(data)) = &interaction.data else { return None };
        let key = format!("discord {}", interaction.id);
        let mut request = Self { command: data.name.clone(), key, given: Vec::new(), typing: None };
        request.read(&data.options);
        Some(request)
    }

    fn read(&mut self, options: &[CommandDataOption]) {
        for CommandDataOption { name, value } in options {
            match value {
                CommandOptionValue::SubCommand(inner) => {
                    self.command += &format!(" {name}");
                    self.read(inner);
                }
                CommandOptionValue::Focused(text, _) => self.typing = Some((name.clone(), text.clone())),
                CommandOptionValue::String(text) => self.given.push((name.clone(), text.trim().into())),
                CommandOptionValue::Integer(number) => self.given.push((name.clone(), (*number).into())),
                CommandOptionValue::Boolean(is_on) => self.given.push((name.clone(), (*is_on).into())),
                _ => {}
            }
        }
    }

    pub fn value(&self, option: &str) -> Option<&Value> {
        self.given.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }

    pub fn text(&self, option: &str) -> Option<&str> {
        self.value(option)?.as_str()
    }

    pub fn flags(&self) -> Flags {
        Flags { secret: self.value(SECRET) == Some(&Value::Bool(true)), ..Flags::default() }
    }
}
