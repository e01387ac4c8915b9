//! People on the stand-in, who give commands and press buttons.

use std::time::Instant;

use serde_json::{Value, json};

use super::{
    Discord,
    limits::items,
    routes::words_of,
    world::{APPLICATION, Asked, CHANNEL, GUILD},
};

const COMMAND: u8 = 2;
const BUTTON: u8 = 3;
const AUTOCOMPLETE: u8 = 4;

#[derive(Clone, Copy)]
pub struct Person<'a> {
    discord: &'a Discord,
    id: u64,
}

/// An interaction that is on its way.
pub struct Sent<'a> {
    discord: &'a Discord,
    interaction: Value,
}

/// What she is shown.
#[derive(Debug)]
pub struct Shown {
    pub words: String,
    pub was_deferred: bool,
    pub message: Value,
}

impl Discord {
    /// The user with this id, whose name is `user` and the id.
    pub fn person(&self, id: u64) -> Person<'_> {
        Person { discord: self, id }
    }
}

impl<'a> Person<'a> {
    /// Gives a command with its options by name, and waits for the answer.
    pub fn says(self, command: &str, options: &[(&str, &str)]) -> Shown {
        self.sends(command, options).answer()
    }

    pub fn sends(self, command: &str, options: &[(&str, &str)]) -> Sent<'a> {
        self.interact(COMMAND, &self.command(command, options))
    }

    /// The names that are offered for the last of `options`.
    pub fn is_offered(self, command: &str, options: &[(&str, &str)]) -> Vec<String> {
        let mut data = self.command(command, options);
        data["options"][options.len() - 1]["focused"] = true.into();
        let shown = self.interact(AUTOCOMPLETE, &data).answer();
        items(&shown.message["choices"]).iter().map(|choice| choice["name"].as_str().unwrap().into()).collect()
    }

    /// Presses the first button whose label starts with `label`.
    pub fn presses(self, shown: &Shown, label: &str) -> Sent<'a> {
        let mut buttons = items(&shown.message["components"]).iter().flat_map(|row| items(&row["components"]));
        let button = buttons.find(|button| button["label"].as_str().unwrap().starts_with(label));
        let button = button.unwrap_or_else(|| panic!("no button {label} in {shown:#?}"));
        self.interact(BUTTON, &json!({ "component_type": 2, "custom_id": button["custom_id"] }))
    }

    /// Only what is registered can be sent, and each option has the type that it is registered with.
    fn command(self, name: &str, options: &[(&str, &str)]) -> Value {
        let registered = self.discord.until(name, |world| world.commands.iter().find(|it| it["name"] == name).cloned());
        let option = |&(name, value): &(&str, &str)| {
            let kind = &items(&registered["options"]).iter().find(|it| it["name"] == name).expect(name)["type"];
            let value = if *kind == 3 { value.into() } else { value.parse::<Value>().unwrap() };
            json!({ "name": name, "type": kind, "value": value })
        };
        json!({ "id": "400", "type": 1, "name": name, "options": options.iter().map(option).collect::<Value>() })
    }

    fn interact(self, kind: u8, data: &Value) -> Sent<'a> {
        let mut world = self.discord.world();
        let id = (1_000 + world.asked.len()).to_string();
        let user = json!({ "id": self.id.to_string(), "username": format!("user{}", self.id), "discriminator": "0" });
        let interaction = json!({
            "id": id,
            "token": id,
            "type": kind,
            "data": data,
            "application_id": APPLICATION,
            "guild_id": GUILD,
            "channel": { "id": CHANNEL, "type": 0 },
            "member": { "user": user, "roles": [], "deaf": false, "mute": false, "flags": 0 },
            "attachment_size_limit": 0,
            "authorizing_integration_owners": {},
            "entitlements": [],
        });
        world.asked.insert(id, Asked { at: Instant::now(), callback: None, answer: None });
        world.dispatch("INTERACTION_CREATE", &interaction);
        Sent { discord: self.discord, interaction }
    }
}

impl Sent<'_> {
    fn id(&self) -> &str {
        self.interaction["id"].as_str().unwrap()
    }

    /// Delivers it a second time.
    pub fn repeat(&self) {
        self.discord.world().dispatch("INTERACTION_CREATE", &self.interaction);
    }

    /// Waits for the first answer, which may be a deferral.
    pub fn is_acknowledged(&self) {
        self.discord.until("a first answer", |world| world.asked[self.id()].callback.as_ref().map(drop));
    }

    pub fn answer(&self) -> Shown {
        self.discord.until("an answer", |world| {
            let asked = &world.asked[self.id()];
            let message = asked.answer.clone()?;
            let was_deferred = matches!(asked.callback.as_ref()?["type"].as_u64(), Some(5 | 6));
            Some(Shown { words: words_of(&message), was_deferred, message })
        })
    }
}
