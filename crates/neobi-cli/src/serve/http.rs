//! One request and one response a connection, each bounded in size and time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use neobi_web::{MAX_BODY, MAX_FILE, Reply};
use neobi_words::{Lang, Message, say};
use tokio::io::{self, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::task;
use tokio::time::{sleep, timeout};

use super::Server;
use crate::failure::Outcome;
use crate::language;

const MAX_CONNECTIONS: usize = 32;
const MAX_HEAD: usize = 32 << 10;
/// For a request's head to arrive, and again for its body.
const ARRIVAL_TIMEOUT: Duration = Duration::from_secs(10);
/// For a whole exchange, which may have to wait for others' searches.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(60);
/// How long the rest of a refused request is read, since closing on unread bytes would discard the refusal.
const LINGER: Duration = Duration::from_secs(1);

/// Accepts connections until the process ends.
pub async fn serve(listener: TcpListener, server: Arc<Server>) -> Outcome {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let place = Arc::clone(&places).acquire_owned().await;
        let Ok((stream, _)) = listener.accept().await else {
            sleep(Duration::from_millis(10)).await;
            continue;
        };
        let server = Arc::clone(&server);
        task::spawn(async move {
            serve_one(stream, server).await;
            drop(place);
        });
    }
}

/// An error here means that the browser has gone, or that hyper has refused the request.
async fn serve_one(mut stream: TcpStream, server: Arc<Server>) {
    let service = service_fn(|request| {
        let server = Arc::clone(&server);
        async { response(reply(request, server).await.unwrap_or_else(|refusal| refusal)) }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(ARRIVAL_TIMEOUT)
        .max_header_size(MAX_HEAD)
        .keep_alive(false)
        .serve_connection(TokioIo::new(&mut stream), service);
    let _ = timeout(CONNECTION_TIMEOUT, connection).await;
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, io::copy(&mut stream, &mut io::sink())).await;
}

async fn reply(request: Request<Incoming>, server: Arc<Server>) -> Result<Reply, Reply> {
    let (head, body) = request.into_parts();
    let lang = head.uri.query().and_then(neobi_web::lang_of).unwrap_or_else(language::get);
    let header = |name| head.headers.get(name).map(|value| value.to_str().unwrap_or_default());
    if !server.admits(header(header::HOST), header(header::ORIGIN)) {
        return Err(refusal(403, &say!("web-foreign", url = server.url()), lang));
    }
    let not_found = || refusal(404, &say!("web-not-found"), lang);
    match (head.method, head.uri.path().to_owned()) {
        (Method::GET, path) => server.file(&path).ok_or_else(not_found),
        (Method::POST, path) => {
            let body = read_body(body, lang).await?;
            let turn = Arc::clone(&server.turn).lock_owned().await;
            let wanted = CancelOnDrop::default();
            let is_cancelled = Arc::clone(&wanted.0);
            let work = task::spawn_blocking(move || {
                let _turn = turn;
                server.work(&path, &body, lang, &is_cancelled)
            });
            work.await.map_err(|_| refusal(500, &say!("web-failed"), lang))
        }
        _ => Err(not_found()),
    }
}

/// hyper drops a reply that is still being made when the browser closes the connection, which then stops its search.
#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

async fn read_body(body: Incoming, lang: Lang) -> Result<Bytes, Reply> {
    let too_long = || refusal(413, &say!("web-too-long", mebibytes = MAX_FILE >> 20), lang);
    if body.size_hint().lower() > MAX_BODY as u64 {
        return Err(too_long());
    }
    match timeout(ARRIVAL_TIMEOUT, Limited::new(body, MAX_BODY).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<http_body_util::LengthLimitError>() => Err(too_long()),
        _ => Err(refusal(408, &say!("web-late"), lang)),
    }
}

fn refusal(status: u16, why: &Message, lang: Lang) -> Reply {
    Reply::text(status, &why.get(lang))
}

fn response(Reply { status, kind, body }: Reply) -> hyper::http::Result<Response<Full<Bytes>>> {
    Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, kind)
        .header(header::CACHE_CONTROL, "no-store")
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::X_FRAME_OPTIONS, "DENY")
        .header("cross-origin-resource-policy", "same-origin")
        .body(Full::new(body.into()))
}
