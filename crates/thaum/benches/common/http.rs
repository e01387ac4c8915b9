//! Just enough HTTP/1.1 to talk to our own server, one connection for each request.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    time::Duration,
};

/// A server that is silent for this long has failed. Event streams are kept alive more often.
const SILENCE: Duration = Duration::from_secs(60);

/// An answer whose head has arrived. Reading it gives the body as it comes.
pub struct Answer {
    pub status: u16,
    pub head: String,
    socket: BufReader<TcpStream>,
    /// If the body is in chunks, the bytes left of this one.
    chunk: Option<u64>,
}

/// Sends a request to the server at `url`. Each of `headers` is a whole line, such as `Cookie: a=b`.
pub fn send(url: &str, method: &str, path: &str, headers: &[&str], body: &str) -> Answer {
    let host = url.trim_start_matches("http://");
    let mut socket = TcpStream::connect(host).unwrap();
    socket.set_nodelay(true).unwrap();
    socket.set_read_timeout(Some(SILENCE)).unwrap();
    let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
    let length = body.len();
    let request = format!(
        "{method} {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n{body}"
    );
    socket.write_all(request.as_bytes()).unwrap();

    let (mut socket, mut head) = (BufReader::new(socket), String::new());
    while socket.read_line(&mut head).unwrap() > "\r\n".len() {}
    let status = head.split(' ').nth(1).and_then(|status| status.parse().ok()).expect("an HTTP status");
    let chunk = head.contains("transfer-encoding: chunked").then_some(0);
    Answer { status, head, socket, chunk }
}

impl Answer {
    /// The values of the header `name`, which is in lower case.
    pub fn headers(&self, name: &str) -> impl Iterator<Item = &str> {
        self.head.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// This answer, which must be a success.
    pub fn ok(self) -> Self {
        assert!(self.status == 200, "{}: {}", { self.status }, self.text());
        self
    }

    pub fn text(self) -> String {
        io::read_to_string(self).unwrap()
    }
}

impl Read for Answer {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(left) = &mut self.chunk else { return self.socket.read(buffer) };
        if *left == 0 {
            let mut line = String::new();
            while line.trim().is_empty() {
                if self.socket.read_line(&mut line)? == 0 {
                    return Ok(0);
                }
            }
            *left = u64::from_str_radix(line.trim(), 16).map_err(io::Error::other)?;
        }
        let read = self.socket.by_ref().take(*left).read(buffer)?;
        *left -= read as u64;
        Ok(read)
    }
}
