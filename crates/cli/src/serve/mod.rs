//! `oddsmith serve`: the web app, for a browser on this computer.

mod site;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::thread;

use clap::Args;
use oddsmith::Error;
use tiny_http::{Header, Method, Request, Response, Server};

use crate::console::{Console, Outcome};
use site::Site;

/// A browser keeps saved units by address, so the port stays the same from run to run.
const USUAL_PORT: u16 = 7420;

/// As many as the connections that a browser opens.
const WORKERS: usize = 6;

const HEADERS: [(&str, &str); 4] = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; \
         connect-src 'self'; manifest-src 'self'; font-src 'self'; img-src 'self' blob: data:; \
         style-src 'self'; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-cache"),
];

/// Open the web app in your browser
///
/// It is served to this computer only, and needs no network.
#[derive(Debug, Args)]
pub(crate) struct Serve {
    /// The port to listen on; 0 takes any free one [default: 7420, or a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// Serve a folder that `cargo xtask web` built
    #[arg(long, hide = true)]
    dir: Option<PathBuf>,
}

/// Where the web app usually is.
pub(crate) fn usual_address() -> String {
    address(USUAL_PORT)
}

fn address(port: u16) -> String {
    format!("http://{}:{port}/", Ipv4Addr::LOCALHOST)
}

impl Serve {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        let site = self.dir.as_deref().map_or_else(Site::embedded, Site::read)?;
        let (server, port) = listen(self.port.unwrap_or(USUAL_PORT)).or_else(|error| {
            if self.port.is_some() {
                return Err(error);
            }
            console.warn(format!("port {USUAL_PORT} is taken, so units saved there will not show"));
            listen(0)
        })?;
        console.line(address(port))?;
        console.flush()?;
        console.note("Serving Oddsmith. Press Ctrl+C to stop.");
        if !self.no_open && open::that_detached(address(port)).is_err() {
            console.warn("no browser could be started; open the address yourself");
        }
        thread::scope(|scope| {
            for _ in 0..WORKERS {
                scope.spawn(|| server.incoming_requests().for_each(|asked| answer(&site, asked)));
            }
        });
        Ok(())
    }
}

fn listen(port: u16) -> Result<(Server, u16), Error> {
    let bound = || -> Result<_, Box<dyn std::error::Error + Send + Sync>> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = listener.local_addr()?.port();
        Ok((Server::from_listener(listener, None)?, port))
    };
    bound().map_err(|why| {
        Error::new(format!("cannot listen on port {port}: {why}; try another --port"))
    })
}

fn answer(site: &Site, request: Request) {
    const PLAIN: &str = "text/plain; charset=utf-8";
    let (status, (media_type, body)) = match (request.method(), site.get(request.url())) {
        (Method::Get | Method::Head, Some(file)) => (200, file),
        (Method::Get | Method::Head, None) => (404, (PLAIN, &b"Not found\n"[..])),
        _ => (405, (PLAIN, &b"Only GET and HEAD are answered\n"[..])),
    };
    let headers = HEADERS.into_iter().chain([("Content-Type", media_type), ("Allow", "GET, HEAD")]);
    let headers = headers.filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    let response = Response::new(status.into(), headers.collect(), body, Some(body.len()), None);
    // A browser may hang up at any time, and that harms nobody.
    let _ = request.respond(response.with_chunked_threshold(usize::MAX));
}
