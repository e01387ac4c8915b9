use serde_json::json;
use thaum_discord::commands::Caller;
use twilight_model::id::Id;

use crate::chat::{Chat, gm, player};

#[test]
fn a_casting_shows_its_plan_first_and_a_double_press_casts_once() {
    let (mut chat, vesper) = (Chat::new(), player(&["Vesper"]));
    let before = chat.entries();
    let plan = chat.say(&vesper, "cast", json!({ "spell": "★ Quick lash", "on": "Nettle" }));
    assert!(!plan.says("**Arc Lash**").says("%").is_public);
    assert_eq!(chat.entries(), before);

    assert!(chat.press(&vesper, plan.button("Cast")).says(&format!("Entry {}", before + 1)).replaces);
    assert!(chat.last_line().contains("Nettle"));
    for (_, id) in &plan.buttons {
        assert!(!chat.press(&vesper, id).says("done already").replaces);
    }
    assert_eq!(chat.entries(), before + 1);
}

#[test]
fn she_can_contain_a_paradox_or_take_the_best_way() {
    let (mut chat, vesper) = (Chat::new(), player(&["Vesper"]));
    let risky = json!({ "spell": "Borrowed Dark", "duration": "scene", "range": "sensory", "witnesses": "few" });
    let plan = chat.say(&vesper, "cast", risky);
    chat.press(&vesper, plan.button("Cast and contain")).says("Entry");
    assert!(chat.last_line().contains("--contain"));

    chat.given("undo");
    let plan = chat.say(&vesper, "cast", json!({ "spell": "Arc Lash", "on": "Nettle", "secret": true }));
    assert!(!plan.labels().contains(&"Cast and contain"));
    chat.press(&vesper, plan.says("The best way").button("Take the best way")).says("secret");
    assert!(chat.last_line().contains("Nettle"));
}

#[test]
fn the_other_systems_cast_too() {
    let mut chat = Chat::new();
    chat.given("next day");
    for (name, spell) in [("Ilsa", "Ear to the Ground"), ("Oren", "Kiln Dart")] {
        let plan = chat.say(&player(&[name]), "cast", json!({ "spell": spell }));
        chat.press(&player(&[name]), plan.says(spell).button("Cast")).says("Entry");
        assert!(chat.last_line().contains(spell));
    }
    chat.say(&gm(), "cast", json!({ "spell": "Kiln Dart", "as": "Oren", "potency": 2 })).says("Leave it out");
}

#[test]
fn with_several_seats_the_spell_tells_who_casts() {
    let (mut chat, both) = (Chat::new(), player(&["Vesper", "Oren"]));
    chat.given("next day");
    assert_eq!(chat.offers(&both, "cast", json!({ "spell": "" }))[..2], ["★ Quick lash", "Kiln Dart"]);
    chat.say(&both, "cast", json!({ "spell": "kiln dart", "secret": true })).says("For Oren");
    chat.say(&both, "cast", json!({ "spell": "★ Quick lash" })).says("For Vesper");
    chat.say(&both, "cast", json!({ "spell": "Kiln Dart", "as": "Vesper" })).says("Kiln Dart");
    chat.say(&both, "cast", json!({ "spell": "No Such Thing" })).says("Say which");
}

#[test]
fn a_button_is_for_its_owner_in_her_seat_and_goes_stale() {
    let (mut chat, vesper) = (Chat::new(), player(&["Vesper"]));
    let plan = chat.say(&vesper, "cast", json!({ "spell": "Quick lash", "on": "Nettle" }));
    chat.given("set vesper gnosis=4");
    let before = chat.entries();
    chat.press(&Caller { user: Id::new(9), ..vesper.clone() }, plan.button("Cast")).says("someone else's");
    chat.press(&gm(), plan.button("Cast")).says("someone else's");
    chat.press(&player(&[]), plan.button("Cast")).says("no longer hold");
    chat.press(&vesper, "act:from-before-a-restart").says("gone stale");
    let afresh = chat.press(&vesper, plan.button("Cast"));
    afresh.says("Things have changed").says("Gnosis 4");
    assert_eq!(chat.entries(), before);
    chat.press(&vesper, afresh.button("Cast")).says("Entry");
}

#[test]
fn a_refusal_names_its_rule_by_title() {
    let mut chat = Chat::new();
    chat.given("set vesper mana=0");
    let refused = chat.say(&player(&["Vesper"]), "cast", json!({ "spell": "Hare Blood" }));
    let title = refused.text.lines().find_map(|line| line.strip_prefix("-# Rule: ")).unwrap();
    chat.say(&player(&[]), "rule", json!({ "about": title })).says(&format!("**{title}**"));
    assert!(refused.buttons.is_empty() && !refused.text.contains("--") && !refused.text.contains('`'));
}
