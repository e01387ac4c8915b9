//! Listening, and serving until the process is told to stop.

mod app;
mod guard;
pub mod live;
mod routes;
mod session;

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::Path,
    sync::Arc,
    time::Duration,
};

use axum::serve::ListenerExt;
use thaum_table::{Failure, Fault, Seat, Table};

pub use app::App;
pub use guard::{LARGEST_BODY, Rejection, admit, check_origin, cookie, header_text, status};
pub use routes::Route;
use routes::router;
pub use session::{PageRejection, PageSession, sit_down};

/// Where to listen.
#[derive(Clone, Debug, clap::Args)]
pub struct Listen {
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8470)]
    pub port: u16,
    /// Let phones on the same network in; otherwise only this computer can join
    #[arg(long)]
    pub lan: bool,
}

/// A table that has its port, and is ready to serve.
pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
    seats: Vec<Seat>,
}

impl Server {
    pub fn bind(chronicle: &Path, Listen { port, lan }: &Listen) -> Result<Self, Failure> {
        let mut table = Table::open(chronicle)?;
        let host = if *lan { lan_address()? } else { Ipv4Addr::LOCALHOST.into() };
        let bound = TcpListener::bind((if *lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, *port));
        let (address, listener) =
            bound.and_then(|listener| Ok((listener.local_addr()?, listener))).map_err(|error| {
                Failure::bad_input(format!(
                    "Port {port} cannot be used: {error}. Name another with --port, or 0 for any."
                ))
            })?;
        let seats = table.seats()?;
        let url = format!("http://{}", SocketAddr::new(host, address.port()));
        Ok(Self { listener, seats, app: Arc::new(App::new(table, chronicle, url, *lan)) })
    }

    /// The address to give people.
    pub fn url(&self) -> &str {
        &self.app.url
    }

    /// The GM's seat, and then each character's.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn join_link(&self, seat: &Seat) -> String {
        self.app.join_link(seat)
    }

    /// Calls `ready`, and serves until an interrupt or a request to terminate. The chronicle is closed on return.
    pub fn run(self, ready: impl FnOnce(&Self)) -> Result<(), Failure> {
        let watched = Table::open(&self.app.chronicle)?;
        let served = tokio::runtime::Runtime::new().and_then(|runtime| {
            runtime.block_on(async {
                let stop = stop_signal()?;
                self.listener.set_nonblocking(true)?;
                let listener = tokio::net::TcpListener::from_std(self.listener.try_clone()?)?;
                // Without this, a small event can wait for the acknowledgement of the one before.
                let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
                let service = router(Arc::clone(&self.app)).into_make_service_with_connect_info::<SocketAddr>();
                ready(&self);
                tokio::select! {
                    ended = axum::serve(listener, service) => ended,
                    () = live::follow(Arc::clone(&self.app), watched) => Ok(()),
                    () = back_up_daily(Arc::clone(&self.app)) => Ok(()),
                    () = stop => Ok(()),
                }
            })
        });
        served.map_err(|error| Fault::Chronicle(format!("The server cannot run: {error}. Start it again.")).into())
    }
}

/// A copy that cannot be made is reported and tried again, and play goes on.
async fn back_up_daily(app: Arc<App>) {
    loop {
        let path = app.chronicle.clone();
        if let Err(failure) = app.read(move |table| table.backup_daily(&path)).await {
            writeln!(io::stderr(), "Today's backup was not made. {failure}").ok();
        }
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move { tokio::select!(_ = interrupt.recv() => (), _ = terminate.recv() => (), _ = hangup.recv() => ()) })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// This computer's address on its network. Home networks come before those of containers and tunnels.
fn lan_address() -> Result<IpAddr, Failure> {
    let addresses =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_link_local() => Some(address),
            _ => None,
        });
    let best =
        addresses.min_by_key(|it| (it.is_loopback(), !it.is_private(), it.octets()[0] != 192, it.octets()[0] != 10));
    best.map(IpAddr::V4).ok_or_else(|| Failure::bad_input("This computer is on no network. Join one, or drop --lan."))
}
