//! Listening, and serving until the process is told to stop.

mod address;
mod app;
mod connections;
mod cookies;
mod guard;
pub mod live;
mod routes;
mod session;
mod shares;
mod stopping;

use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
    path::Path,
    sync::Arc,
    time::Duration,
};

use thaum_table::{Failure, Fault, Seat, Table};

use address::Address;
pub use address::Listen;
pub use app::App;
pub use cookies::{cookie, lasting_cookie};
pub use guard::{LARGEST_BODY, Rejection, admit, check_origin, header_text, status};
pub use routes::Route;
use routes::router;
pub use session::{PageRejection, PageSession, sit_down};

/// A table that has its port, and is ready to serve.
pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
    seats: Vec<Seat>,
    joins_discord: bool,
}

impl Server {
    pub fn bind(chronicle: &Path, listen: &Listen) -> Result<Self, Failure> {
        let mut table = Table::open(chronicle)?;
        let port = listen.port;
        let taken = |error| {
            Failure::bad_input(format!("Port {port} cannot be used: {error}. Name another with --port, or 0 for any."))
        };
        let host = if listen.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listener = TcpListener::bind((host, port)).map_err(taken)?;
        let address = Address::new(listen, listener.local_addr().map_err(taken)?.port())?;
        let seats = table.seats()?;
        Ok(Self { listener, seats, joins_discord: listen.discord, app: Arc::new(App::new(table, chronicle, address)) })
    }

    /// The address to give people.
    pub fn url(&self) -> String {
        self.app.address.url()
    }

    pub fn port(&self) -> u16 {
        self.app.address.port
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
                let stop = stopping::signal()?;
                self.listener.set_nonblocking(true)?;
                let listener = tokio::net::TcpListener::from_std(self.listener.try_clone()?)?;
                ready(&self);
                tokio::select! {
                    () = connections::serve(listener, router(Arc::clone(&self.app))) => Ok(()),
                    () = self.app.discord.clone().run(self.joins_discord) => Ok(()),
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
