//! The page's `index.html`, with all that it needs inside it.

use anyhow::{Context, Result, ensure};
use data_encoding::BASE64;
use sha2::{Digest, Sha256};

use crate::notices;

const STYLE_SHEET: &str = "<link rel=\"stylesheet\" href=\"";
const MAIN_SCRIPT: &str = "<script type=\"module\" src=\"main.js\"></script>";
const CHARSET: &str = "<meta charset=\"utf-8\"";

/// What the offline app has inside its page, and the served page does not.
pub(super) struct Inlined {
    pub(super) script: String,
    pub(super) worker: String,
    pub(super) gzipped_wasm: Vec<u8>,
    /// The app's icon, in SVG.
    pub(super) icon: String,
    /// Why the game may fail to start, by the tag of each language.
    pub(super) cannot_start: Vec<(String, String)>,
}

/// Returns `html` as a page that needs no other file. Each tag that `html` has for a style sheet,
/// its script or its icon must have a line to itself.
pub(super) fn self_contained(
    html: &str,
    inlined: &Inlined,
    read_style_sheet: &dyn Fn(&str) -> Result<String>,
) -> Result<String> {
    ensure!(html.contains(MAIN_SCRIPT), "index.html lacks {MAIN_SCRIPT}");
    let mut style = String::new();
    let mut kept = String::new();
    for line in html.lines().map(str::trim) {
        if let Some((name, _)) = line.strip_prefix(STYLE_SHEET).and_then(|it| it.split_once('"')) {
            style += &read_style_sheet(name)?;
        } else if line != MAIN_SCRIPT && !line.starts_with("<link rel=\"icon\"") {
            kept.extend([line, "\n"]);
        }
    }

    let head = [
        format!(
            "<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">",
            policy(&inlined.script, &style)
        ),
        format!(
            "<link rel=\"icon\" href=\"data:image/svg+xml;base64,{}\">",
            BASE64.encode(inlined.icon.as_bytes())
        ),
        "<link rel=\"apple-touch-icon\" href=\"apple-touch-icon.png\">".into(),
        licence_link(notices::FILE, "licences"),
        licence_link(notices::RUST_FILE, "licences-of-rust"),
        element("style", "", &style)?,
    ];
    let scripts = [
        cannot_start(&inlined.cannot_start),
        element("script", " type=\"text/plain\" id=\"worker\"", &inlined.worker)?,
        element(
            "script",
            " type=\"text/plain\" id=\"wasm\"",
            &BASE64.encode(&inlined.gzipped_wasm),
        )?,
        element("script", " type=\"module\"", &inlined.script)?,
    ];

    let charset = kept.find(CHARSET).context("index.html names no charset")?;
    let (top, rest) = kept.split_at(charset);
    let (charset, rest) = rest.split_once('\n').context("index.html ends too soon")?;
    let (middle, bottom) = rest.split_once("</body>").context("index.html has no body")?;
    let (head, scripts) = (head.join("\n"), scripts.join("\n"));
    Ok(format!("{top}{charset}\n{head}\n{middle}{scripts}\n</body>{bottom}"))
}

/// Returns a link to a file of licences. The page's help shows it, labelled by the message `word`.
fn licence_link(file: &str, word: &str) -> String {
    format!("<link rel=\"license\" href=\"{file}\" data-word=\"{word}\">")
}

/// Returns two copies of the notice that the game cannot start. The script shows one if
/// WebAssembly fails, and the browser shows the other if no script runs.
fn cannot_start(sentences: &[(String, String)]) -> String {
    let paragraph =
        |(tag, sentence): &(String, String)| format!("<p lang=\"{tag}\">{sentence}</p>");
    let paragraphs: String = sentences.iter().map(paragraph).collect();
    format!(
        "<div class=\"cannot-start\" id=\"cannot-start\" role=\"alert\" hidden>{paragraphs}</div>\n\
         <noscript><div class=\"cannot-start\">{paragraphs}</div></noscript>"
    )
}

/// Returns a content security policy that allows only this script and this style, and no connection.
fn policy(script: &str, style: &str) -> String {
    let hash = |text: &str| format!("'{}'", integrity(text.as_bytes()));
    [
        "default-src 'none'",
        &format!("script-src {} 'wasm-unsafe-eval'", hash(script)),
        &format!("style-src {}", hash(style)),
        "worker-src 'self' blob:",
        "manifest-src 'self'",
        "img-src 'self' data:",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; ")
}

/// Returns a hash in the form that a content security policy and `fetch` both take.
pub(super) fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64.encode(&Sha256::digest(bytes)))
}

fn element(name: &str, attributes: &str, text: &str) -> Result<String> {
    let lower_case = text.to_ascii_lowercase();
    for markup in [&format!("</{name}"), "<!--"] {
        ensure!(!lower_case.contains(markup), "`{markup}` cannot stand inside a {name}");
    }
    Ok(format!("<{name}{attributes}>{text}</{name}>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_script(script: &str) -> Result<String> {
        let html = format!("{CHARSET}>\n  {STYLE_SHEET}a.css\">\n{MAIN_SCRIPT}\n<body></body>");
        let inlined = Inlined {
            script: script.into(),
            worker: String::new(),
            gzipped_wasm: Vec::new(),
            icon: String::new(),
            cannot_start: Vec::new(),
        };
        self_contained(&html, &inlined, &|name| Ok(format!("/* {name} */")))
    }

    #[test]
    fn the_style_and_the_script_are_inside_and_allowed_by_their_hashes() {
        let html = with_script("abc").unwrap();
        assert!(html.contains("<style>/* a.css */</style>"));
        assert!(html.contains("<script type=\"module\">abc</script>"));
        assert!(html.contains("script-src 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='"));
        assert!(!html.contains("main.js") && !html.contains("stylesheet"));
    }

    #[test]
    fn a_script_that_would_end_its_own_element_is_refused() {
        assert!(with_script("'</SCRIPT>'").is_err());
    }
}
