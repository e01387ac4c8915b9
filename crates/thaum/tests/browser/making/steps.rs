//! From an invitation to a seat.

use crate::harness::{Screen, Table};

/// The GM shows the invitation at a table that has no library yet, and adds the starter one. Gives the link.
pub async fn invite(gm: &Screen) -> String {
    gm.visit("invite").await;
    gm.tap("main button", "Add the starter library").await;
    gm.loses("main button", "Add the starter library").await;
    gm.text("#invitation").await
}

async fn dots(phone: &Screen, ratings: &[&str]) {
    for rating in ratings {
        phone.tap(".mk-dots input", rating).await;
    }
}

async fn next(phone: &Screen, title: &str) {
    phone.tap("#next", "").await;
    phone.sees("h1", title).await;
}

async fn send(phone: &Screen) {
    phone.tap("#send", "").await;
    phone.sees("h1", "is with the GM").await;
}

/// On the invitation's page: makes an Obrimos within every budget, with the rote Arc Lash, and sends her to the GM.
pub async fn make_a_mage(phone: &Screen, name: &str) {
    phone.tap(".mk-kinds .mage", "").await;
    phone.tap("#next", "").await;
    phone.sees("#fault-name", "Name is needed").await;
    phone.sees("#fault-path", "Path is needed").await;
    phone.fill("/name", name).await;
    phone.tap(".mk-pick", "Obrimos").await;
    next(phone, "Order").await;
    phone.tap(".mk-pick", "Free Council").await;

    next(phone, "Attributes").await;
    dots(phone, &["Intelligence 4", "Wits 4"]).await;
    phone.sees("#budget-mental", "1 over").await;
    dots(phone, &["Wits 4", "Dexterity 3", "Stamina 4"]).await;
    phone.sees("#figures", "9 Health").await;
    phone.reload().await;
    dots(phone, &["Presence 4"]).await;
    for budget in ["mental", "physical", "social", "awakening"] {
        phone.sees(&format!("#budget-{budget}"), "all spent").await;
    }

    next(phone, "Skills").await;
    dots(phone, &["Occult 4", "Science 4", "Crafts 4", "Athletics 4", "Stealth 3", "Empathy 4"]).await;
    next(phone, "Arcana").await;
    dots(phone, &["Forces 3", "Prime 2", "Life 1"]).await;
    next(phone, "Merits").await;
    dots(phone, &["Gnosis 3"]).await;
    phone.sees("#budget-merit-dots", "all spent").await;
    next(phone, "Rotes").await;
    phone.tap("#picks-rotes .mk-pick", "Arc Lash").await;
    phone.sees("#budget-rotes", "2 left").await;
    next(phone, "drives").await;
    next(phone, "All together").await;
    phone.sees("main", "All is by the book").await;
    phone.sees("#odds", "Arc Lash").await;
    send(phone).await;
}

/// The same for a mortal who knows Warm Hands.
pub async fn make_a_mortal(phone: &Screen, name: &str) {
    phone.tap(".mk-kinds .mortal", "").await;
    phone.fill("/name", name).await;
    dots(phone, &["Willpower 6", "Essence 2", "Occult 3"]).await;
    phone.sees("#figures", "8 Motes").await;
    next(phone, "Quirks").await;
    phone.tap(".mk-pick", "Chimney Lung").await;
    phone.sees("#figures", "10 Motes").await;
    next(phone, "Spells").await;
    dots(phone, &["Occult Edges 1"]).await;
    phone.tap(".mk-pick:has([value='Warm Hands'])", "").await;
    next(phone, "All together").await;
    send(phone).await;
}

/// The same for a Chambers character who has Kiln Dart.
pub async fn make_a_chambers_character(phone: &Screen, name: &str) {
    phone.tap(".mk-kinds .chambers", "").await;
    phone.fill("/name", name).await;
    for (field, size) in [("/mana_max", "3"), ("/minor_max", "2"), ("/major_max", "1"), ("/speed", "10")] {
        phone.fill(field, size).await;
    }
    phone.sees("#figures", "5 Speed").await;
    next(phone, "Powers").await;
    phone.tap(".mk-pick", "Kiln Dart").await;
    phone.sees("#figures", "1 Spheres").await;
    next(phone, "All together").await;
    send(phone).await;
}

async fn look_over(gm: &Screen, name: &str) {
    gm.visit("invite").await;
    gm.tap(".mk-admission a", &format!("Look over {name}")).await;
}

/// The GM admits her, and her phone becomes her seat.
pub async fn admit(gm: &Screen, phone: &Screen, name: &str) {
    look_over(gm, name).await;
    gm.tap("#admit", "").await;
    gm.loses("#admit", "").await;
    phone.sees("#bar", &format!("{name} joins")).await;
    phone.sees("main", name).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_player_makes_a_mage_on_her_phone_and_is_admitted() {
    let table = Table::empty();
    let gm = table.gm().await;
    let phone = Screen::phone(&invite(&gm).await).await;
    make_a_mage(&phone, "Wren").await;

    look_over(&gm, "Wren").await;
    gm.run("document.querySelector('textarea').value = 'Take a Praxis'").await;
    gm.tap("main button", "Send it back").await;
    phone.sees(".mk-word", "Take a Praxis").await;
    send(&phone).await;
    admit(&gm, &phone, "Wren").await;
    phone.tap("nav a", "Cast").await;
    phone.sees(".spells li", "Arc Lash").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_mortal_and_a_chambers_character_are_made_from_one_invitation() {
    let table = Table::empty();
    let gm = table.gm().await;
    let invitation = invite(&gm).await;
    let phone = Screen::phone(&invitation).await;
    make_a_mortal(&phone, "Maud").await;
    admit(&gm, &phone, "Maud").await;
    phone.sees("main", "Warm Hands").await;

    phone.run(&format!("location.assign('{invitation}')")).await;
    make_a_chambers_character(&phone, "Tam").await;
    admit(&gm, &phone, "Tam").await;
    phone.sees("main", "Kiln Dart").await;
}
