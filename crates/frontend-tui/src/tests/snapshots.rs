//! Every screen as the terminal draws it, in both languages.
//!
//! Under each screen are the rows that have a style: `b` is bold, `u` underlined, `r` reversed.
//! After a change that is meant, `cargo insta review` shows and accepts the new pictures.

use std::fmt::Write;

use midend::Language;
use player::tour::{TOURS, Tour};
use ratatui_core::style::Modifier;
use view::{Abilities, View};

use super::{MONO, drawn};
use crate::Renderer;

const LETTERS: [(Modifier, char); 3] =
    [(Modifier::REVERSED, 'r'), (Modifier::UNDERLINED, 'u'), (Modifier::BOLD, 'b')];

fn styles(renderer: &Renderer) -> String {
    let letter = |style: Modifier| {
        LETTERS.iter().find(|pair| style.contains(pair.0)).map_or(' ', |pair| pair.1)
    };
    let mut styles = String::new();
    for (number, row) in (1..).zip(renderer.canvas.buffer.content.chunks(80)) {
        let letters: String = row.iter().map(|cell| letter(cell.modifier)).collect();
        if !letters.trim().is_empty() {
            writeln!(styles, "{letters} {number}").unwrap();
        }
    }
    styles
}

fn check(name: &str, tour: &Tour, language: Language, picture: fn(&View<'_>) -> String) {
    let mut pictures = String::new();
    tour.take(language, Abilities::default(), |title, view| {
        write!(pictures, "{:=<80}\n{}", format!("== {title} "), picture(&view)).unwrap();
    });
    // Windows writes paths with backslashes.
    let pictures = pictures.replace('\\', "/");
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, pictures);
    });
}

#[test]
fn every_screen_at_80x24() {
    for tour in &TOURS {
        for language in [Language::English, Language::Chinese] {
            check(&format!("{}-{}", tour.name, language.tag()), tour, language, |view| {
                let renderer = drawn(MONO, view, (80, 24));
                format!("{}\n{}", renderer.picture(), styles(&renderer))
            });
        }
    }
}

/// Side by side, and without their styles.
#[test]
fn every_screen_in_small_terminals() {
    for tour in &TOURS {
        check(&format!("{}-small", tour.name), tour, Language::English, |view| {
            let [large, middle, small] =
                [(60, 20), (40, 12), (20, 8)].map(|size| drawn(MONO, view, size).lines());
            let beside = middle.iter().chain(&small);
            let line = |(left, right)| format!("{left:60} : {right}").trim_end().to_owned() + "\n";
            large.iter().zip(beside).map(line).collect()
        });
    }
}
