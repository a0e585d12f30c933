//! `oddsmith serve`, on a site of two files.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use crate::Folder;

struct Served {
    child: Child,
    address: String,
    folder: Folder,
}

impl Served {
    fn start() -> Self {
        let folder = Folder::new()
            .with("site/index.html", "<p>Odds")
            .with("site/engine/engine.wasm", "wasm")
            .with("beside.txt", "not of the site");
        let mut command = folder.command("serve --port 0 --no-open --dir site");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let printed = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = printed.trim_start_matches("http://").trim_end_matches('/').to_owned();
        Self { child, address, folder }
    }

    fn ask(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", self.address)
            .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn the_site_is_served_on_loopback_with_its_types_and_a_policy() {
    let served = Served::start();
    assert!(served.address.starts_with("127.0.0.1:"));
    let page = served.ask("GET /?mode=legion");
    assert!(page.contains("Content-Type: text/html") && page.ends_with("<p>Odds"), "{page}");
    assert!(page.contains("Content-Security-Policy: default-src 'none'"));
    assert!(served.ask("GET /engine/engine.wasm").contains("Content-Type: application/wasm"));
}

#[test]
fn nothing_but_the_site_is_served() {
    let served = Served::start();
    for address in ["/../beside.txt", "/%2e%2e/beside.txt", "/engine", "/missing"] {
        assert!(served.ask(&format!("GET {address}")).starts_with("HTTP/1.1 404"), "{address}");
    }
    assert!(served.ask("DELETE /").starts_with("HTTP/1.1 405"));
}

#[test]
fn a_port_in_use_is_reported() {
    let served = Served::start();
    let port = served.address.rsplit(':').next().unwrap();
    let second = served.folder.run(&format!("serve --no-open --dir site --port {port}"));
    second.fails(1, "try another --port");
}
