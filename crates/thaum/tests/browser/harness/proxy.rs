//! A real proxy with TLS in front of a table, on loopback.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::Instant,
};

use tempfile::TempDir;

use super::{PATIENCE, POLL, Table};

/// All but the certificate, the address and `MORE` only keeps nginx in its folder.
const NGINX: &str = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
        access_log off; client_body_temp_path body; proxy_temp_path proxy;
        fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
        server {
            listen 127.0.0.1:FRONT ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
            location / { proxy_pass http://127.0.0.1:BACK; MORE }
        }
    }";

const CADDY: &str = "{
    admin off
    auto_https off
}
https://localhost:FRONT {
    bind 127.0.0.1
    tls cert.pem key.pem
    reverse_proxy 127.0.0.1:BACK
}";

const CERTIFICATE: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem \
                           -out cert.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost";

pub struct Proxy {
    command: Command,
    process: Option<Child>,
    port: u16,
    _folder: TempDir,
}

impl Proxy {
    /// nginx with its default settings. The table is served again, with the proxy's address as its public one.
    pub fn nginx(table: &mut Table) -> Self {
        Self::nginx_with(table, "")
    }

    /// The same, with `more` settings.
    pub fn nginx_with(table: &mut Table, more: &str) -> Self {
        let program = [PathBuf::from("/usr/sbin/nginx")].into_iter().find(|path| path.exists());
        let mut command = Command::new(program.unwrap_or_else(|| "nginx".into()));
        command.args(["-p", ".", "-c", "settings", "-e", "stderr"]);
        Self::before(table, command, &NGINX.replace("MORE", more))
    }

    pub fn caddy(table: &mut Table) -> Self {
        let mut command = Command::new("caddy");
        command.args(["run", "--config", "settings", "--adapter", "caddyfile"]);
        Self::before(table, command, CADDY)
    }

    fn before(table: &mut Table, mut command: Command, settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let back = table.stop();
        table.flags += &format!(" --public-url https://localhost:{port}");
        table.start(back);
        let made = Command::new("openssl").current_dir(&folder).args(CERTIFICATE.split_whitespace()).output().unwrap();
        assert!(made.status.success(), "{made:?}");
        let settings = settings.replace("FRONT", &port.to_string()).replace("BACK", &back.to_string());
        fs::write(folder.path().join("settings"), settings).unwrap();
        command.current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
        command.env("XDG_DATA_HOME", folder.path()).env("XDG_CONFIG_HOME", folder.path());
        let mut proxy = Self { command, process: None, port, _folder: folder };
        proxy.start();
        proxy
    }

    pub fn start(&mut self) {
        self.process = Some(self.command.spawn().expect("the proxy is not installed"));
        let start = Instant::now();
        while TcpStream::connect(("127.0.0.1", self.port)).is_err() {
            assert!(start.elapsed() < PATIENCE, "the proxy did not start");
            thread::sleep(POLL);
        }
    }

    /// Kills it, which cuts every connection through it.
    pub fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().ok();
            process.wait().ok();
        }
    }

    pub fn link(&self, table: &Table, who: &str) -> String {
        format!("https://localhost:{}/join/{}", self.port, table.token(who))
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.stop();
    }
}
