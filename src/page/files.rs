//! The files of `web/page`, built into the library, and the three pages made of them.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::Serialize;

use super::choices::Choices;
use super::reel::CLIP_STEPS;
use super::{GIF_STEPS, HTML_STEPS, MAX_SIZE, modules};
use crate::phrases::Both;
use crate::trace::{HISTORY, MAX_SIDEWAYS};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

/// Later ones win over earlier ones.
const STYLES: &[&str] = &[
    "theme.css",
    "layout.css",
    "watch.css",
    "dock.css",
    "views.css",
    "check.css",
    "screens.css",
    "drawing.css",
    "welcome.css",
    "dialogs.css",
];

/// What every page's script finds in the element `data`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Embedded<Own> {
    #[serde(flatten)]
    own: Own,
    #[serde(flatten)]
    choices: Choices,
    phrases: Both<BTreeMap<&'static str, String>>,
    largest_board: u32,
    most_sideways: u32,
    most_steps: MostSteps,
    clip_steps: u64,
    history_steps: usize,
}

#[derive(Serialize)]
struct MostSteps {
    html: u64,
    gif: u64,
}

#[derive(Serialize)]
struct Standalone<'a> {
    worker: &'a str,
    engine: &'a str,
}

#[derive(Serialize)]
struct Exported<T> {
    recording: T,
}

/// The media type and the text of a style sheet or module of the [`served`] page.
pub fn asset(name: &str) -> Option<(&'static str, &'static str)> {
    let media_type = match name.rsplit_once('.')? {
        (_, "css") => "text/css; charset=utf-8",
        (_, "js") => "text/javascript; charset=utf-8",
        _ => return None,
    };
    Some((media_type, FILES.get_file(name)?.contents_utf8()?))
}

/// The page that sends its requests to `api/`, beside it on a server.
pub fn served() -> String {
    let link = |name| format!(r#"<link rel="stylesheet" href="{name}" />"#);
    let links: String = STYLES.iter().map(link).collect();
    assemble(&links, (), r#"<script type="module" src="served.js"></script>"#)
}

/// The page that needs no server. It runs `worker`, a script, and hands it `engine` as it is.
pub fn standalone(worker: &str, engine: &str) -> String {
    one_file("standalone.js", Standalone { worker, engine })
}

/// The page that plays a recording, and has no engine. `still` is a picture for those whose
/// browser runs no scripts.
pub(super) fn exported(recording: impl Serialize, still: &str) -> String {
    one_file("exported.js", Exported { recording }).replacen("<!-- still -->", still, 1)
}

fn text_of(name: &str) -> &'static str {
    let text = FILES.get_file(name).and_then(|file| file.contents_utf8());
    text.unwrap_or_else(|| panic!("web/page has no {name}"))
}

fn one_file(entry: &'static str, own: impl Serialize) -> String {
    let styles: String = STYLES.iter().map(|name| text_of(name)).collect();
    let scripts = format!("<script type=\"module\">\n{}</script>", modules::script(entry, text_of));
    assemble(&format!("<style>\n{styles}</style>"), own, &scripts)
}

fn assemble(styles: &str, own: impl Serialize, scripts: &str) -> String {
    let data = as_script(&Embedded {
        own,
        choices: Choices::all(),
        phrases: Both::new(|language| language.page_messages().collect()),
        largest_board: MAX_SIZE,
        most_sideways: MAX_SIDEWAYS,
        most_steps: MostSteps { html: HTML_STEPS, gif: GIF_STEPS },
        clip_steps: CLIP_STEPS,
        history_steps: HISTORY,
    });
    let scripts =
        format!("<script type=\"application/json\" id=\"data\">{data}</script>\n{scripts}");
    let page = text_of("index.html");
    let (head, tail) = page.split_once("<!-- scripts -->").expect("the page has that mark");
    head.replacen("<!-- styles -->", styles, 1) + &scripts + tail
}

/// Without a `<`, nothing in the JSON can end its element.
fn as_script(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and text make JSON").replace('<', "\\u003c")
}
