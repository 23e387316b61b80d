//! `neobi serve`: the playground. It answers from memory alone, and never opens a file or starts a program.

mod http;
mod question;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use neobi::Budget;
use neobi_judge::{catalog, plan};
use neobi_view::page;

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{OutputFile, Report};
use http::{Request, Response};

const USUAL_PORT: u16 = 8642;
const MAX_CONNECTIONS: usize = 32;
/// What the searches of one request may take.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT: usize = 256 << 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  neobi serve\n  neobi serve --port 9000 --lang ko")]
pub struct Flags {
    /// The port on 127.0.0.1, or 0 for any that is free [default: 8642, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

struct Server {
    page: String,
    /// What a browser on this machine calls it.
    hosts: Vec<String>,
    /// One request is worked on at a time, so that their memory does not add up.
    engine: Mutex<()>,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match bind(flags.port.unwrap_or(USUAL_PORT)) {
        Err(error) if flags.port.is_none() && error.kind() == ErrorKind::AddrInUse => bind(0),
        bound => bound,
    };
    let refusal =
        |error| Failure::bad_input(format!("cannot listen on that port: {error}; choose another with --port"));
    let listener = listener.map_err(refusal)?;
    let port = listener.local_addr().map_err(refusal)?.port();
    let hosts =
        ["127.0.0.1", "localhost"].map(|name| if port == 80 { name.to_owned() } else { format!("{name}:{port}") });
    let page = page::playground(context.picture.style(true), problems());
    let server = Server { page, hosts: hosts.into(), engine: Mutex::new(()) };
    let url = format!("http://127.0.0.1:{port}/");
    context
        .answer(Report::new().line(format!("The playground is at {url}")).key("url", &url), &OutputFile::default())?;
    context.note_text("press Ctrl-C to stop it");

    let open = AtomicUsize::new(0);
    thread::scope(|scope| {
        loop {
            if open.load(Ordering::Relaxed) >= MAX_CONNECTIONS {
                thread::sleep(Duration::from_millis(10));
                continue;
            }
            let Ok((stream, _)) = listener.accept() else {
                thread::sleep(Duration::from_millis(10));
                continue;
            };
            let (place, server) = (Place::among(&open), &server);
            // Without a thread the connection is dropped, and the page says so.
            drop(thread::Builder::new().spawn_scoped(scope, move || {
                let _place = place;
                server.converse(&stream);
            }));
        }
    })
}

/// Counts a connection for as long as it lives.
struct Place<'a>(&'a AtomicUsize);

impl<'a> Place<'a> {
    fn among(open: &'a AtomicUsize) -> Self {
        open.fetch_add(1, Ordering::Relaxed);
        Self(open)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

fn problems() -> impl Iterator<Item = page::Problem> {
    let describe = |entry: &neobi_judge::Entry| page::Problem {
        id: entry.info.id,
        title: entry.info.title(),
        example: plan::small(entry, 1).text(),
    };
    catalog::ALL.iter().map(describe)
}

impl Server {
    fn converse(&self, stream: &TcpStream) {
        let response = Request::read(stream, |request| self.admit(request)).and_then(|request| self.answer(&request));
        // The browser may have gone.
        let _ = response.unwrap_or_else(|refusal| refusal).send(stream);
    }

    /// A foreign `Host` is a name that was rebound to this machine, and a foreign `Origin` is another site's page.
    fn admit(&self, request: &Request) -> Result<(), Response> {
        let host =
            request.header("host").filter(|host| self.hosts.iter().any(|known| known.eq_ignore_ascii_case(host)));
        let is_own = |origin: &str| origin.strip_prefix("http://") == host;
        if host.is_some() && request.header("origin").is_none_or(is_own) {
            return Ok(());
        }
        Err(Response::refusal(403, format!("the playground answers only its own page, at http://{}/", self.hosts[0])))
    }

    fn answer(&self, request: &Request) -> Result<Response, Response> {
        let (path, body) = (request.path.split('?').next().unwrap_or_default(), &request.body[..]);
        match (request.method.as_str(), path.strip_prefix("/scene."), path.strip_prefix("/read/")) {
            ("GET", ..) if path == "/" => Ok(Response::new("text/html; charset=utf-8", self.page.clone())),
            ("POST", Some(format), _) => self.work(|budget| question::draw(body, format, budget)),
            ("POST", _, Some(purpose)) => self.work(|_| question::read(body, purpose)),
            _ => Err(Response::refusal(404, "there is nothing here; the playground is at /")),
        }
    }

    /// Runs `work` with a budget whose time covers all of its searches together.
    fn work(&self, work: impl FnOnce(&Budget<'_>) -> Result<Response, Failure>) -> Result<Response, Response> {
        let _alone = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        let (is_late, (finished, watch)) = (&AtomicBool::new(false), mpsc::channel::<()>());
        let outcome = thread::scope(|scope| {
            scope.spawn(move || {
                // Dropping the sender ends the wait early.
                let _ = watch.recv_timeout(TIME_LIMIT);
                is_late.store(true, Ordering::Relaxed);
            });
            let _finished = finished;
            work(&Budget::new().threads(1).memory_limit(MEMORY_LIMIT).cancel_on(is_late))
        });
        outcome.map_err(|failure| match failure {
            Failure::BadInput(message) => Response::refusal(400, message.to_string()),
            Failure::Stopped { .. } | Failure::OutOfMemory => Response::refusal(
                422,
                "this search is too large for the playground; the command can draw it with --draw",
            ),
        })
    }
}
