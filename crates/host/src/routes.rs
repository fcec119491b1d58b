//! HTTP: the listener, the page's few files, and the way to a WebSocket.

use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::Ordering;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::Router;
use axum::extract::{Extension, Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use fangyuan_content::{Language, Texts, fonts};
use fangyuan_rules::{Text, text};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use crate::gate::{CODE_LENGTH, Pass};
use crate::{Shared, socket};

/// A request has this long to be made and answered, and its head may be this large.
const REQUEST_TIME: Duration = Duration::from_secs(15);
const MAX_HEAD: usize = 16_384;
/// How long to wait after a failure to accept, as when the process has no more file descriptors.
const BACK_OFF: Duration = Duration::from_millis(100);

const PAGE: &str = include_str!("../../../web/phone/index.html");
const SCRIPT: &str = "text/javascript; charset=utf-8";
/// Nothing else can be fetched.
const FILES: [(&str, &str, &[u8]); 7] = [
    ("/phone/main.js", SCRIPT, include_bytes!("../../../web/phone/main.js")),
    ("/phone/board.js", SCRIPT, include_bytes!("../../../web/phone/board.js")),
    ("/phone/join.js", SCRIPT, include_bytes!("../../../web/phone/join.js")),
    ("/phone/link.js", SCRIPT, include_bytes!("../../../web/phone/link.js")),
    ("/phone/dom.js", SCRIPT, include_bytes!("../../../web/phone/dom.js")),
    ("/phone/style.css", "text/css; charset=utf-8", include_bytes!("../../../web/phone/style.css")),
    ("/phone/chess.ttf", "font/ttf", fonts::CHESS),
];

pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let mut router =
        Router::new().route("/{code}", get(page)).route("/{code}/socket", get(upgrade));
    for (path, kind, bytes) in FILES {
        router =
            router.route(path, get(move || async move { ([(header::CONTENT_TYPE, kind)], bytes) }));
    }
    let router =
        router.fallback(unknown).layer(middleware::from_fn(guard)).with_state(shared.clone());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(BACK_OFF).await;
            continue;
        };
        let Some(pass) = shared.gate.admit(peer.ip()) else { continue };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone().layer(Extension(Arc::new(pass))));
        let connection = http1::Builder::new()
            .max_buf_size(MAX_HEAD)
            .serve_connection(TokioIo::new(stream), service);
        // A connection that has become a WebSocket goes on in a task of its own.
        tokio::spawn(tokio::time::timeout(REQUEST_TIME, connection.with_upgrades()));
    }
}

/// The request's `Host`, unless the request comes from another site. A site can point a name of its
/// own at this machine, but it cannot make a browser send a number as the `Host` of its own pages.
fn own_host(headers: &HeaderMap) -> Option<String> {
    let host = headers.get(header::HOST)?.to_str().ok()?;
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    let is_own =
        name == "localhost" || name.parse::<IpAddr>().is_ok() || host.parse::<SocketAddr>().is_ok();
    let is_same_origin =
        headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    (is_own && is_same_origin).then(|| host.to_owned())
}

/// Refuses other sites, and keeps the page from loading anything but its own files.
async fn guard(request: Request, next: Next) -> Response {
    let Some(host) = own_host(request.headers()) else {
        return StatusCode::FORBIDDEN.into_response();
    };
    let mut response = next.run(request).await;
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        let policy = format!(
            "default-src 'self'; connect-src ws://{host}; img-src data:; frame-ancestors 'none'; form-action 'none'"
        );
        response.headers_mut().extend([
            (header::CONTENT_SECURITY_POLICY, policy.parse().expect("the host has been checked")),
            (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
            (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
            (header::CACHE_CONTROL, HeaderValue::from_static("no-cache")),
            (header::CONNECTION, HeaderValue::from_static("close")),
        ]);
    }
    response
}

/// In every language at once, since it is short.
fn refusal(status: StatusCode, words: &Text) -> Response {
    // Reading the texts takes milliseconds, which a flood of wrong codes must not cost the others.
    static TEXTS: LazyLock<Vec<Texts>> =
        LazyLock::new(|| Language::ALL.iter().map(|&it| Texts::new(it)).collect());
    (status, TEXTS.iter().map(|texts| texts.say(words) + "\n").collect::<String>()).into_response()
}

async fn unknown() -> Response {
    refusal(StatusCode::NOT_FOUND, &text!("host-wrong-code"))
}

/// The answer to a code that is wrong, or that comes from an address which has guessed too often.
fn check(code: &str, shared: &Shared, pass: &Pass) -> Option<Response> {
    let is_right = code.eq_ignore_ascii_case(&shared.code);
    // A browser asks for icons by itself, and those are no guesses.
    if code.len() == CODE_LENGTH && !pass.may_try(is_right) {
        return Some(refusal(StatusCode::TOO_MANY_REQUESTS, &text!("host-guesses")));
    }
    (!is_right).then(|| refusal(StatusCode::NOT_FOUND, &text!("host-wrong-code")))
}

async fn page(
    Path(code): Path<String>,
    State(shared): State<Arc<Shared>>,
    Extension(pass): Extension<Arc<Pass>>,
) -> Response {
    check(&code, &shared, &pass).unwrap_or_else(|| Html(PAGE).into_response())
}

async fn upgrade(
    Path(code): Path<String>,
    State(shared): State<Arc<Shared>>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    if !headers.contains_key(header::ORIGIN) {
        return StatusCode::FORBIDDEN.into_response();
    }
    check(&code, &shared, &pass).unwrap_or_else(|| {
        shared.has_been_reached.store(true, Ordering::Relaxed);
        socket::limited(request).on_upgrade(move |socket| socket::attend(socket, shared, pass))
    })
}
