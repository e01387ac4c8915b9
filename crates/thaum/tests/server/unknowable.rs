//! Two games that differ only in what a player may not know look the same to her.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::Value;

use crate::table::{Table, Visitor};

const GAMES: u64 = 6;
const STEPS: usize = 14;

/// What everyone is told of. The GM gives these, with repeatable dice.
const OPEN: &[&str] = &[
    "next turn",
    "next short-scene",
    "next scene",
    "next day",
    "next chapter",
    "wait 3d",
    "mage cast vesper arc-lash --instant",
    "mage cast vesper borrowed-dark --duration scene",
    "mage oblation vesper --hallow old-cistern",
    "mage hubris vesper --tier understanding",
    "mage condition nettle Weary",
    "chambers refill oren minor",
];

/// What Vesper's player does herself.
const HER_OWN: &[&str] = &["mage spend vesper 1", "mage spend vesper 9", "roll wits --as vesper --dice 1s"];

/// Secret actions of other characters, and those of hidden sheets.
const UNSEEN_ACTIONS: &[&str] = &[
    "mage spend nettle 1 --secret",
    "mage cast nettle hare-blood --instant --duration scene --target 'the Duke' --secret",
    "mage cast nettle hare-blood --instant --range sensory --witnesses few --secret",
    "mage hubris nettle --tier falling --secret",
    "mage hurt nettle 2 --secret",
    "mage condition nettle Hunted --secret",
    "roll wits --as nettle --willpower --secret",
    "mortal cast ilsa ear-to-the-ground --secret",
    "mortal hurt ilsa 1 --secret",
    "roll stealth --as lurker",
    "mage hurt witch 2",
    "mage oblation witch --hallow well",
];

/// Making, editing and removing hidden sheets.
const UNSEEN_EDITS: &[&str] = &[
    "create npc Lurker hidden=true traits.stealth=4",
    "create mage Witch path=moros hidden=true",
    "create hallow Well rating=2 hidden=true",
    "set lurker notes=Waiting",
    "set lurker name=Prowler",
    "remove witch",
];

const PAGES: &[&str] = &[
    "",
    "actions",
    "log",
    "library",
    "sheet?name=nettle",
    "sheet?name=lurker",
    "sheet?name=old-cistern",
    "actions?name=nettle",
    "act?action=mage.oblation&name=vesper",
    "act?action=mage.harvest&name=vesper",
    "act?action=mage.cast&name=vesper&spell=arc-lash",
    "act?action=mage.dismiss&name=nettle",
    "download?file=%22recap%22",
];

/// What comes just before an entry's number or an id on a page.
const BEFORE_NUMBERS: &[&str] = &[
    r#"data-entry=""#,
    r#"id="entry-"#,
    r#"class="number">"#,
    "&quot;undo&quot;:",
    "sheet=",
    r#"name="sheet" value=""#,
    r#"name="key" value=""#,
    r#"<option value=""#,
];

/// All that Vesper's player was sent in one game.
struct Seen {
    texts: Vec<(String, String)>,
    /// How many entries she was not told of.
    untold: usize,
}

fn without_numbers(page: &str) -> String {
    let mut page = page.to_owned();
    for marker in BEFORE_NUMBERS {
        let mut pieces = page.split(marker);
        let mut kept = pieces.next().unwrap().to_owned();
        for piece in pieces {
            kept += marker;
            kept += piece.trim_start_matches(|letter: char| letter.is_ascii_hexdigit());
        }
        page = kept;
    }
    page
}

fn without_number_and_time(event: &str) -> String {
    let mut event: Value = serde_json::from_str(event).unwrap();
    let fields = event.as_object_mut().unwrap();
    fields.shift_remove("entry");
    fields.shift_remove("at");
    event.to_string()
}

fn do_unseen_things(gm: &Visitor, random: &mut ChaCha8Rng) {
    for _ in 0..random.random_range(0..4) {
        if random.random_ratio(1, 3) {
            gm.command(UNSEEN_EDITS.choose(random).unwrap());
        } else {
            gm.command(&format!("{} --seed {}", UNSEEN_ACTIONS.choose(random).unwrap(), random.random::<u16>()));
        }
    }
}

fn play(open_seed: u64, unseen_seed: u64) -> Seen {
    let mut open = ChaCha8Rng::seed_from_u64(open_seed);
    let mut unseen = ChaCha8Rng::seed_from_u64(unseen_seed);
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let vesper = table.seat("vesper");
    let stream = vesper.stream("/api/events", &[]);
    let mut texts = Vec::new();
    for step in 0..STEPS {
        do_unseen_things(&gm, &mut unseen);
        texts.push((format!("home before step {step}"), without_numbers(&vesper.page("").text)));
        if open.random_ratio(1, 4) {
            let line = HER_OWN.choose(&mut open).unwrap();
            texts.push((format!("{line} at step {step}"), without_numbers(&vesper.act(line).text)));
        } else {
            gm.command(&format!("{} --seed {step}", OPEN.choose(&mut open).unwrap()));
        }
    }
    do_unseen_things(&gm, &mut unseen);
    for page in PAGES {
        texts.push((format!("page {page}"), without_numbers(&vesper.page(page).text)));
    }
    texts.push(("live regions".into(), without_numbers(&vesper.live().next().unwrap().data)));
    gm.does("mage condition vesper Finished");
    let events = stream.take_while(|event| !event.data.contains("Finished"));
    let events: Vec<_> = events.map(|event| without_number_and_time(&event.data)).collect();
    texts.push(("events".into(), events.join("\n")));
    let told = vesper.get("/api/log?all").json()["entries"].as_array().unwrap().len();
    Seen { texts, untold: table.entries() - told }
}

/// The two texts around the first place where they differ.
fn first_difference(one: &str, other: &str) -> [String; 2] {
    let alike = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    [one, other].map(|text| text.chars().skip(alike.saturating_sub(150)).take(400).collect())
}

#[test]
fn hidden_sheets_and_secret_actions_change_nothing_that_a_player_is_sent() {
    for game in 0..GAMES {
        let [one, other] = [1_000, 2_000].map(|offset| play(game, game + offset));
        assert!(one.untold >= 3 && other.untold >= 3, "game {game} has too little to hide");
        for ((what, one), (_, other)) in one.texts.iter().zip(&other.texts) {
            assert!(one == other, "game {game}, {what}: {:#?}", first_difference(one, other));
        }
    }
}
