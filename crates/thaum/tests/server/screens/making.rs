//! Making and editing characters.

use serde_json::json;

use crate::{
    inputs::as_filled,
    table::{Answer, Table, Visitor},
};

/// The path of the invitation.
fn invitation(gm: &Visitor) -> String {
    let page = gm.page("invite").text;
    format!("/invite/{}", &page.split_once("/invite/").unwrap().1[..64])
}

fn stranger(table: &Table) -> Visitor {
    Visitor { token: None, ..table.seat("gm") }
}

fn post(table: &Table, path: &str, cookie: &str, fields: &str) -> Answer {
    let visitor = stranger(table);
    let form = "application/x-www-form-urlencoded";
    visitor.send("POST", path, &[("origin", &visitor.url), ("cookie", cookie), ("content-type", form)], fields)
}

fn draft(table: &Table, cookie: &str) -> Answer {
    stranger(table).send("GET", "/making", &[("cookie", cookie)], "")
}

/// Begins a mage called Wren, and gives the cookie of her draft.
fn begin(table: &Table) -> String {
    let begun = post(table, &invitation(&table.seat("gm")), "", "kind=mage");
    let cookie = begun.header("set-cookie").split_once(';').unwrap().0.to_owned();
    post(table, "/making", &cookie, "step=0&/name=Wren&/path=moros&/experiences=50");
    cookie
}

#[test]
fn a_draft_outlasts_a_restart_and_only_admission_gives_its_seat() {
    let table = Table::after(&[]);
    let cookie = begin(&table);
    let table = table.restart();
    let gm = table.seat("gm");
    assert!(draft(&table, &cookie).text.contains(r#"value="Wren""#));
    post(&table, "/making", &cookie, "send=yes");
    assert!(gm.page("invite").text.contains("Arcana have 6 dots left"));
    assert_eq!(table.seat("vesper").post("make", "draft=1&admit=1").status, 403);
    assert_eq!(gm.post("make", "draft=1&admit=1").status, 409, "the budgets stand until they are waived");

    let review = as_filled(&gm.page("make?draft=1&step=99").text, "make");
    assert_eq!(gm.post("make", &format!("{review}&admit=0")).status, 400, "it is not what she was shown");
    assert_eq!(draft(&table, &cookie).status, 200);
    assert_eq!(gm.post("make", &format!("{review}&admit=1")).status, 303);
    assert!(draft(&table, &cookie).header("location").starts_with("/seat/"));
    assert_eq!(table.sheet("wren")["experiences"], 0);
    table.terminal("revoke wren");
    assert_eq!(draft(&table, &cookie).status, 401);
}

#[test]
fn an_invitation_is_bounded_and_can_be_replaced() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let old = invitation(&gm);
    let cookie = begin(&table);
    assert_eq!(post(&table, "/making", &cookie, &format!("step=0&/name={}", "a".repeat(20_000))).status, 400);
    let begun = (0..30).filter(|_| post(&table, &old, "", "kind=mortal").status == 303).count();
    assert_eq!(begun, 23);

    assert_eq!(table.seat("vesper").page("invite").status, 403);
    gm.post("invite", "replace=yes");
    assert_eq!(stranger(&table).get(&old).status, 401);
    assert_eq!(stranger(&table).get(&invitation(&gm)).status, 200);
    assert!(draft(&table, &cookie).text.contains(r#"value="Wren""#));
}

#[test]
fn an_edit_of_a_list_is_merged_with_what_was_added_meanwhile() {
    let table = Table::after(&[r#"set vesper 'aspirations=["Sleep", "Travel"]'"#]);
    let gm = table.seat("gm");
    let form = as_filled(&gm.page("edit?name=vesper").text, "edit");
    table.terminal("set vesper aspirations+=Win");
    assert_eq!(gm.post("edit", &format!("{form}&/aspirations/0=Wake")).status, 303);
    assert_eq!(table.sheet("vesper")["aspirations"], json!(["Wake", "Travel", "Win"]));
}

#[test]
fn each_fault_is_marked_at_its_own_row() {
    let table = Table::after(&[]);
    let rotes = "/rotes/0=Nonsense&/rotes/1=Arc+Lash&/rotes/2=Rubbish";
    let answer = table.seat("gm").post("edit", &format!("kind=mage&/name=Vesper&/gnosis=11&{rotes}"));
    let marked: Vec<&str> = answer.text.split(r#" id="remark"#).skip(1).filter_map(|it| it.split('"').next()).collect();
    assert_eq!((answer.status, marked), (400, vec!["/name", "/path", "/gnosis", "/rotes/0", "/rotes/2"]));
}

#[test]
fn a_penalty_is_written_as_the_book_prints_it() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    gm.post("edit", "kind=npc&/name=Porter&/weapons/0/name=Crowbar&/weapons/0/initiative=-2");
    assert_eq!(table.sheet("porter")["weapons"][0]["initiative"], 2);
    assert!(gm.page("edit?name=porter").text.contains(r#"name="/weapons/0/initiative" value="-2""#));
}
