//! The files of `web/`, built into the binary, and the two pages made of them.

use serde_json::{Map, Value, json};

/// The largest board that the page can show.
pub const MAX_SIZE: u32 = 16;

macro_rules! files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/", $folder, "/", $name)))),*]
    };
}

type Files = &'static [(&'static str, &'static str)];

const INDEX: Files = files!("page": "index.html");
const STYLES: Files = files!("page": "theme.css", "layout.css", "watch.css", "views.css", "screens.css", "drawing.css");
/// The modules of both pages, each after those that it imports.
const SHARED: Files = files!("page":
    "dom.js", "squares.js", "text-en.js", "text-zh.js", "text.js", "address.js", "reel.js",
    "player.js", "board.js", "listing.js", "code.js", "state.js", "tree-layout.js", "tree.js",
    "controls.js", "watch.js", "shell.js",
);
const SERVED: Files = files!("page": "engine.js", "setup.js", "download.js", "try.js", "compare.js", "gallery.js", "served.js");
const EXPORTED: Files = files!("page": "exported.js");
const LISTINGS: Files =
    files!("listings": "queens.ts", "queens.py", "Queens.java", "queens.go", "queens.rs");

/// A style sheet or module of the served page.
pub fn asset(name: &str) -> Option<&'static str> {
    [STYLES, SHARED, SERVED].concat().into_iter().find(|file| file.0 == name).map(|file| file.1)
}

pub fn served() -> String {
    let links: String = STYLES
        .iter()
        .map(|(name, _)| format!(r#"<link rel="stylesheet" href="{name}" />"#))
        .collect();
    assemble(&links, &Value::Null, r#"<script type="module" src="served.js"></script>"#)
}

/// One file that needs nothing else. Its modules are joined into one script, since hosts that
/// embed pages often forbid `data:` and `blob:` scripts.
pub fn exported(recording: Value) -> String {
    let styles: String = STYLES.iter().map(|file| file.1).collect();
    let script: String =
        SHARED.iter().chain(EXPORTED).map(|file| without_imports(file.1)).collect();
    assemble(
        &format!("<style>\n{styles}</style>"),
        &recording,
        &format!("<script type=\"module\">\n{script}</script>"),
    )
}

fn assemble(styles: &str, recording: &Value, script: &str) -> String {
    let listings: Map<String, Value> =
        LISTINGS.iter().map(|&(name, source)| (name.to_owned(), source.into())).collect();
    // Without a `<`, nothing in the data can end its element.
    let data =
        json!({ "listings": listings, "recording": recording }).to_string().replace('<', "\\u003c");
    let scripts =
        format!("<script type=\"application/json\" id=\"data\">{data}</script>\n{script}");
    INDEX[0].1.replacen("<!-- styles -->", styles, 1).replacen("<!-- scripts -->", &scripts, 1)
}

fn without_imports(module: &str) -> String {
    let mut in_import = false;
    let is_kept = |line: &&str| {
        let dropped = in_import || line.starts_with("import ");
        in_import = dropped && !line.trim_end().ends_with(';');
        !dropped
    };
    module.split_inclusive('\n').filter(is_kept).collect()
}
