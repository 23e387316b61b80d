//! What the playground's server takes and refuses. Each test talks only to the server that it starts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::support::Scratch;

struct Server {
    child: Child,
    host: String,
    scratch: Scratch,
}

impl Server {
    fn start() -> Self {
        Self::with_flags(&[])
    }

    fn with_flags(flags: &[&str]) -> Self {
        let scratch = Scratch::new().with("private.txt", "a b\n");
        let mut child = scratch
            .command(&["serve", "--port", "0", "--json"])
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().to_owned();
        Self { child, host: url["http://".len()..url.len() - 1].to_owned(), scratch }
    }

    /// The status and the body.
    fn send(&self, head: &str, body: &[u8]) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(&[head.replace('\n', "\r\n").as_bytes(), body].concat()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let response = String::from_utf8_lossy(&response);
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn post(&self, path: &str, body: impl AsRef<[u8]>) -> (u16, String) {
        let (host, length) = (&self.host, body.as_ref().len());
        self.send(
            &format!("POST {path} HTTP/1.1\nHost: {host}\nOrigin: http://{host}\nContent-Length: {length}\n\n"),
            body.as_ref(),
        )
    }

    #[track_caller]
    fn answers(&self, question: &Value, status: u16, wanted: &str) {
        let response = self.post("/scene.json", question.to_string());
        assert!(response.0 == status && response.1.contains(wanted), "{response:?}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn grid(rows: &[&str], [row, column]: [usize; 2]) -> Value {
    let (text, goal) = (rows.join("\n"), format!("{row},{column}"));
    json!({ "kind": "grid", "text": text, "from": ["0,0"], "to": [goal], "question": "path" })
}

fn graph(text: &str) -> Value {
    json!({ "kind": "graph", "text": text, "question": "path", "from": [""], "to": [""] })
}

#[test]
fn it_listens_on_loopback_and_answers_only_its_own_page() {
    let server = Server::start();
    let (host, port) = (&server.host, server.host.strip_prefix("127.0.0.1:").unwrap());
    let status = |headers: String| server.send(&format!("GET / HTTP/1.1\n{headers}\n"), b"").0;
    assert_eq!(status(format!("Host: {host}\n")), 200);
    assert_eq!(status(format!("Host: localhost:{port}\nOrigin: http://localhost:{port}\n")), 200);
    assert_eq!(status(String::new()), 403);
    assert_eq!(status(format!("Host: elsewhere.invalid:{port}\n")), 403);
    for origin in ["http://elsewhere.invalid", "null", "http://127.0.0.1:1"] {
        assert_eq!(status(format!("Host: {host}\nOrigin: {origin}\n")), 403, "{origin}");
    }
    server.scratch.run(&format!("serve --port {port}")).refuses(&["--port"]);
}

#[test]
fn it_serves_no_files_but_the_pages_own() {
    let server = Server::start();
    let get = |path: &str| server.send(&format!("GET {path} HTTP/1.1\nHost: {}\n\n", server.host), b"");
    assert!(get("/").1.contains(r#"src="editor.js""#) && get("/editor.js").1.contains("./host.js"));
    for path in ["/private.txt", "/../private.txt", "/page/editor.js"] {
        assert_eq!(get(path).0, 404);
    }
    assert!(!server.post("/scene.json", graph("private.txt").to_string()).1.contains("Shortest path: 1 move"));
}

#[test]
fn bad_questions_get_their_reasons() {
    let server = Server::start();
    server.answers(&grid(&["..", ".."], [1, 1]), 200, "Shortest path: 2 moves");
    server.answers(&grid(&["..", "."], [0, 0]), 400, "equally long");
    server.answers(&grid(&[".."], [5, 5]), 400, "5,5");
    server.answers(&graph("a b\nb c\n"), 200, "Shortest path: 2 moves");
    server.answers(&json!({ "kind": "judge", "problem": "1697", "text": "5 x" }), 400, "line 1");
    let around = json!({ "kind": "graph", "text": "a b\n", "question": "around", "max_depth": -1 });
    server.answers(&around, 400, r#"\"Within\": expected a number, 0 or more"#);
    let order = json!({ "kind": "grid", "text": "S.E\n", "question": "order", "breaks": 1 });
    assert!(server.post("/scene.json?lang=ko", order.to_string()).1.contains("규칙이 있는 격자"));
    assert_eq!(server.post("/scene.json", "{").0, 400);
    assert_eq!(server.send("nonsense\n\n", b"").0, 400);
}

#[test]
fn a_readers_question_comes_with_settings_that_answer_it() {
    let server = Server::start();
    let mut question = json!({ "kind": "grid", "question": "path", "weighted": true, "text": "1,0,1\n1,9,1\n" });
    let (status, refusal) = server.post("/scene.json?lang=ko", question.to_string());
    assert!(status == 400 && !refusal.contains("--"), "{refusal}");
    let choices = serde_json::from_str::<Value>(&refusal).unwrap()["choices"].take();
    assert_eq!(choices, json!([[["wall", "0"]], [["free", "0"]]]));
    for (choice, distance) in [(0, "distance 11"), (1, "distance 2")] {
        question["reading"] = choices[choice].clone();
        server.answers(&question, 200, distance);
    }

    let mut tagged = json!({ "kind": "graph", "question": "info", "text": "from,to\na,b\n#rust,a\nb,c\n" });
    server.answers(&tagged, 400, r#"[["comments","no"]]"#);
    tagged["reading"] = json!([["comments", "no"]]);
    server.answers(&tagged, 200, "4 vertices");
}

#[test]
fn a_small_request_cannot_ask_for_much_memory() {
    let server = Server::start();
    let host = &server.host;
    assert_eq!(
        server.send(&format!("POST /scene.json HTTP/1.1\nHost: {host}\nContent-Length: 999999999\n\n"), b"").0,
        413
    );
    assert_eq!(server.send(&format!("GET / HTTP/1.1\nHost: {host}\nX: {}\n\n", "x".repeat(40_000)), b"").0, 431);
    server.answers(&graph("p sp 2000000000 1\na 1 2 1\n"), 400, "limit");
    server.answers(&json!({ "kind": "judge", "problem": "7562", "text": "1\n20000\n0 0\n1 1\n" }), 400, "judge solve");

    let mut image = Vec::new();
    let mut encoder = png::Encoder::new(&mut image, 2048, 2048);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(&vec![0; 2048 * 256]).unwrap();
    let image = json!({ "kind": "grid", "question": "path", "bytes": STANDARD.encode(image) });
    server.answers(&image, 400, "over the limit of 1048576 cells");

    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(&vec![b'.'; 8 << 20]).unwrap();
    assert_eq!(server.post("/text", zipped.finish().unwrap()).0, 400);
}

#[test]
fn a_budget_holds_for_each_request() {
    let server = Server::with_flags(&["--max-states", "20"]);
    server.answers(&grid(&[&".".repeat(50)], [0, 49]), 422, "too large");
    server.answers(&grid(&[".."], [0, 1]), 200, "Shortest path: 1 move");
}

#[test]
fn a_stalled_request_times_out_and_holds_up_no_other() {
    let server = Server::start();
    let mut stalled = TcpStream::connect(&server.host).unwrap();
    stalled.write_all(b"GET / HT").unwrap();
    server.answers(&grid(&[".."], [0, 1]), 200, "Shortest path: 1 move");
    let mut response = String::new();
    stalled.read_to_string(&mut response).unwrap();
    assert_eq!(response, "", "the connection is closed");
}
