//! Checks that the modules of the session, of the midend and of the command line use each other one
//! way, as `docs/architecture.md` describes.

use std::path::Path;

use anyhow::{Result, bail};

use crate::sources;

/// The rooms of a crate, from the ground up. A room may use those on the floors below its own.
type Floors = &'static [&'static [&'static str]];

const SESSION: Floors = &[&["host"], &["coach", "daily"], &["playing"], &["school"]];
const MIDEND: Floors = &[
    &["marks"],
    &["words"],
    &["profile"],
    &["moving"],
    &["context"],
    &["screens", "dialogue"],
    &["app"],
];
const CLI: Floors =
    &[&["shared"], &["frontends"], &["commands"], &["args"], &["usage", "debug_log"]];

pub(crate) fn check() -> Result<()> {
    check_crate(Path::new("crates/cli/src"), CLI)?;
    check_crate(Path::new("crates/session/src"), SESSION)?;
    check_crate(Path::new("crates/midend/src"), MIDEND)
}

fn check_crate(folder: &Path, floors: Floors) -> Result<()> {
    for (path, code) in sources::under(folder)? {
        let inside = path.strip_prefix(folder)?.with_extension("");
        let room = inside.iter().next().unwrap_or_default().to_string_lossy();
        if room == "lib" || room == "main" {
            continue;
        }
        let depth = inside.iter().count() - usize::from(inside.ends_with("mod"));
        let before_tests = code.split("mod tests").next().unwrap_or_default();
        if before_tests.contains(&"super::".repeat(depth)) {
            bail!("{}: name another room from `crate`, not from `super`", path.display());
        }
        let forbidden = rooms_named(&code).into_iter().find(|used| !may_use(floors, &room, used));
        if let Some(used) = forbidden {
            bail!("{}: {room} may not use crate::{used}", path.display());
        }
    }
    Ok(())
}

/// Returns whether the room `user` may name `used`. A name that is no room, such as something that
/// `lib.rs` exports, may not be used at all.
fn may_use(floors: Floors, user: &str, used: &str) -> bool {
    let floor = |room| floors.iter().position(|floor| floor.contains(&room));
    match (floor(user), floor(used)) {
        (Some(above), Some(below)) => above > below || user == used,
        _ => false,
    }
}

/// Returns the first name of each path that starts at `crate`, outside comments.
fn rooms_named(code: &str) -> Vec<String> {
    let code = sources::without_comments(code);
    let is_in_name = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    let first_name = |path: &str| String::from_iter(path.chars().take_while(is_in_name));
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => sources::bracketed_list(group),
        None => vec![rest],
    });
    paths.map(first_name).filter(|name| !name.is_empty()).collect()
}

#[test]
fn rooms_are_found_in_every_form_of_path() {
    let code = "/// crate::App\nuse crate::{\n    coach::{A, B},\n    words,\n};\nfn f() { crate::app::g(a, b) }";
    assert_eq!(rooms_named(code), ["coach", "words", "app"]);
}

#[test]
fn only_lower_rooms_may_be_used() {
    assert!(may_use(MIDEND, "screens", "words") && may_use(MIDEND, "words", "words"));
    assert!(!may_use(MIDEND, "words", "screens"));
    assert!(!may_use(MIDEND, "screens", "dialogue"));
    assert!(!may_use(MIDEND, "screens", "App"));
}
