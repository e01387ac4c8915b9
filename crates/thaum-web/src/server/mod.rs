//! Listening, and serving until the process is told to stop.

mod address;
mod app;
pub mod connections;
mod cookies;
pub mod guard;
mod keeper;
pub mod live;
mod long_work;
mod routes;
mod session;
mod shares;
pub mod stopping;

use std::{
    io,
    net::{Ipv4Addr, TcpListener},
    path::Path,
    sync::{Arc, Mutex},
};

use thaum_table::{Failure, Fault, Seat, Table};

use address::Address;
pub use address::Listen;
pub use app::{App, lock};
pub use cookies::{cookie, lasting_cookie};
pub use guard::{LARGEST_BODY, Rejection, admit, check_origin, header_text, status};
use keeper::Keeper;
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
        table.renew_mark()?;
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

    /// Has the GM's pages lead back to the start page at `link`.
    pub(crate) fn started_from(&self, link: String) {
        self.app.start_page.get_or_init(|| link);
    }

    /// Calls `ready`, and serves until an interrupt or a request to terminate. The chronicle is closed on return.
    pub fn run(self, ready: impl FnOnce(&Self)) -> Result<(), Failure> {
        self.run_until(|server| stopping::signal().inspect(|_| ready(server)))
    }

    /// Serves until the future that `begin` gives is ready.
    pub(crate) fn run_until<Stop: Future>(self, begin: impl FnOnce(&Self) -> io::Result<Stop>) -> Result<(), Failure> {
        let watched = Table::open(&self.app.chronicle)?;
        let keeper = Arc::new(Mutex::new(Keeper::new(Arc::clone(&self.app))?));
        run_to_its_end(async {
            let listener = for_tokio(&self.listener)?;
            let stop = begin(&self)?;
            tokio::spawn(connections::serve(listener, router(Arc::clone(&self.app))));
            tokio::spawn(self.app.discord.clone().run(self.joins_discord));
            tokio::spawn(Keeper::watch(Arc::clone(&keeper)));
            tokio::select! {
                () = live::follow(Arc::clone(&self.app), watched) => {}
                _ = stop => {}
            }
            Ok(())
        })?;
        lock(&keeper).finish()
    }
}

/// Every task that `serving` has started ends with it.
pub fn run_to_its_end(serving: impl Future<Output = io::Result<()>>) -> Result<(), Failure> {
    let served = tokio::runtime::Runtime::new().and_then(|runtime| runtime.block_on(serving));
    served.map_err(|error| Fault::Chronicle(format!("The server cannot run: {error}. Start it again.")).into())
}

pub fn for_tokio(listener: &TcpListener) -> io::Result<tokio::net::TcpListener> {
    let listener = listener.try_clone()?;
    listener.set_nonblocking(true)?;
    tokio::net::TcpListener::from_std(listener)
}
