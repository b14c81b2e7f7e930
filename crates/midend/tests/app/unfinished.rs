//! Unfinished games: taking New back, a place for each known board, and other copies of the program.

use engine::{Board, Cell, State, Tile};
use lovesweeper_midend::{Input, Key, Launch, host::Host};
use player::{Player, SMALL};
use store::Outcome;

/// A different board with the same size and count of hearts as [`SMALL`].
const OTHER: &str = "....\n...*\n..*.\n*...\n";

fn link(rows: &str) -> Launch {
    let board = Board { first: Some(Cell::new(0)), ..rows.parse().unwrap() };
    Launch::Board(board, None)
}

/// Starts a ranked game of Easy, with one flag that tells it from any other game.
fn in_a_ranked_game() -> Player {
    let mut player = Player::at_menu();
    player.keys("\n");
    player.wait(2);
    player.keys(" ");
    flag_a_cell(&mut player);
    player
}

fn flag_a_cell(player: &mut Player) {
    let position = player.board().position;
    let cell = position.topology().cells().find(|&cell| position.tile(cell) == Tile::Covered);
    player.send(Input::Hold(cell.unwrap()));
}

fn flags(player: &Player) -> usize {
    let position = player.position();
    position.topology().cells().filter(|&cell| position.tile(cell) == Tile::Flag).count()
}

fn outcomes(player: &Player) -> Vec<Outcome> {
    let history = player.store().history();
    history.entries.iter().map(|entry| entry.outcome).collect()
}

#[test]
fn new_and_retry_can_be_taken_back_however_often_they_are_pressed() {
    for keys in ["n", "r", "nnn", "rr", "rn", "nm", "nfn", "n ", "nx ", "rf", "re", "ro"] {
        let mut player = in_a_ranked_game();
        player.keys(keys);
        assert_eq!(flags(&player), 0);
        player.sees("gives up your unfinished game, which counts as a loss. Press Esc to go back");
        player.wait(600);
        player.keys("<");
        assert_eq!((flags(&player), outcomes(&player)), (1, vec![]), "{keys}");
        player.sees_no("nranked");
    }
}

#[test]
fn the_new_button_and_the_face_can_be_taken_back_even_after_a_restart() {
    for by_face in [false, true] {
        let mut player = in_a_ranked_game();
        let new = player.app.view().controls().next().unwrap().handle;
        player.press(if by_face { player.board().mood_handle } else { new });
        assert_eq!(player.state(), State::Ready);
        let host = player.host.clone();
        assert!(player.app.close().text.contains("Your unfinished game is kept"));
        let mut player = Player::on(host);
        player.app.resume().unwrap();
        assert_eq!((flags(&player), outcomes(&player)), (1, vec![]));
    }
}

#[test]
fn playing_the_new_board_gives_the_old_game_up() {
    let mut player = in_a_ranked_game();
    player.keys("n");
    player.wait(1);
    player.keys(" ");
    assert_eq!(outcomes(&player), [Outcome::Abandoned]);

    // A game from a link has no place in common with the new board, and goes all the same.
    let mut player = Player::begun();
    player.keys("n");
    player.click(0);
    assert_eq!(outcomes(&player)[0], Outcome::Abandoned);

    let mut player = in_a_ranked_game();
    player.key(Key::Function(2));
    assert_eq!(outcomes(&player), [Outcome::Abandoned]);
}

#[test]
fn a_retry_is_no_way_to_learn_about_a_ranked_game_and_then_go_back() {
    let mut player = in_a_ranked_game();
    player.keys("re");
    player.sees("Make a move here first.");
    player.sees_no("Look at");
    flag_a_cell(&mut player);
    assert_eq!(outcomes(&player), [Outcome::Abandoned]);
    player.keys("e");
    player.sees("With help");
}

#[test]
fn a_board_that_is_pasted_into_a_game_opens_and_the_game_is_kept() {
    let mut player = in_a_ranked_game();
    player.paste(OTHER);
    assert_eq!(player.app.view().title, "4x4/3");
    player.app.resume().unwrap();
    assert_eq!((flags(&player), outcomes(&player)), (1, vec![]));
}

#[test]
fn a_retry_starts_with_the_old_opening() {
    let mut player = Player::begun();
    let opening = player.board().position.clone();
    player.click(3);
    assert_ne!(*player.board().position, opening);
    player.keys("r");
    assert_eq!(*player.board().position, opening);
}

#[test]
fn a_link_waits_for_the_first_move_and_is_not_kept_without_one() {
    let mut player = Player::at_menu();
    player.launch(link(SMALL));
    player.wait(30);
    // This cell is an open blank.
    player.click(0);
    player.wait(30);
    assert_eq!(player.board().clock, "0 s");
    player.launch(link(OTHER));
    flag_a_cell(&mut player);
    player.wait(3);
    assert_eq!(player.board().clock, "3 s");

    let player = player.restart();
    let unfinished = player.store().glance().unfinished;
    assert_eq!((unfinished.len(), outcomes(&player)), (1, vec![]));
}

#[test]
fn each_known_board_has_its_own_place_and_its_link_continues_it() {
    let mut player = Player::begun();
    player.click(3);
    player.keys("u");
    flag_a_cell(&mut player);
    player.launch(link(OTHER));
    flag_a_cell(&mut player);
    flag_a_cell(&mut player);
    for restarts in [false, true] {
        if restarts {
            player = player.restart();
        }
        for (rows, count) in [(SMALL, 1), (OTHER, 2), (OTHER, 2)] {
            player.launch(link(rows));
            assert_eq!(flags(&player), count);
        }
    }
    assert_eq!(outcomes(&player), [Outcome::Lost]);
}

#[test]
fn a_known_board_is_recognised_however_long_its_game_has_grown() {
    let mut player = Player::begun();
    player.send_all(vec![Input::Hold(Cell::new(3)); 20_001]);
    let mut player = player.restart();
    player.launch(link(SMALL));
    assert_eq!(flags(&player), 1);
}

#[test]
fn the_menu_follows_what_another_copy_does() {
    let mut here = Player::at_menu();
    let mut there = here.other_copy();
    there.keys("\n");
    there.win(1000);
    there.wait(2);
    there.keys("\n");
    there.click(40);
    let best = there.text().lines().find_map(|line| line.strip_prefix("Best ")).unwrap().to_owned();
    here.wait(1);
    assert_eq!(here.row("Easy").value, best);
    here.sees("Play Easy");

    there.app.close();
    here.wait(1);
    here.sees("Continue Easy");
}

#[test]
fn a_game_on_screen_says_where_it_is_open_and_any_other_is_let_go() {
    for leave in [Input::Key(Key::Esc), Input::Connected(false)] {
        let mut page = in_a_ranked_game();
        page.app.set_frontend("web");
        page.settle();
        let mut terminal = page.other_copy();
        let refusal = terminal.app.resume().unwrap_err();
        assert!(refusal.contains("is open in a browser tab"), "{refusal}");
        terminal.sees("is open in a browser tab");

        page.send(leave);
        terminal.app.resume().unwrap();
        assert_eq!(flags(&terminal), 1);
        assert_eq!(page.host.storage().list("home/open".as_ref()).unwrap_or_default().len(), 0);
    }
}

#[test]
fn a_game_that_was_let_go_comes_back_with_the_moves_of_another_copy() {
    let mut page = in_a_ranked_game();
    page.send(Input::Connected(false));
    let mut terminal = page.other_copy();
    terminal.app.resume().unwrap();
    terminal.keys("p");
    flag_a_cell(&mut terminal);
    terminal.app.close();

    page.send(Input::Connected(true));
    assert_eq!(flags(&page), 2);
    page.keys("p");
    flag_a_cell(&mut page);
    let mut page = page.restart();
    page.app.resume().unwrap();
    assert_eq!(flags(&page), 3);
}

#[test]
fn a_page_that_comes_back_to_a_game_that_has_moved_says_so() {
    let mut page = in_a_ranked_game();
    page.send(Input::Connected(false));
    let mut terminal = page.other_copy();
    terminal.app.set_frontend("tui");
    terminal.app.resume().unwrap();
    terminal.settle();

    page.send(Input::Connected(true));
    page.sees("is open in a terminal");
    page.sees("Play Easy");
}

#[test]
fn a_game_that_nobody_took_goes_on_in_the_same_file() {
    let mut player = in_a_ranked_game();
    player.keys("<");
    player.wait(2);
    player.keys("\n");
    assert_eq!(player.board().cover, None);
    flag_a_cell(&mut player);
    let mut player = player.restart();
    player.app.resume().unwrap();
    assert_eq!((flags(&player), player.app.damage()), (2, vec![]));
}
