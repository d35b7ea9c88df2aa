//! Connections, and the limits that keep one request from holding up the others.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::api::{Api, Deadlines, Route};
use super::hosts::Hosts;
use super::query::Query;
use super::reply::{self, Reply};
use crate::commands::trace::page;

/// For a request's headers to arrive, and so also for an idle connection.
const PATIENCE: Duration = Duration::from_secs(5);
/// When work that can be resumed reports how far it got.
const PAUSE_AFTER: Duration = Duration::from_secs(1);
/// When all work on a request stops.
const STOP_AFTER: Duration = Duration::from_secs(3);
/// A connection serves no new request after this long, so a client that never reads is let go.
const LIFETIME: Duration = Duration::from_secs(30);
const MOST_AT_WORK: usize = 16;
const MOST_HEADER_BYTES: usize = 64 << 10;

struct Server {
    hosts: Hosts,
    api: Api,
    workers: Arc<Semaphore>,
}

pub fn serve(listener: std::net::TcpListener, hosts: Hosts) -> io::Result<Infallible> {
    let workers = Arc::new(Semaphore::new(MOST_AT_WORK));
    let server = Arc::new(Server { hosts, api: Api::default(), workers });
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
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return reply::refusal(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are served.");
    }
    let path = request.uri().path().strip_prefix('/').unwrap_or("*");
    if let Some(source) = page::asset(path) {
        let is_style = path.ends_with(".css");
        let media_type =
            if is_style { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" };
        return reply::content(media_type, source);
    }
    let route = Route::at(path);
    if route.is_none() && !["", "index.html"].contains(&path) {
        return reply::refusal(
            StatusCode::NOT_FOUND,
            "There is no such page. The visualizer is at /.",
        );
    }
    let query = match Query::parse(request.uri().query().unwrap_or_default()) {
        Ok(query) => query,
        Err(fault) => {
            let message = format_args!(
                "This address is not right: {fault}.\nThe visualizer starts afresh at /."
            );
            return reply::refusal(StatusCode::BAD_REQUEST, message);
        }
    };
    match route {
        None => reply::content("text/html; charset=utf-8", page::served()),
        // Another site may link to the page, but not set the engine to work.
        Some(_) if header("sec-fetch-site") == Some("cross-site") => reply::refusal(
            StatusCode::FORBIDDEN,
            "Only the visualizer's own page may ask for this.",
        ),
        Some(route) => work(route, query, server).await,
    }
}

/// Runs the engine on another thread, and stops it when time is up or the client has left.
async fn work(route: Route, query: Query, server: Arc<Server>) -> Reply {
    let Ok(Ok(permit)) = timeout(2 * PAUSE_AFTER, server.workers.clone().acquire_owned()).await
    else {
        return reply::refusal(StatusCode::TOO_MANY_REQUESTS, "The server is busy: try again.");
    };
    let deadlines = RaisedOnDrop(Deadlines::default());
    let watched = deadlines.0.clone();
    let mut job = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        server.api.answer(route, &query, &watched)
    });
    let stages = [(PAUSE_AFTER, &deadlines.0.pause), (STOP_AFTER - PAUSE_AFTER, &deadlines.0.stop)];
    let crashed = |_| reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, "The engine failed.");
    for (time, flag) in stages {
        match timeout(time, &mut job).await {
            Ok(done) => return done.unwrap_or_else(crashed),
            Err(_) => flag.cancel(),
        }
    }
    job.await.unwrap_or_else(crashed)
}

struct RaisedOnDrop(Deadlines);

impl Drop for RaisedOnDrop {
    fn drop(&mut self) {
        self.0.pause.cancel();
        self.0.stop.cancel();
    }
}
