//! Serves the screens to a browser on this machine, so that they can be tried and tested as a phone shows them.

mod browser;
mod guard;
mod uploads;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::{State, WebSocketUpgrade};
use axum::middleware::from_fn_with_state;
use axum::response::{Html, Response};
use axum::routing::{get, post};
use dioxus_liveview::{LiveViewPool, axum_socket, interpreter_glue};
use journal::Clock;
use rules::error::{Error, Result};
use text::{cause_of, message};
use tokio::sync::watch;

use self::guard::Token;
use super::backend::Backend;
use super::page;
use super::system_requests::SystemRequests;

struct Server {
    backend: Backend,
    pool: LiveViewPool,
    /// Tells the open page to disconnect when a new page connects.
    newcomers: watch::Sender<()>,
}

/// Runs until the process is ended. `announce` gets the address once it can be opened. Port 0 is any free one.
pub(crate) fn serve_preview(folder: PathBuf, clock: Clock, port: u16, announce: fn(&str) -> Result<()>) -> Result<()> {
    let failed = |error: std::io::Error| {
        Error::refused(message!("error-preview", port = port.to_string(), detail = cause_of(&error)))
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
    listener.set_nonblocking(true).map_err(failed)?;
    let token = Token::random();
    let address = format!("http://{}/?{}", listener.local_addr().map_err(failed)?, token.query());

    let scripts = browser::script() + &interpreter_glue(&format!("/socket?{}", token.query()));
    let page = page::html(&scripts).map_err(|detail| Error::refused(message!("error-window", detail = detail)))?;
    let backend = Backend::start(folder, clock);
    let server = Server { backend, pool: LiveViewPool::new(), newcomers: watch::Sender::new(()) };
    let routes = Router::new()
        .route("/", get(Html(page)))
        .route("/socket", get(connect))
        .route("/import", post(uploads::import).layer(uploads::limit()))
        .route("/story", post(uploads::story).layer(uploads::limit()))
        .layer(from_fn_with_state(token, guard::admit))
        .with_state(Arc::new(server));

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
    announce(&address)?;
    let serving = async {
        use axum::serve::ListenerExt;
        // `set_nodelay` sends a game's small messages at once. If it fails, they are only slower.
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|socket| _ = socket.set_nodelay(true));
        axum::serve(listener, routes).await
    };
    runtime.block_on(serving).map_err(failed)
}

/// Connects a browser page. Only one page is live at a time, so this disconnects the previous one.
async fn connect(State(server): State<Arc<Server>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| {
        server.newcomers.send_replace(());
        let (backend, mut newcomers) = (server.backend.clone(), server.newcomers.subscribe());
        let replaced = async move { drop(newcomers.changed().await) };
        let socket = futures_util::StreamExt::take_until(axum_socket(socket), replaced);
        let page = move || {
            let page = backend.new_page(SystemRequests(browser::carry_out), browser::prepare_page);
            backend.worker.visit();
            page
        };
        // It fails only when the browser has left.
        drop(server.pool.launch_virtualdom(socket, page).await);
    })
}
