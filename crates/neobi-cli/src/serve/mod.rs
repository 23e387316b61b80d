//! `neobi serve`: the playground's handler behind a port of this machine.

mod http;

use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use neobi::Budget;
use neobi_web::{File, Reply};
use neobi_words::{Lang, say};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::args::between;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{OutputFile, Report};

const USUAL_PORT: u16 = 8642;
/// What the searches of one request may take, unless the flags say otherwise.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT: usize = 256 << 20;

#[derive(clap::Args)]
#[command(after_help = examples!("neobi serve", "neobi serve --port 9000 --lang ko"))]
pub struct Flags {
    #[arg(long, value_name = "N", value_parser = between::<0, 65535>, allow_negative_numbers = true)]
    #[arg(help = "help-serve-port")]
    port: Option<u64>,
}

struct Server {
    files: Vec<File>,
    /// What a browser on this machine calls it.
    hosts: [String; 2],
    /// One request is worked on at a time, so that their memory does not add up.
    turn: Arc<Mutex<()>>,
    time_limit: Duration,
    memory_limit: usize,
    max_states: u64,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    let refusal = |reason: io::Error| say!("command-cannot-listen", reason);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(refusal)?;
    let bind = |port| runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)));
    let listener = match bind(flags.port.map_or(USUAL_PORT, |port| port as u16)) {
        Err(error) if flags.port.is_none() && error.kind() == ErrorKind::AddrInUse => bind(0),
        bound => bound,
    };
    let listener = listener.map_err(refusal)?;
    let port = listener.local_addr().map_err(refusal)?.port();
    let hosts =
        ["127.0.0.1", "localhost"].map(|name| if port == 80 { name.to_owned() } else { format!("{name}:{port}") });
    let server = Server {
        files: neobi_web::files(context.picture.style(true)),
        hosts,
        turn: Arc::default(),
        time_limit: context.common.time_limit.unwrap_or(TIME_LIMIT),
        memory_limit: context.common.memory_limit.unwrap_or(MEMORY_LIMIT),
        max_states: context.common.max_states.unwrap_or(u64::MAX),
    };
    let url = format!("http://127.0.0.1:{port}/");
    context.answer(Report::new().line(say!("command-serving", url = &url)).key("url", &url), &OutputFile::default())?;
    context.note(say!("command-how-to-stop"));
    runtime.block_on(http::serve(listener, Arc::new(server)))
}

impl Server {
    /// A foreign `Host` is a name that was rebound to this machine, and a foreign `Origin` is another site's page.
    fn admits(&self, host: Option<&str>, origin: Option<&str>) -> bool {
        let host = host.filter(|host| self.hosts.iter().any(|known| known.eq_ignore_ascii_case(host)));
        host.is_some() && origin.is_none_or(|origin| origin.strip_prefix("http://") == host)
    }

    fn url(&self) -> String {
        format!("http://{}/", self.hosts[0])
    }

    fn file(&self, path: &str) -> Option<Reply> {
        let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
        let (_, kind, bytes) = self.files.iter().find(|(name, ..)| *name == wanted)?;
        Some(Reply { status: 200, kind, body: bytes.clone() })
    }

    fn work(&self, path: &str, body: &[u8], lang: Lang, is_cancelled: &AtomicBool) -> Reply {
        let budget = Budget::new().threads(1).time_limit(self.time_limit).memory_limit(self.memory_limit);
        neobi_web::handle(path, body, lang, &budget.max_states(self.max_states).cancel_on(is_cancelled))
    }
}
