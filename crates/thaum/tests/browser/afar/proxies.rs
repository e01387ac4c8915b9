//! The pages behind real proxies, with TLS.

use crate::harness::{Proxy, Screen, Table, is_webkit};

/// She acts, and is told of what another does.
async fn plays(table: &Table, proxy: &Proxy) -> Screen {
    let vesper = Screen::phone(&proxy.link(table, "vesper")).await;
    vesper.tap("#order button", "End my turn").await;
    vesper.sees("#order", "Nettle’s go").await;
    table.terminal("fight next");
    vesper.sees("#order", "Thug’s go").await;
    vesper.loses("#offline", "").await;
    vesper
}

#[tokio::test]
#[ignore = "needs a browser and nginx"]
async fn it_works_behind_nginx_with_default_settings() {
    let mut table = Table::in_a_fight();
    let proxy = Proxy::nginx(&mut table);
    let vesper = plays(&table, &proxy).await;
    vesper.run("new EventSource('live').addEventListener('heartbeat', () => { window.flows = true; })").await;
    vesper.waits_for("return window.flows === true").await;
}

#[tokio::test]
#[ignore = "needs a browser and nginx"]
async fn where_the_stream_is_held_back_the_page_asks_instead() {
    let mut table = Table::in_a_fight();
    let holding = "proxy_ignore_headers X-Accel-Buffering; proxy_buffer_size 256k; proxy_buffers 8 256k;";
    let proxy = Proxy::nginx_with(&mut table, holding);
    let vesper = plays(&table, &proxy).await;
    vesper.waits_for("return performance.getEntriesByType('resource').some((it) => it.name.endsWith('/once'))").await;
}

#[tokio::test]
#[ignore = "needs a browser and Caddy"]
async fn behind_caddy_her_last_sheet_shows_while_the_table_is_away() {
    let mut table = Table::in_a_fight();
    let proxy = Proxy::caddy(&mut table);
    let vesper = plays(&table, &proxy).await;
    let manifest = vesper.run("return fetch(document.querySelector('[rel=manifest]').href).then((it) => it.json())");
    assert_eq!(manifest.await["display"], "standalone");
    // Under a driver, WebKit has a private session, which keeps nothing.
    if is_webkit() {
        return;
    }

    table.terminal("set vesper notes=Remembered");
    vesper
        .waits_for("return caches.match('kept').then(async (it) => !!(await it?.text())?.includes('Remembered'))")
        .await;
    vesper.waits_for("return navigator.serviceWorker.ready.then(() => true)").await;
    let link = proxy.link(&table, "vesper");
    let port = table.stop();
    vesper.reload().await;
    vesper.sees("main", "The table is away. This is your sheet as it last was").await;
    vesper.sees("#notes", "Remembered").await;
    vesper.go_to(&link).await;
    vesper.sees("main", "The table is away").await;
    table.start(port);
    vesper.tap("main a", "Try again").await;
    vesper.sees("#order", "Thug’s go").await;
}
