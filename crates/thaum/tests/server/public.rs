//! A table behind a proxy or a tunnel.

use crate::{
    served::Served,
    table::{Table, Visitor},
};

const PUBLIC: &str = "https://table.example";

fn public_table() -> Table {
    let Table { served, folder } = Table::after(&[]);
    drop(served);
    Table { served: Served::start(folder.path(), &format!("serve --port 0 --public-url {PUBLIC}/")), folder }
}

#[test]
fn links_cookies_and_origins_are_the_public_ones() {
    let table = public_table();
    let gm = table.seat("gm");
    assert!(gm.page("links").text.contains(&format!("{PUBLIC}/join/{}", table.served.token("vesper"))));
    assert!(gm.page("invite").text.contains(&format!("{PUBLIC}/invite/")));
    let joined = gm.get(&format!("/join/{}", table.served.token("gm")));
    assert!(joined.headers.get_all("set-cookie").iter().all(|cookie| cookie.to_str().unwrap().ends_with("; Secure")));
    for (origin, status) in [(PUBLIC, 200), ("http://table.example", 403), ("https://other.example", 403)] {
        assert_eq!(gm.post_from(Some(origin), "act", "action=mage.spend&name=vesper&amount=1").status, status);
    }
}

#[test]
fn wrong_tokens_are_counted_by_the_forwarded_address_only_there() {
    for (table, another_gets) in [(public_table(), 401), (Table::after(&[]), 429)] {
        let stranger = Visitor { token: Some("wrong".into()), ..table.seat("gm") };
        let guess = |from: &str| stranger.send("GET", "/api/status", &[("x-forwarded-for", from)], "").status;
        // What comes before the proxy's own address is the sender's to make up.
        let answers: Vec<_> = (0..61).map(|made_up| guess(&format!("10.0.0.{made_up}, 192.0.2.7"))).collect();
        assert_eq!((answers[59], answers[60]), (401, 429));
        assert_eq!(guess("192.0.2.8"), another_gets);
    }
}

#[test]
fn a_player_who_floods_it_shuts_out_only_herself() {
    let table = public_table();
    let [gm, vesper, nettle] = ["gm", "vesper", "nettle"].map(|who| table.seat(who));
    let _streams: Vec<_> = (0..10).map(|_| vesper.live()).collect();
    assert!(vesper.page("live").text.contains("At most 10 streams"));
    let refused = (0..10_000).map(|_| vesper.get("/api/log?last=0")).find(|answer| answer.status == 429);
    assert!(refused.unwrap().text.contains("requests a second"));
    let mut live = gm.live();
    nettle.does("mage spend nettle 1");
    live.until("Nettle spends 1 Mana.");
}
