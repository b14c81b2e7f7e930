//! What must hold of every screen, and of pages in small terminals.

use std::{collections::BTreeSet, rc::Rc};

use midend::Language;
use player::{
    Player, Setup,
    tour::{TOURS, released_machine},
};
use view::{Abilities, Body, ButtonKind, Key, View};

use super::{COLOURS, MONO, SIZES, drawn};
use crate::Renderer;

fn on_every_screen(language: Language, check: fn(&str, View<'_>)) {
    for tour in &TOURS {
        tour.take(language, Abilities::default(), check);
    }
}

#[test]
fn the_controls_take_one_row_and_there_is_always_a_way_back() {
    for language in [Language::English, Language::Chinese] {
        on_every_screen(language, |title, view| {
            for size in SIZES {
                let renderer = drawn(COLOURS, &view, size);
                let mut rows = BTreeSet::new();
                for button in view.controls().chain(view.buttons_of(ButtonKind::Back)) {
                    let places = renderer.places_of(button.handle);
                    assert!(
                        !places.is_empty(),
                        "{title}: no {}:\n{}",
                        button.label,
                        renderer.picture()
                    );
                    if button.kind != ButtonKind::Back {
                        rows.extend(places.iter().map(|&(_, row)| row));
                    }
                }
                // Classic's face deals as New does, and is in the bar.
                let has_face = !view.look.theme.draws_hearts();
                assert!(
                    rows.len() <= 1 + usize::from(has_face),
                    "{title}:\n{}",
                    renderer.picture()
                );
            }
        });
    }
}

#[test]
fn the_row_with_the_focus_is_in_sight() {
    on_every_screen(Language::English, |title, view| {
        let Body::Page(page) = &view.body else { return };
        let row = &page.rows[page.focus];
        for size in SIZES.into_iter().filter(|_| !row.is_text()) {
            let renderer = drawn(COLOURS, &view, size);
            assert!(!renderer.places_of(row.handle).is_empty(), "{title}:\n{}", renderer.picture());
        }
    });
}

#[test]
fn plain_ascii_is_ascii_on_every_screen() {
    on_every_screen(Language::English, |title, mut view| {
        view.look.ascii = true;
        for term in [MONO, "xterm", COLOURS] {
            for size in [(160, 50), (80, 24), (40, 12), (16, 6), (17, 40), (130, 6)] {
                let picture = drawn(term, &view, size).picture();
                // That is the name of one of the player's own levels.
                assert!(picture.replace(['通', '勤'], "").is_ascii(), "{title}:\n{picture}");
            }
        }
    });
}

/// All that is shown while Down is pressed again and again, as the loop would handle it.
fn read_through(player: &mut Player, (width, height): (u16, u16)) -> String {
    let (mut renderer, mut seen) = (Renderer::for_terminal(MONO), String::new());
    for _ in 0..60 {
        renderer.draw(&player.app.view(), width, height);
        seen += &renderer.picture();
        if !renderer.scroll_within_focus(Key::Down) {
            player.key(Key::Down);
        }
    }
    seen
}

#[test]
fn every_word_of_the_rules_is_reached_by_keys_at_any_size() {
    for size in SIZES {
        let mut player = Player::new(Rc::default(), Setup::shipped(Language::English));
        let page = player.keys("?").page();
        let seen = read_through(&mut player, size);
        for word in page.rows.iter().flat_map(|row| row.detail.split(' ')) {
            assert!(seen.contains(word), "{word} at {size:?}");
        }
    }
}

#[test]
fn every_figure_of_the_records_is_reached_by_keys() {
    for size in [(80, 24), (60, 20), (40, 12)] {
        let mut player =
            Player::new(Rc::new(released_machine()), Setup::shipped(Language::English));
        let sections = player.keys("tl").app.view().sections;
        let seen = read_through(&mut player, size);
        assert!(!sections.is_empty());
        for text in sections.iter().map(|section| &*section.title).chain(["Streak", "History"]) {
            assert!(seen.contains(text), "{text} at {size:?}");
        }
    }
}

#[test]
fn a_card_shows_the_same_percentage_as_its_words() {
    // The first click opens 53 of 100 safe cells. As an `f32`, that share is a little under 0.53.
    let row = format!("{}*{}", ".".repeat(53), ".".repeat(47));
    let mut player = Player::at_menu();
    player.start_board(&row).click(0).keys("<").sees("Continue");
    let picture = drawn(MONO, &player.app.view(), (80, 24)).picture();
    assert_eq!(picture.matches("53%").count(), 2, "{picture}");
}
