//! Whatever a sentence points at is on the screen, and so is the sentence.

use std::{collections::HashSet, rc::Rc};

use midend::Language;
use player::{Player, Setup};
use view::{Body, Item, Target};

use super::COLOURS;
use crate::Renderer;

#[test]
fn the_cells_of_every_hint_loss_and_review_are_in_sight_at_80x24() {
    let mut views = 0;
    for (level, seeds) in
        [("Hard", 0..8), ("Evil", 0..8), ("Heartbreaker", 0..3), ("Espresso", 0..4)]
    {
        for seed in seeds {
            let language = [Language::English, Language::Chinese][seed as usize % 2];
            let mut player = Player::new(Rc::default(), Setup::shipped(language));
            let mut renderer = Renderer::for_terminal(COLOURS);
            player.meet_hard_spots(level, seed, &mut |player| {
                check(&mut renderer, player);
                views += 1;
            });
        }
    }
    assert!(views > 200, "{views}");
}

#[test]
fn a_lesson_s_task_and_its_cells_stay_in_sight_through_a_hint() {
    for language in [Language::English, Language::Chinese] {
        let mut player = Player::new(Rc::default(), Setup::shipped(language));
        let mut renderer = Renderer::for_terminal(COLOURS);
        player.keys("z");
        while matches!(player.app.view().body, Body::Board(_)) {
            check(&mut renderer, &player);
            loop {
                check(&mut renderer, player.keys("e"));
                let Some(Item::Note(task)) = player.app.view().panel.pop() else {
                    panic!("no task")
                };
                let picture = renderer.picture();
                assert!(task.text.chars().all(|symbol| picture.contains(symbol)), "{picture}");
                assert!(!picture.contains("..."), "{picture}");
                if !player.board().is_explaining {
                    break;
                }
            }
            player.wait(2).keys("n");
        }
    }
}

#[test]
fn a_board_gives_up_rows_to_a_long_message_and_scrolls_to_its_marks() {
    let mut player = Player::new(Rc::default(), Setup::shipped(Language::English));
    let mut view = player.start_level("Heartbreaker").app.view();
    let Body::Board(board) = &mut view.body else { panic!("no board") };
    let last = board.position.topology().cells().last().unwrap();
    board.subject = Some(last);
    view.message = vec![view::Tone::Plain.line("A very long hint. ".repeat(24))];
    let renderer = super::drawn(COLOURS, &view, (80, 24));
    assert!(renderer.says(&view.message[0].text), "{}", renderer.picture());
    assert!(renderer.targets().any(|(_, target)| target == Target::Cell(last)));
    assert_eq!(renderer.board_window().width, 60);
}

fn check(renderer: &mut Renderer, player: &Player) {
    let view = player.app.view();
    renderer.draw(&view, 80, 24);
    let seen: HashSet<_> = renderer.targets().filter_map(|(_, target)| target.cell()).collect();
    let board = player.board();
    let is_in_sight = |cell| {
        // The board of a review takes no clicks, so it is asked where it has drawn the cell.
        let (column, row) = board.place_of(cell);
        let spot = renderer.memory.board.placement.unwrap().spot(column as i32, row as i32);
        seen.contains(&cell)
            || (view.exhibit.is_some() && spot.overlap(renderer.board_window()) == spot)
    };
    assert!(board.marked().into_iter().all(is_in_sight), "{}", renderer.picture());
    assert!(renderer.says(&view.message[0].text), "{}", renderer.picture());
}
