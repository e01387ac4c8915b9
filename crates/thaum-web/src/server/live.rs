//! Event streams. After each write, by this process or any other, each seat's news is made once and sent to all of
//! that seat's streams.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    http::StatusCode,
    response::{
        IntoResponse, Response, Sse,
        sse::{Event, KeepAlive},
    },
};
use futures_util::{Stream, StreamExt, stream};
use maud::{Markup, html};
use serde_json::json;
use thaum_table::{Failure, Seat, Snapshot, Table, Viewer, grammar::LogArgs};
use tokio::sync::{Notify, broadcast, watch};

use super::{
    PageRejection, PageSession, Rejection,
    app::{App, lock},
};
use crate::screens;

/// How often to look for other processes' writes.
const POLL: Duration = Duration::from_millis(100);
/// The most streams that are open at once, in all and for one seat.
const MOST_STREAMS: usize = 1_000;
const MOST_OF_A_SEAT: usize = 300;
/// The same for a player of a public table.
const MOST_OF_A_PUBLIC_PLAYER: usize = 10;
/// How often a page is told that the table is still there.
const HEARTBEAT: Duration = Duration::from_secs(4);
/// A stream that falls this many writes behind is closed, and takes up again from its last event.
const BACKLOG: usize = 256;
/// The most entries that are told at once. The log has the earlier ones.
const MOST_TOLD: usize = 10_000;

/// The parts of a seat's pages that are kept up to date, as HTML.
type Regions = Arc<[String]>;
/// Entries by number, as JSON.
type Entries = Arc<[(u64, String)]>;

#[derive(Clone)]
struct Feed {
    viewer: Viewer,
    /// Empty while they are out of date.
    regions: watch::Sender<Regions>,
    entries: broadcast::Sender<Entries>,
}

impl Feed {
    fn streams(&self) -> usize {
        self.regions.receiver_count() + self.entries.receiver_count()
    }
}

/// A feed for each seat that has a stream open. Dropping one ends its streams.
#[derive(Default)]
pub struct Feeds {
    by_seat: Mutex<HashMap<i64, Feed>>,
    wake: Notify,
}

impl Feeds {
    pub fn wake(&self) {
        if !self.is_empty() {
            self.wake.notify_one();
        }
    }

    fn is_empty(&self) -> bool {
        lock(&self.by_seat).is_empty()
    }

    fn subscribe<T>(&self, seat: &Seat, most: usize, subscribe: impl FnOnce(&Feed) -> T) -> Result<T, Rejection> {
        let mut feeds = lock(&self.by_seat);
        let streams: usize = feeds.values().map(Feed::streams).sum();
        let feed = feeds.entry(seat.id).or_insert_with(|| Feed {
            viewer: seat.viewer.clone(),
            regions: watch::Sender::default(),
            entries: broadcast::Sender::new(BACKLOG),
        });
        let is_full = streams >= MOST_STREAMS && seat.viewer != Viewer::Gm;
        if is_full || feed.streams() >= most {
            let message = format!("At most {most} streams are open for a seat, and {MOST_STREAMS} in all. Close some.");
            return Err(Rejection(StatusCode::TOO_MANY_REQUESTS, message));
        }
        self.wake.notify_one();
        Ok(subscribe(feed))
    }

    /// The feeds that have a stream open, each with its viewer as she is named now. That of any other seat ends.
    fn of_seats(&self, seats: HashMap<i64, Viewer>) -> Vec<Feed> {
        let mut feeds = lock(&self.by_seat);
        feeds.retain(|seat, feed| feed.streams() > 0 && seats.contains_key(seat));
        for (seat, viewer) in seats {
            if let Some(feed) = feeds.get_mut(&seat) {
                feed.viewer = viewer;
            }
        }
        feeds.values().cloned().collect()
    }

    /// Tells each feed what has happened since entry `told`, if the chronicle or a notice `has_changed`. Gives the last entry.
    fn tell(&self, snapshot: &mut Snapshot, notices: &Markup, told: u64, has_changed: bool) -> Result<u64, Failure> {
        // The moment is fixed before the feeds are listed, so a stream that opens later starts no earlier than it.
        let latest = snapshot.bookmark()?;
        if self.is_empty() {
            return Ok(latest);
        }
        let feeds = self.of_seats(snapshot.seats()?.into_iter().collect());
        for feed in feeds.iter().filter(|feed| latest > told && feed.entries.receiver_count() > 0) {
            feed.entries.send(snapshot.as_seen_by(&feed.viewer, |snapshot| entries_after(snapshot, told))?).ok();
        }
        for feed in feeds.iter().filter(|feed| has_changed || feed.regions.borrow().is_empty()) {
            let is_shown = feed.regions.receiver_count() > 0;
            let regions = if is_shown {
                snapshot
                    .as_seen_by(&feed.viewer, |snapshot| screens::live_regions(notices, snapshot))
                    .unwrap_or_default()
            } else {
                Vec::new()
            };
            feed.regions
                .send_replace(regions.into_iter().map(|region| region.into_string().replace('\r', "")).collect());
        }
        Ok(latest)
    }
}

fn entries_after(snapshot: &mut Snapshot, after: u64) -> Result<Entries, Failure> {
    let entries = snapshot.log(&LogArgs { after: Some(after), last: Some(MOST_TOLD), ..LogArgs::default() })?;
    Ok(entries.iter().map(|entry| (entry.entry, json!(entry).to_string())).collect())
}

/// Keeps every feed up to date, for ever. `table` is a connection of its own, so it notices every write.
pub async fn follow(app: Arc<App>, mut table: Table) {
    let mut revision = None;
    let mut told = None;
    loop {
        // A read that fails is tried again on the next round.
        tokio::task::block_in_place(|| {
            let notices = screens::gm::notices::region(&app);
            let now = table.revision().ok().map(|revision| (revision, notices.0.clone()));
            let latest = table.snapshot(&Viewer::Gm, |snapshot| {
                app.feeds.tell(snapshot, &notices, told.map_or_else(|| snapshot.bookmark(), Ok)?, now != revision)
            });
            if let Ok(latest) = latest {
                revision = now;
                told = Some(latest);
            }
        });
        tokio::time::timeout(POLL, app.feeds.wake.notified()).await.ok();
    }
}

fn most_streams(app: &App, seat: &Seat) -> usize {
    let is_public_player = app.address.public_origin().is_some() && seat.viewer != Viewer::Gm;
    if is_public_player { MOST_OF_A_PUBLIC_PLAYER } else { MOST_OF_A_SEAT }
}

fn sse(events: impl Stream<Item = Event> + Send + 'static, keep_alive: KeepAlive) -> Response {
    // nginx would otherwise hold back the end of each event.
    let unbuffered = [("x-accel-buffering", "no")];
    (unbuffered, Sse::new(events.map(Ok::<_, Infallible>)).keep_alive(keep_alive)).into_response()
}

/// For a page that cannot have a stream: every region, as it is now.
pub async fn screens_once(PageSession { app, seat, .. }: PageSession) -> Result<Response, PageRejection> {
    let viewer = seat.viewer.clone();
    let notices = screens::gm::notices::region(&app);
    let draw = move |snapshot: &mut Snapshot| screens::live_regions(&notices, snapshot);
    let regions = app.read_for(&seat, move |table| table.snapshot(&viewer, draw)).await?;
    Ok(html! { @for region in regions { (region) } }.into_response())
}

/// For pages: first every region, and then those that change.
pub async fn screens(session: PageSession) -> Result<Response, PageRejection> {
    let PageSession { app, seat, .. } = session;
    let mut regions = app.feeds.subscribe(&seat, most_streams(&app, &seat), |feed| feed.regions.subscribe())?;
    regions.mark_changed();
    let changes = stream::unfold((regions, Regions::default()), async |(mut regions, sent)| {
        loop {
            regions.changed().await.ok()?;
            let now = Arc::clone(&regions.borrow_and_update());
            let changed: String = now.iter().filter(|region| !sent.contains(region)).map(String::as_str).collect();
            if !changed.is_empty() {
                return Some((Event::default().retry(Duration::from_secs(1)).data(changed), (regions, now)));
            }
        }
    });
    // A script never sees a comment, so this is an event.
    let heartbeat = KeepAlive::new().interval(HEARTBEAT).event(Event::default().event("heartbeat").data("."));
    Ok(sse(changes, heartbeat))
}

/// For programs: first the status, then the entries after the one that is `resumed` from, and then each new one.
pub async fn entries(app: Arc<App>, seat: Seat, resumed: Option<u64>) -> Result<Response, Rejection> {
    let news = app.feeds.subscribe(&seat, most_streams(&app, &seat), |feed| feed.entries.subscribe())?;
    let start = move |snapshot: &mut Snapshot| {
        let latest = snapshot.bookmark()?;
        Ok((json!(snapshot.status()?).to_string(), entries_after(snapshot, resumed.unwrap_or(latest))?, latest))
    };
    let (status, missed, latest) = app.read(move |table| table.snapshot(&seat.viewer, start)).await?;
    let events = |entries: Entries, after: u64| {
        let new = entries.iter().filter(|(entry, _)| *entry > after);
        stream::iter(
            new.map(|(entry, json)| Event::default().event("entry").id(entry.to_string()).data(json))
                .collect::<Vec<_>>(),
        )
    };
    let news = stream::unfold(news, async |mut news| Some((news.recv().await.ok()?, news)));
    let first = stream::iter([Event::default().event("status").data(status)]).chain(events(missed, 0));
    Ok(sse(first.chain(news.flat_map(move |entries| events(entries, latest))), KeepAlive::default()))
}
