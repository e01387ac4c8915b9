//! One fight, with a player on Discord, a player behind nginx and the GM on her screen.

use serde_json::Value;

use crate::{
    discord::{Discord, Mishap, TOKEN},
    harness::{Proxy, Screen, Table},
};

async fn set_up_the_bot(gm: &Screen, discord: &Discord) {
    gm.visit("setup").await;
    gm.tap(".study-door", "Discord").await;
    gm.fill("token", TOKEN).await;
    gm.tap("button", "Keep it and join").await;
    gm.tap("button", "Play there").await;
    gm.tap("button", "Make a code: Nettle").await;
    gm.sees(".discord-code", "").await;
    let code = gm.text(".discord-code").await;
    assert!(discord.person(1).says("seat", &[("code", &code)]).words.contains("You now play Nettle"));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_fight_outlasts_the_cutting_of_each_connection() {
    let discord = Discord::start();
    let nettle = discord.person(1);
    let mut table = Table::demo();
    table.variables.push(discord.variable());
    // She sits at the computer itself, and joins before its cookies are only for HTTPS.
    let gm = table.gm().await;
    let mut proxy = Proxy::nginx(&mut table);
    gm.reload().await;
    let vesper = Screen::phone(&proxy.link(&table, "vesper")).await;
    set_up_the_bot(&gm, &discord).await;
    table.flags += " --discord";

    for line in [
        "create npc Thug --from 'Street Tough'",
        "create npc Lurker --from 'Street Tough' hidden=true",
        "fight start vesper nettle thug lurker --dice 10 --dice 1 --dice 1 --dice 1",
        "fight place vesper 40",
        "fight place nettle 39",
        "fight place thug 38",
        "mage spend nettle 1 --secret",
    ] {
        table.terminal(line);
    }
    gm.visit("fight").await;
    discord.hears("It is **Vesper**’s go");

    // Discord is cut, and the others play on.
    discord.go_down();
    vesper.tap("#order button", "End my turn").await;
    gm.sees(".gm-fighter[aria-current]", "Nettle").await;
    gm.sees("#discord-trouble", "Discord is not answering").await;
    discord.come_up();
    discord.hears("It is **Nettle**’s go");
    gm.loses("#discord-trouble", "Discord is not answering").await;
    discord.until("the Gateway", |world| world.is_connected().then_some(()));

    // The proxy is cut. Nettle's attack comes twice, and the answer to its posting is lost.
    proxy.stop();
    vesper.sees("#offline", "Out of touch").await;
    discord.next_post(Mishap::AnswerLost);
    let attack = nettle.sends("attack", &[("target", "Thug")]);
    attack.answer();
    attack.repeat();
    let passed = nettle.says("thaum", &[("line", "fight next")]);
    assert!(passed.words.contains("Thug"), "{passed:?}");
    gm.sees(".gm-fighter[aria-current]", "Thug").await;
    proxy.start();
    vesper.sees("#order", "Thug’s go").await;

    // The GM's own server is cut, and her foe strikes from the terminal meanwhile.
    let port = table.stop();
    gm.sees("#offline", "Out of touch").await;
    table.terminal("attack thug vesper");
    table.start(port);
    gm.loses("#offline", "Out of touch").await;
    gm.tap(".gm-fight header a", "End").await;
    gm.tap("dialog #go", "").await;
    gm.sees("h1", "No fight is on").await;

    let log: Value = table.terminal("log --all --json").parse().unwrap();
    let entries = log["entries"].as_array().unwrap();
    let last = entries.last().unwrap();
    let ending = last["text"].as_str().unwrap();
    for screen in [&gm, &vesper] {
        screen.sees(&format!("#bar[data-entry='{}']", last["entry"]), ending).await;
    }
    assert_eq!(discord.hears(ending), 1);
    for deed in ["Nettle attacks Thug", "Thug attacks Vesper"] {
        assert_eq!(entries.iter().filter(|entry| entry["text"].as_str().unwrap().contains(deed)).count(), 1, "{deed}");
        assert_eq!(discord.hears(deed), 1, "{deed}");
    }
    let channel = discord.world().channel.clone();
    assert!(channel.last().unwrap().contains(ending), "{channel:#?}");
    for (place, message) in channel.iter().enumerate() {
        assert!(!channel[..place].contains(message), "{message} is doubled in {channel:#?}");
        assert!(!message.contains("Lurker") && !message.contains("Mana"), "{message}");
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_discord_pages_suit_a_phone() {
    let discord = Discord::start();
    let mut table = Table::demo();
    table.variables.push(discord.variable());
    let port = table.stop();
    table.start(port);
    let screen = table.phone("gm").await;
    set_up_the_bot(&screen, &discord).await;
    screen.tap("button", "Make a code: Vesper").await;
    screen.sees("button", "Unseat").await;
    let mut faults = screen.audit("discord").await;
    discord.close(4004);
    screen.visit("./").await;
    screen.sees("#discord-trouble", "refuses the bot’s token").await;
    faults.extend(screen.audit("discord-trouble").await);
    screen.go_to(&table.link("vesper")).await;
    screen.visit("actions").await;
    screen.tap(".places a", "Discord").await;
    screen.sees(".discord-code", "").await;
    faults.extend(screen.audit("discord-player").await);
    assert_eq!(faults, [""; 0]);
}
