//! Serving the built site on loopback.

use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

use crate::step;

pub fn serve(site: &Path, port: u16) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .await
            .with_context(|| format!("port {port} is taken: choose another with --port"))?;
        let url = format!("http://{}/", listener.local_addr()?);
        step(&format!("Play at {url} (Ctrl-C stops)"));
        // With no browser to open, the printed address is enough.
        _ = open::that_detached(&url);
        Ok(axum::serve(listener, axum::Router::new().fallback_service(ServeDir::new(site))).await?)
    })
}
