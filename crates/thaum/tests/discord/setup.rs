//! The guided page, and where the token does and does not go.

use std::{fs, path::Path};

use crate::{
    discord::{CHANNEL, TOKEN},
    table::Table,
};

fn files_with_the_token(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|file| file.unwrap().path()) {
        if path.is_dir() {
            found.extend(files_with_the_token(&path));
        } else if String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).contains(TOKEN) {
            found.push(path.display().to_string());
        }
    }
    found
}

#[test]
fn the_page_leads_from_a_token_to_a_channel() {
    let table = Table::new();
    let gm = table.page("gm");
    assert!(gm.get("setup").contains("href=\"discord\""));
    assert!(!gm.says("Paste its token").contains("Invite it"));

    let (status, page) = gm.post(&[("step", "token"), ("token", "my password")]);
    assert!(status >= 400 && page.contains("not a bot’s token") && !page.contains("my password"), "{page}");
    gm.does(&[("step", "token"), ("token", "a.wrong.token")]);
    gm.says("Discord refuses the bot’s token");

    gm.does(&[("step", "token"), ("token", &format!(" {TOKEN}\n"))]);
    let page = gm.says("#table, on The Cabal");
    assert!(page.contains("client_id=100&amp;scope=bot&amp;permissions=19456") && !page.contains("voices"));
    assert!(gm.post(&[("step", "channel"), ("channel", "301")]).1.contains("cannot see that channel"));
    gm.does(&[("step", "channel"), ("channel", CHANNEL)]);
    table.discord.hears("The table is here");
    gm.says("is playing in #table");
    assert_eq!(table.discord.world().identifies, 2);
    assert_eq!(table.discord.world().channel.len(), 1, "the past is not posted");
    for name in ["seat", "cast", "attack", "roll", "sheet", "hubris", "rule", "undo", "next", "fight", "thaum"] {
        assert!(table.discord.world().commands.iter().any(|command| command["name"] == name), "{name}");
    }

    gm.does(&[("step", "forget")]);
    table.discord.until("leaving", |world| (!world.is_connected()).then_some(()));
    assert_eq!(files_with_the_token(table.folder.path()), [""; 0]);
}

#[test]
fn the_token_is_in_one_file_which_is_its_owners_alone() {
    let table = Table::joined();
    let gm = table.page("gm");
    assert!(gm.post_to("safe", &[]).0 < 400);
    for text in [gm.get("discord"), gm.get(""), gm.get("log"), table.terminal("export")] {
        assert!(text.len() > 1_000 && !text.contains(TOKEN));
    }
    let file = table.file(".discord");
    assert_eq!(files_with_the_token(table.folder.path()), [file.display().to_string()]);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&file.metadata().unwrap().permissions()) & 0o777, 0o600);
}

#[test]
fn a_token_in_the_environment_is_used_when_asked_and_never_kept() {
    let mut table = Table::new();
    let given = [("THAUM_DISCORD_TOKEN", TOKEN.to_owned())];
    table.stop();
    table.start("serve --port 0", &given);
    table.page("gm").says("The bot is off");
    assert_eq!(table.discord.world().identifies, 0);
    table.stop();
    table.start("serve --port 0 --discord", &given);
    table.page("gm").says("Play there");
    table.page("gm").does(&[("step", "channel"), ("channel", CHANNEL)]);
    table.discord.hears("The table is here");
    assert_eq!(files_with_the_token(table.folder.path()), [""; 0]);
}

#[test]
fn a_damaged_file_is_named_and_left_as_it_is() {
    let mut table = Table::joined();
    table.stop();
    let damaged = format!("{{\"sitters\": \"{TOKEN}\"}}");
    fs::write(table.file(".discord"), &damaged).unwrap();
    table.start("serve --port 0 --discord", &[]);
    assert!(!table.page("gm").says("is damaged").contains(TOKEN));
    assert!(table.page("gm").post(&[("step", "token"), ("token", TOKEN)]).0 >= 400);
    assert_eq!(fs::read_to_string(table.file(".discord")).unwrap(), damaged);
}
