//! The styles, the scripts and the icon, which are in the binary.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::LazyLock,
};

use axum::{
    extract::Path,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use include_dir::{Dir, File, include_dir};
use maud::{Markup, html};

use crate::screens::SYSTEM_SCREENS;

static STYLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/styles");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scripts");
const PRINT: &str = include_str!("../assets/print.css");
const ICON: &str = include_str!("../assets/thaum.svg");
const HOME_SCREEN_ICON: &[u8] = include_bytes!("../assets/thaum.png");
const WORKER: &str = include_str!("../assets/worker.js");
const JAVASCRIPT: &str = "text/javascript; charset=utf-8";

/// Every style sheet as one: the shared ones, those of the screens, each system's, and then paper's.
static STYLE: LazyLock<String> = LazyLock::new(|| {
    let ours = files_in(&STYLES).into_iter().filter_map(File::contents_utf8);
    let systems = SYSTEM_SCREENS.iter().flat_map(|screens| screens.styles.iter().copied());
    ours.chain(systems).chain([PRINT]).collect()
});

/// Changes with any style or script. It is in their addresses, so a browser can keep them.
static MARK: LazyLock<String> = LazyLock::new(|| {
    let scripts: Vec<_> = files_in(&SCRIPTS).into_iter().map(File::contents).collect();
    format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one((&*STYLE, scripts)))
});

/// A folder's own files by name, and then those of its folders.
fn files_in(folder: &'static Dir) -> Vec<&'static File<'static>> {
    let mut files: Vec<_> = folder.files().collect();
    for inner in folder.dirs() {
        files.extend(files_in(inner));
    }
    files
}

/// What a page's head needs to load its icon and styles.
pub fn looks() -> Markup {
    html! {
        link rel="icon" href="/thaum.svg";
        link rel="stylesheet" href={ "/thaum.css?" (*MARK) };
    }
}

pub fn script() -> Markup {
    html! { script type="module" src={ "/thaum.js?" (*MARK) } {} }
}

fn kept(kind: &'static str, content: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=604800")], content).into_response()
}

pub async fn style() -> Response {
    kept("text/css; charset=utf-8", STYLE.as_str())
}

pub async fn icon() -> Response {
    kept("image/svg+xml", ICON)
}

pub async fn home_screen_icon() -> Response {
    kept("image/png", HOME_SCREEN_ICON)
}

pub async fn worker() -> Response {
    ([(header::CONTENT_TYPE, JAVASCRIPT)], WORKER).into_response()
}

/// The script that loads every module. Each adds its own listeners.
pub async fn loader() -> Response {
    let mut imports = String::new();
    for module in files_in(&SCRIPTS) {
        imports += &format!("import \"/scripts/{}/{}\";\n", *MARK, module.path().display());
    }
    kept(JAVASCRIPT, imports)
}

pub async fn module(Path((_mark, path)): Path<(String, String)>) -> Response {
    match SCRIPTS.get_file(path) {
        Some(module) => kept(JAVASCRIPT, module.contents()),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
