//! What must hold of a screen with a board.

use std::{collections::HashSet, rc::Rc};

use engine::{Cell, Rules, Seed, Topology};
use levels::Level;
use midend::{Language, Launch};
use player::{Player, SMALL, Setup};
use view::{Body, Copied, Input, Target, View};

use super::{COLOURS, MONO, SIZES, drawn};
use crate::{Renderer, canvas::Hit};

fn cells(renderer: &Renderer) -> Vec<((u16, u16), Cell)> {
    let cell = |(at, target)| if let Target::Cell(cell) = target { Some((at, cell)) } else { None };
    renderer.targets().filter_map(cell).collect()
}

fn player(language: Language) -> Player {
    let mut player = Player::new(Rc::default(), Setup::shipped(language));
    player.app.set_seed(Seed(3));
    player
}

fn on_huge_board() -> Player {
    let mut player = player(Language::English);
    let huge = Rules::new(Topology::new(1000, 1000).unwrap(), 200_000).unwrap();
    player.launch(Launch::Level(Level::unnamed(huge).unwrap()));
    player
}

#[test]
fn neither_the_board_nor_new_nor_more_moves_during_a_game() {
    let places = |player: &Player| {
        let view = player.app.view();
        let controls = Vec::from_iter(view.controls());
        SIZES.map(|size| {
            let renderer = drawn(COLOURS, &view, size);
            let placement = renderer.board_window();
            let ends = [controls[0], controls[controls.len() - 1]];
            let buttons = ends.map(|button| renderer.places_of(button.handle));
            assert!(buttons.iter().all(|places| !places.is_empty()), "{}", renderer.picture());
            // In a small terminal the board scrolls and gives rows to a long message, but its corner stays.
            ((placement.x, placement.y), (size.0 >= 80).then(|| cells(&renderer)), buttons)
        })
    };
    for language in [Language::English, Language::Chinese] {
        for level in ["Beginner", "No-guess Expert", "Heartbreaker"] {
            let mut player = player(language);
            let ready = places(player.start_level(level));
            assert!(places(player.keys(" e")) == ready, "{level}, at a hint");
            assert!(places(player.keys("p")) == ready, "{level}, paused");
            assert!(places(player.keys("p").blunder()) == ready, "{level}, lost");
            assert!(places(player.keys("y")) == ready, "{level}, with its code");
        }
        let mut player = player(language);
        let ready = places(player.start_board(SMALL));
        for cell in [0, 7, 11, 12, 14, 15] {
            player.wait_ms(400).click(cell);
        }
        assert!(player.app.view().headline.is_some() && places(&player) == ready, "won");
    }
}

#[test]
fn every_shipped_level_fits_80x24_with_its_longest_message() {
    for language in [Language::English, Language::Chinese] {
        let mut player = player(language);
        let abilities = view::Abilities { confirms_copy: true, ..view::Abilities::default() };
        player.app.set_abilities(abilities);
        for level in player.app.levels().levels.clone() {
            let check = |mut view: View<'_>, has_rulers| {
                view.look.rulers = has_rulers;
                for term in [MONO, COLOURS] {
                    let renderer = drawn(term, &view, (80, 24));
                    let seen: HashSet<_> = cells(&renderer).into_iter().map(|one| one.1).collect();
                    let is_whole = seen.len() == level.rules().topology().cell_count()
                        && renderer.says(&view.message[0].text);
                    assert!(is_whole, "{}", renderer.picture());
                }
            };
            check(player.start_level(level.name()).keys(" e").app.view(), true);
            check(player.blunder().app.view(), true);
            player.keys("y").send(Input::Copied(Copied::Unconfirmed));
            check(player.app.view(), false);
            check(player.keys("d").app.view(), false);
        }
    }
}

#[test]
fn the_pointer_is_in_the_cell_that_it_hits_and_in_none_elsewhere() {
    let check = |player: &Player| {
        let (view, board) = (player.app.view(), player.position().topology());
        for size in SIZES {
            let renderer = drawn(COLOURS, &view, size);
            for ((column, row), target) in renderer.targets() {
                let (x, y) = renderer.pointer_at(column, row).unwrap();
                let is_in = |cell| {
                    let at = board.coord(cell);
                    (x.div_euclid(16), y.div_euclid(16)) == (at.column as i32, at.row as i32)
                };
                if let Target::Cell(cell) = target {
                    assert!(is_in(cell), "{column},{row} at {size:?} in {}", view.title);
                } else if !renderer.board_window().contains(column.into(), row.into()) {
                    let is_within =
                        |parts: i32, cells: usize| (0..16 * cells as i32).contains(&parts);
                    assert!(!is_within(x, board.width()) || !is_within(y, board.height()));
                }
            }
        }
    };
    for level in ["Beginner", "Intermediate", "Heart", "Honeycomb", "Doughnut"] {
        check(player(Language::English).start_level(level));
    }
    check(&on_huge_board());
}

#[test]
fn a_click_on_the_minimap_moves_the_view_there() {
    let player = on_huge_board();
    let mut renderer = drawn(COLOURS, &player.app.view(), (80, 24));
    let jumps = renderer.targets().filter_map(|((x, y), _)| match renderer.hit(x, y) {
        Hit::Jump(jump @ crate::canvas::Jump::Minimap(..)) => Some(jump),
        _ => None,
    });
    let bottom_right = jumps.last().unwrap();
    renderer.jump(bottom_right);
    renderer.draw(&player.app.view(), 80, 24);
    let at = player.position().topology().coord(cells(&renderer)[0].1);
    assert!(at.column > 900 && at.row > 900, "{at}");
}

#[test]
fn a_trail_is_dotted_up_to_the_pointer_and_a_ghost_is_marked() {
    let mut player = player(Language::English);
    let mut view = player.start_level("Expert").app.view();
    let Body::Board(board) = &mut view.body else { panic!("no board") };
    (board.trail, board.ghost) = (vec![(1.2, 0.5), (4.2, 0.5)], Some((6.5, 0.5)));
    let renderer = drawn(COLOURS, &view, (80, 24));
    assert!(renderer.picture().contains("   •••••• <   @"), "{}", renderer.picture());
}

#[test]
fn a_hint_and_a_loss_are_explained_whole_in_a_small_terminal() {
    let check = |player: &mut Player| {
        let view = player.app.view();
        for size in [(60, 20), (40, 12)] {
            let renderer = drawn(MONO, &view, size);
            let mut words = view.message[0].text.split(' ');
            let picture = renderer.picture();
            assert!(words.all(|word| picture.contains(word)), "{picture}");
        }
    };
    for level in ["Beginner", "Intermediate", "No-guess Expert"] {
        let mut player = player(Language::English);
        player.start_level(level).keys(" ");
        // Each stage of a hint, with its answer played. The longer ones come later in a game.
        for _ in 0..400 {
            check(player.keys("e"));
            let said = player.app.view().message[0].text.clone();
            if said.contains("You have to guess") || player.state().is_over() {
                break;
            }
            if said.contains("the marked cell") {
                player.keys(if said.contains("to flag") { "f" } else { " " });
            }
        }
        player.start_level(level).keys(" ");
        check(player.blunder());
    }
}

#[test]
fn the_subtitle_is_shown_without_a_side() {
    let mut player = player(Language::English);
    let view = player.start_level("Bronze").app.view();
    let renderer = drawn(MONO, &view, (40, 12));
    assert!(!view.subtitle.is_empty() && renderer.says(&view.subtitle), "{}", renderer.picture());
}

#[test]
fn a_huge_board_is_first_shown_with_the_cursor_in_the_middle() {
    let mut player = on_huge_board();
    let view = player.keys("l").app.view();
    let Body::Board(board) = &view.body else { panic!("no board") };
    let renderer = drawn(COLOURS, &view, (160, 50));
    let (at, _) = cells(&renderer).into_iter().find(|one| Some(one.1) == board.follow).unwrap();
    assert!(renderer.board_window().centred(6, 4).contains(at.0.into(), at.1.into()), "{at:?}");
}
