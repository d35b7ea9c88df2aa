//! Connections, and the limits that keep one request from holding up the others.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use queens::Cancel;
use queens::page::{self, Engine, RequestError};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::hosts::Hosts;
use super::reply::{self, Reply};

/// For a request's headers to arrive, and so also for an idle connection.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long a request may keep the engine before others get their turn.
const TURN: Duration = Duration::from_millis(400);
/// How long it may wait for its turn.
const QUEUE: Duration = Duration::from_secs(2);
/// Enough for a class in which everybody has a search of their own.
const KEPT_SEARCHES: usize = 64;
/// A connection serves no new request after this long, so a client that never reads is let go.
const LIFETIME: Duration = Duration::from_secs(30);
const MOST_AT_WORK: usize = 16;
const MOST_HEADER_BYTES: usize = 64 << 10;
const MOST_BODY_BYTES: usize = 16 << 20;

struct Server {
    hosts: Hosts,
    engine: Engine,
    workers: Arc<Semaphore>,
}

pub fn serve(listener: std::net::TcpListener, hosts: Hosts) -> io::Result<Infallible> {
    let workers = Arc::new(Semaphore::new(MOST_AT_WORK));
    let server = Arc::new(Server { hosts, engine: Engine::new(TURN, KEPT_SEARCHES), workers });
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(converse(stream, server.clone()))),
                // Most likely out of file descriptors, which come back as connections end.
                Err(_) => sleep(Duration::from_millis(50)).await,
            }
        }
    })
}

async fn converse(stream: tokio::net::TcpStream, server: Arc<Server>) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| {
        let server = server.clone();
        async move { Ok::<_, Infallible>(answer(request, server).await) }
    });
    let mut connection = std::pin::pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_buf_size(MOST_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
    );
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(PATIENCE, connection).await;
    }
}

async fn answer(request: Request<Incoming>, server: Arc<Server>) -> Reply {
    let header = |name: &str| request.headers().get(name).and_then(|value| value.to_str().ok());
    if !header(header::HOST.as_str()).is_some_and(|host| server.hosts.welcome(host)) {
        let message = "This server does not answer to that host name. To let it, start it as \
                       `queens serve --allow-host NAME`.";
        return reply::refusal(StatusCode::FORBIDDEN, message);
    }
    let path = request.uri().path().strip_prefix('/').unwrap_or("*");
    let route = path.strip_prefix("api/").map(str::to_owned);
    match (request.method(), route) {
        // Another site may link to the page, but not set the engine to work.
        (_, Some(_)) if header("sec-fetch-site") == Some("cross-site") => reply::refusal(
            StatusCode::FORBIDDEN,
            "Only the visualizer's own page may ask for this.",
        ),
        (&Method::GET | &Method::HEAD | &Method::POST, Some(route)) => {
            work(route, request, server).await
        }
        // The page reads its own address, and says what it cannot use.
        (&Method::GET | &Method::HEAD, None) => match page::asset(path) {
            Some((media_type, source)) => reply::content(media_type, source),
            None if ["", "index.html"].contains(&path) => {
                reply::content("text/html; charset=utf-8", page::served())
            }
            None => not_found(),
        },
        _ => reply::refusal(StatusCode::METHOD_NOT_ALLOWED, "That method is not served here."),
    }
}

fn not_found() -> Reply {
    reply::refusal(StatusCode::NOT_FOUND, "There is no such page. The visualizer is at /.")
}

/// Runs the engine on another thread, and stops it if the client leaves.
async fn work(route: String, request: Request<Incoming>, server: Arc<Server>) -> Reply {
    let query = request.uri().query().unwrap_or_default().to_owned();
    let body = Limited::new(request.into_body(), MOST_BODY_BYTES).collect();
    let body = match timeout(LIFETIME, body).await {
        Ok(Ok(body)) => body,
        Ok(Err(error)) if error.is::<LengthLimitError>() => {
            return reply::refusal(StatusCode::PAYLOAD_TOO_LARGE, "That is too large.");
        }
        Ok(Err(_)) => return reply::refusal(StatusCode::BAD_REQUEST, "That arrived damaged."),
        Err(_) => return reply::refusal(StatusCode::REQUEST_TIMEOUT, "That arrived too slowly."),
    };
    let Ok(Ok(permit)) = timeout(QUEUE, server.workers.clone().acquire_owned()).await else {
        return reply::refusal(StatusCode::TOO_MANY_REQUESTS, "The server is busy: try again.");
    };
    let client = RaisedOnDrop(Cancel::new());
    let gone = client.0.clone();
    let job = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        let request = page::Request { route: &route, query: &query, body: &body.to_bytes() };
        server.engine.answer(request, &gone)
    });
    match job.await {
        Ok(Ok(answer)) => reply::content(answer.media_type, answer.body),
        Ok(Err(RequestError::Route)) => not_found(),
        Ok(Err(fault)) => reply::refusal(StatusCode::BAD_REQUEST, fault),
        Err(_) => reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, "The engine failed."),
    }
}

struct RaisedOnDrop(Cancel);

impl Drop for RaisedOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
