//! Where the table listens, and the address that people are given.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    str::FromStr,
    sync::Mutex,
};

use axum::http::Uri;
use thaum_table::Failure;

use super::app::lock;

/// Where to listen.
#[derive(Clone, Debug, clap::Args)]
pub struct Listen {
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = Listen::USUAL_PORT)]
    pub port: u16,
    /// Let phones on the same network in; otherwise only this computer can join
    #[arg(long)]
    pub lan: bool,
    /// Which of this computer's addresses goes in links and codes
    #[arg(long, value_name = "IP", requires = "lan", conflicts_with = "public_url")]
    pub address: Option<Ipv4Addr>,
    /// The address of the proxy or tunnel that players come through
    #[arg(long, value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// Join Discord as a bot; the GM's screen guides the setting up
    #[arg(long)]
    pub discord: bool,
}

impl Listen {
    pub const USUAL_PORT: u16 = 8470;
}

/// A scheme, a host and perhaps a port, as a browser writes them in `Origin`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(String);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WHOLE: &str = "give the whole address, such as https://table.example.org";
        let uri: Uri = text.trim().to_lowercase().parse().map_err(|_| WHOLE)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("https") => ("https", 443),
            Some("http") => ("http", 80),
            _ => return Err(WHOLE),
        };
        if uri.path() != "/" || uri.query().is_some() {
            return Err("the table needs a host name of its own, so give the address with no path");
        }
        let host = uri.host().ok_or(WHOLE)?;
        Ok(Self(match uri.port_u16().filter(|&port| port != usual_port) {
            Some(port) => format!("{scheme}://{host}:{port}"),
            None => format!("{scheme}://{host}"),
        }))
    }
}

/// One of the networks that this computer is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pub adapter: String,
    pub address: Ipv4Addr,
    is_up: bool,
}

impl Network {
    /// All of them, the likeliest to reach a phone first.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            if let IpAddr::V4(address) = interface.ip()
                && !address.is_link_local()
            {
                all.push(Self { address, is_up: interface.is_oper_up(), adapter: interface.name });
            }
        }
        rank(&mut all, routed_address());
        all
    }

    /// Whether its name is one that tunnels, containers and virtual machines give their adapters.
    fn is_virtual(&self) -> bool {
        const STARTS: [&str; 12] =
            ["br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr", "vm", "wg"];
        let name = self.adapter.to_lowercase();
        name.contains("virtual") || STARTS.iter().any(|start| name.starts_with(start))
    }
}

fn rank(networks: &mut [Network], routed: Option<IpAddr>) {
    networks.sort_by_key(|network| {
        let address = network.address;
        let is_routed = routed == Some(address.into());
        (address.is_loopback(), !network.is_up, network.is_virtual(), !is_routed, !address.is_private())
    });
}

/// The address of the adapter that has the default route. Connecting a datagram socket sends nothing.
fn routed_address() -> Option<IpAddr> {
    const KEPT_FOR_EXAMPLES: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((KEPT_FOR_EXAMPLES, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// How people reach a table that is being served.
pub struct Address {
    pub port: u16,
    pub is_on_lan: bool,
    public: Option<PublicUrl>,
    host: Mutex<Ipv4Addr>,
}

impl Address {
    pub fn new(listen: &Listen, port: u16) -> Result<Self, Failure> {
        let no_network =
            || Failure::bad_input("This computer is on no network. Join one.").in_terminal("Or drop --lan.");
        let host = match listen.address {
            Some(host) => host,
            None if listen.lan => Network::all().first().ok_or_else(no_network)?.address,
            None => Ipv4Addr::LOCALHOST,
        };
        Ok(Self { port, is_on_lan: listen.lan, public: listen.public_url.clone(), host: host.into() })
    }

    /// What goes in links and codes.
    pub fn url(&self) -> String {
        self.public_origin()
            .map_or_else(|| format!("http://{}", SocketAddr::from((self.host(), self.port))), Into::into)
    }

    pub fn public_origin(&self) -> Option<&str> {
        self.public.as_ref().map(|url| url.0.as_str())
    }

    pub fn is_secure(&self) -> bool {
        self.public_origin().is_some_and(|origin| origin.starts_with("https:"))
    }

    pub fn reaches_phones(&self) -> bool {
        self.is_on_lan || self.public.is_some()
    }

    pub fn host(&self) -> Ipv4Addr {
        *lock(&self.host)
    }

    /// The networks that links could be made for.
    pub fn choices(&self) -> Vec<Network> {
        let mut all = if self.is_on_lan && self.public.is_none() { Network::all() } else { Vec::new() };
        all.retain(|network| !network.address.is_loopback());
        all
    }

    pub fn choose(&self, address: &str) -> Result<(), Failure> {
        let found = self.choices().into_iter().find(|network| network.address.to_string() == address);
        let gone = || Failure::bad_input("This computer is no longer on that network. Pick another.");
        *lock(&self.host) = found.ok_or_else(gone)?.address;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(networks: &[(&str, &str, bool)], routed: Option<&str>) -> String {
        let network = |&(adapter, address, is_up): &(&str, &str, bool)| Network {
            adapter: adapter.into(),
            address: address.parse().unwrap(),
            is_up,
        };
        let mut all: Vec<_> = networks.iter().map(network).collect();
        rank(&mut all, routed.map(|address| address.parse().unwrap()));
        all.remove(0).adapter
    }

    #[test]
    fn wifi_comes_before_adapters_that_lead_nowhere() {
        let wifi = ("wlan0", "10.0.0.7", true);
        assert_eq!(best(&[("eth0", "192.168.1.2", false), wifi], None), "wlan0");
        assert_eq!(best(&[("vEthernet (WSL)", "192.168.80.1", true), wifi], None), "wlan0");
        assert_eq!(best(&[("Ethernet 2", "192.168.56.1", true), wifi], Some("10.0.0.7")), "wlan0");
        assert_eq!(best(&[("tun0", "10.8.0.2", true), ("lo", "127.0.0.1", true), wifi], Some("10.8.0.2")), "wlan0");
    }

    #[test]
    fn a_public_url_is_read_as_a_browser_writes_its_origin() {
        let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.0);
        assert_eq!(read("HTTPS://Table.Example:443/").unwrap(), "https://table.example");
        assert_eq!(read("https://table.example:8443").unwrap(), "https://table.example:8443");
        assert!(read("table.example").unwrap_err().contains("whole address"));
        assert!(read("https://example.org/thaum").unwrap_err().contains("no path"));
    }
}
