//! One request and one response a connection, each bounded in size and time.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const LONGEST_HEAD: usize = 32 << 10;
pub const LONGEST_BODY: usize = 4 << 20;
/// For a whole request to arrive, and for a whole response to leave.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long the rest of a refused request is read, since closing on unread bytes would discard the refusal.
const LINGER: Duration = Duration::from_secs(1);

/// A connection whose reads and writes all end by one deadline, however slowly the bytes trickle.
struct Timed<'a>(&'a TcpStream, Instant);

impl<'a> Timed<'a> {
    fn new(stream: &'a TcpStream, time: Duration) -> Self {
        Self(stream, Instant::now() + time)
    }

    fn left(&self) -> io::Result<Option<Duration>> {
        Ok(Some(self.1.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut)?))
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.set_read_timeout(self.left()?)?;
        self.0.read(buffer)
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.set_write_timeout(self.left()?)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Request {
    pub method: String,
    pub path: String,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Request {
    /// Reads a request, and its body only if `admit` takes its head.
    pub fn read(stream: &TcpStream, admit: impl FnOnce(&Self) -> Result<(), Response>) -> Result<Self, Response> {
        let late = || Response::refusal(408, "the request did not arrive in time");
        let (mut stream, mut bytes) = (Timed::new(stream, PATIENCE), Vec::new());
        let mut request = loop {
            if let Some(request) = Self::parse(&bytes)? {
                break request;
            }
            if bytes.len() >= LONGEST_HEAD {
                return Err(Response::refusal(431, "the request's headers are too long"));
            }
            let mut chunk = [0; 4096];
            let count = stream.read(&mut chunk).ok().filter(|&count| count > 0).ok_or_else(late)?;
            bytes.extend(&chunk[..count]);
        };
        admit(&request)?;
        let length =
            match (request.header("content-length").map_or(Ok(0), str::parse), request.header("transfer-encoding")) {
                (Ok(length @ ..=LONGEST_BODY), None) => length,
                (Ok(_), None) => {
                    return Err(Response::refusal(
                        413,
                        "the playground takes up to 4 MiB; the command can draw more with --draw",
                    ));
                }
                _ => return Err(Response::refusal(411, "the request must give its length")),
            };
        let arrived = request.body.len().min(length);
        request.body.resize(length, 0);
        stream.read_exact(&mut request.body[arrived..]).map_err(|_| late())?;
        Ok(request)
    }

    /// `None` until the head is whole.
    fn parse(bytes: &[u8]) -> Result<Option<Self>, Response> {
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut head = httparse::Request::new(&mut headers);
        let parsed =
            head.parse(bytes).map_err(|error| Response::refusal(400, format!("the request is malformed: {error}")))?;
        let httparse::Status::Complete(length) = parsed else { return Ok(None) };
        let header = |header: &httparse::Header<'_>| {
            (header.name.to_ascii_lowercase(), String::from_utf8_lossy(header.value).into_owned())
        };
        let (method, path) = (head.method.unwrap_or_default().to_owned(), head.path.unwrap_or_default().to_owned());
        Ok(Some(Self {
            method,
            path,
            headers: head.headers.iter().map(header).collect(),
            body: bytes[length..].to_vec(),
        }))
    }

    /// `name` is in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }
}

pub struct Response {
    status: u16,
    kind: &'static str,
    body: Vec<u8>,
}

impl Response {
    pub const TEXT: &str = "text/plain; charset=utf-8";

    pub fn new(kind: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, kind, body: body.into() }
    }

    pub fn refusal(status: u16, why: impl Into<String>) -> Self {
        Self { status, ..Self::new(Self::TEXT, why.into()) }
    }

    pub fn send(self, stream: &TcpStream) -> io::Result<()> {
        let Self { status, kind, body } = self;
        let head = format!(
            "HTTP/1.1 {status} {}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nConnection: close\r\n\
             Cache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\nX-Frame-Options: DENY\r\n\
             Cross-Origin-Resource-Policy: same-origin\r\n\r\n",
            if status == 200 { "OK" } else { "Refused" },
            body.len(),
        );
        Timed::new(stream, PATIENCE).write_all(&[head.into_bytes(), body].concat())?;
        stream.shutdown(Shutdown::Write)?;
        io::copy(&mut Timed::new(stream, LINGER), &mut io::sink()).map(drop)
    }
}
