//! Links between the files of the repository.

use std::path::Path;

use crate::pages::{anchor, lines_of, pages};

fn prose(page: &Path) -> impl Iterator<Item = String> + use<> {
    lines_of(page).into_iter().filter_map(|(block, line)| block.is_none().then_some(line))
}

fn resolves(page: &Path, link: &str) -> bool {
    let (path, fragment) = link.split_once('#').unwrap_or((link, ""));
    let target = if path.is_empty() { page.into() } else { page.parent().unwrap().join(path) };
    let is_named = |line: String| line.starts_with('#') && anchor(line.trim_start_matches('#').trim()) == fragment;
    target.exists() && (fragment.is_empty() || prose(&target).any(is_named))
}

#[test]
fn every_relative_link_resolves() {
    let mut broken = Vec::new();
    for page in pages() {
        for line in prose(&page) {
            let links = line.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
            let dead = links.filter(|link| !link.contains("://") && !resolves(&page, link));
            broken.extend(dead.map(|link| format!("{}: {link}", page.display())));
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
