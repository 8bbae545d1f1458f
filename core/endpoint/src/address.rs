//! A server's address and key, as people type and paste them.

use std::net::Ipv4Addr;

use http::Uri;

use crate::{Maker, SetupError};

/// The longest address, key or model's name.
pub(crate) const FIELD_BYTES: usize = 512;

pub(crate) fn is_local(url: &str) -> bool {
    let uri = url.parse::<Uri>().ok();
    let host = uri.as_ref().and_then(Uri::host).unwrap_or_default().to_ascii_lowercase();
    let private = |ip: Ipv4Addr| ip.is_loopback() || ip.is_private();
    ["localhost", "[::1]"].contains(&host.as_str())
        || host.ends_with(".local")
        || host.parse().is_ok_and(private)
}

/// The URL that `/chat/completions` is added to, and its maker if it is a known service.
pub(crate) fn base_url(typed: &str) -> Result<(String, Option<Maker>), SetupError> {
    let typed = typed.trim().trim_matches(['"', '\'', '<', '>']);
    let scheme = if typed.contains("://") {
        ""
    } else if is_local(&format!("http://{typed}")) {
        "http://"
    } else {
        "https://"
    };
    let uri: Uri = format!("{scheme}{typed}").parse().map_err(|_| SetupError::BadUrl)?;
    let Some(scheme @ ("http" | "https")) = uri.scheme_str() else {
        return Err(SetupError::BadUrl);
    };
    let authority = uri.authority().ok_or(SetupError::BadUrl)?;
    if authority.as_str().contains('@') || uri.query().is_some() {
        return Err(SetupError::SecretInUrl);
    }
    if authority.host().is_empty() || typed.len() > FIELD_BYTES {
        return Err(SetupError::BadUrl);
    }
    let origin = format!("{scheme}://{}", authority.as_str().to_ascii_lowercase());
    let path = uri.path().trim_end_matches('/');
    let path = path.trim_end_matches("/chat/completions").trim_end_matches("/models");

    let maker = Maker::at(&authority.host().to_ascii_lowercase());
    let unversioned = format!("{origin}{}", path.trim_end_matches("/v1"));
    let base = match maker {
        Some(Maker::OpenRouter) => Maker::OpenRouter.url().to_owned(),
        Some(maker) if maker.url().starts_with(&unversioned) => maker.url().to_owned(),
        _ if path.is_empty() => format!("{origin}/v1"),
        _ => format!("{origin}{path}"),
    };
    Ok((base, maker))
}

/// Without its `/v1` if it has one, and otherwise with one.
pub(crate) fn other_form(base: &str) -> String {
    base.strip_suffix("/v1").map_or_else(|| format!("{base}/v1"), String::from)
}

/// A browser throws on a header that is not printable ASCII, so that is checked here.
pub(crate) fn clean_key(typed: &str) -> Result<Option<String>, SetupError> {
    let wrapping = |c: char| c.is_whitespace() || "\"'“”‘’`\u{200b}\u{feff}".contains(c);
    let key = typed.trim_matches(wrapping);
    let scheme = key.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case("bearer"));
    let key = scheme.map_or(key, |(_, rest)| rest.trim_matches(wrapping));
    if key.len() > FIELD_BYTES || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(SetupError::BadKey);
    }
    Ok((!key.is_empty()).then(|| key.to_owned()))
}
