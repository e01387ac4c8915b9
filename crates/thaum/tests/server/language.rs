//! Every page that a link reaches speaks the game's language.

use std::collections::{BTreeSet, VecDeque};

use thaum_testing::terminal_language;

use crate::table::{Table, Visitor};

/// What follows each `name="` in `html`.
fn attributes<'a>(html: &'a str, name: &str) -> Vec<&'a str> {
    html.split(&format!(" {name}=\"")).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// All that can be read on a page, or read aloud from it.
fn words(html: &str) -> String {
    let mut pieces: Vec<&str> = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect();
    for name in ["aria-label", "title", "placeholder"] {
        pieces.extend(attributes(html, name));
    }
    pieces.join(" ").replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"")
}

/// Links that differ only in what is filled in lead to the same page.
fn page_of(link: &str) -> Vec<String> {
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    let says_which = |pair: &&str| ["action=", "id=", "kind=", "list="].iter().any(|key| pair.starts_with(key));
    // What if has a link for each purchase on top of each other.
    let which = query.split('&').find(says_which).filter(|_| path != "what-if");
    vec![path.to_owned(), which.unwrap_or_default().to_owned()]
}

/// What is wrong on the pages that `seat` can reach, and that have not been `seen`.
fn walk(seat: &Visitor, seen: &mut BTreeSet<Vec<String>>) -> Vec<String> {
    let mut waiting = VecDeque::from([String::new()]);
    let mut slips = Vec::new();
    while let Some(link) = waiting.pop_front() {
        let answer = seat.page(&link);
        if !answer.header("content-type").starts_with("text/html") {
            continue;
        }
        if answer.status != 200 {
            slips.push(format!("{link} answers {}", answer.status));
        }
        slips.extend(terminal_language(&words(&answer.text)).map(|slip| format!("{link} shows {slip}")));
        for next in attributes(&answer.text, "href") {
            let next = next.split('#').next().unwrap_or_default().replace("&amp;", "&");
            if !next.starts_with(['/', '.']) && !next.contains("://") && seen.insert(page_of(&next)) {
                waiting.push_back(next);
            }
        }
    }
    slips
}

#[test]
fn no_page_has_the_terminals_language() {
    let table = Table::demo();
    table.terminal("house set mage.paradox.extra_dice=1 waive+=mana.per-turn");
    table.terminal("set vesper arcana.life=1 mana=3");
    let mut slips = Vec::new();
    let mut seen = BTreeSet::new();
    for who in ["vesper", "ilsa", "oren", "gm"] {
        // A rule reads alike to every player, and the GM's has its settings too.
        seen.retain(|page: &Vec<String>| page[0] == "rules" && who != "gm");
        let found = walk(&table.seat(who), &mut seen);
        assert!(seen.len() > 100, "{who} reaches only {} pages", seen.len());
        slips.extend(found.into_iter().map(|slip| format!("{who}: {slip}")));
    }
    assert!(slips.is_empty(), "{}", slips.join("\n"));
}
