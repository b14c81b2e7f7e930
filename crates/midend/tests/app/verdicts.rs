//! What is said of a loss, what the review remembers, and which losses come back as drills.

use engine::{Board, Cell, State, Tile};
use lovesweeper_midend::{
    Launch,
    host::Host,
    view::{BoardView, Mark},
};

use crate::player::Player;

/// The two cells at the top left are a true 50/50, and 9,3 is safe.
const EARLY_TOSS: &str = "# puzzle\n*.*ooooo..\noo*oooo*..\noooooooo.*\noooooooo..";
/// The 1 at 9,1 has a heart on one side, and 5,1 is safe.
const GUESSED_CHORD: &str = "# puzzle\noo*o...*o.";

impl Player {
    fn on_board(text: &str) -> Self {
        let mut player = Self::at_menu();
        player.app.launch(Launch::Board(text.parse::<Board>().unwrap(), None));
        player
    }

    /// Plays some lines as the text frontend would, and returns what the last was answered with.
    fn says(&mut self, lines: &[&str]) -> String {
        let mut sentences = Vec::new();
        for line in lines {
            sentences = self.app.converse(line, self.host.now()).unwrap().sentences;
            self.settle();
        }
        sentences.join(" ")
    }

    fn board_on_show(&self) -> BoardView<'_> {
        self.app.view().exhibit.map_or_else(|| self.board(), |exhibit| *exhibit)
    }

    /// The columns, from 0, of the top row's cells that are drawn crossed out and with no mark.
    fn crossed_out(&self) -> Vec<usize> {
        let board = self.board_on_show();
        let is_crossed_out = |&column: &usize| {
            let (_, face) = board.face(column, 0).unwrap();
            face.tile == Tile::WrongFlag && face.mark.is_none()
        };
        (0..board.size().0).filter(is_crossed_out).collect()
    }
}

#[test]
fn a_true_toss_that_is_taken_early_is_no_mistake() {
    let mut player = Player::on_board(EARLY_TOSS);
    player.click(0);
    player.sees("That was a true 50/50");
    assert!(player.marked(Mark::Safe).is_empty());
    player.keys("<z");
    player.sees("None yet.");
}

#[test]
fn a_chord_on_a_guessed_flag_has_a_reason_and_a_drill() {
    let mut player = Player::on_board(GUESSED_CHORD);
    player.says(&["flag 10,1", "chord 9,1"]);
    player
        .sees("The chord relied on a wrong flag, which is crossed out. That was a needless guess");
    player.sees("to see why");
    assert_eq!((player.crossed_out(), player.marked(Mark::Safe)), (vec![9], vec![4]));

    assert!(player.says(&["mistakes"]).contains("a game that you lost"));
    assert!(player.says(&["open 5,1"]).contains("Right"));
}

#[test]
fn a_wrong_last_flag_is_crossed_out_in_the_result_and_in_the_review() {
    let board: Board = "# puzzle\noo*.".parse().unwrap();
    let rules = board.layout.rules().with_last_flag_ends(true);
    let mut player = Player::at_menu();
    player.app.launch(Launch::Board(board, Some(rules)));
    player.says(&["flag 4,1"]);
    for key in ["", "w"] {
        player.keys(key);
        player.sees("the crossed-out flag was wrong. This could have been avoided.");
        assert_eq!(player.crossed_out(), [3]);
    }
}

#[test]
fn a_hint_crosses_out_the_flag_that_it_proves_wrong() {
    let mut player = Player::on_board("# puzzle\noo.o*.*");
    player.says(&["flag 3,1"]);
    player.keys("eee");
    player.sees("The crossed-out flag is wrong.");
    assert_eq!(player.crossed_out(), [2]);
}

#[test]
fn the_review_gives_a_pause_its_length_and_a_mistake_its_time() {
    let mut player = Player::on_board("..*..*.");
    player.click(0);
    player.wait(1);
    player.click(3);
    player.wait(7);
    player.click(2);
    player.keys("w");
    assert_eq!(player.row("Long pause").value, "7.0 s");
    assert_eq!(player.row("Provable heart").value, "at 8.0 s");
}

#[test]
fn undo_keeps_the_clock_and_the_review_remembers_the_slip() {
    let mut player = Player::on_board("..*..");
    player.click(0);
    player.wait(16);
    player.click(2);
    player.keys("u");
    assert_eq!((player.state(), player.board().clock), (State::Playing, "16 s".into()));

    let mut player = player.restart();
    player.says(&["resume"]);
    player.wait(1);
    player.says(&["open 5,1"]);
    assert_eq!(player.state(), State::Won);
    let review = player.says(&["review"]);
    assert!(review.contains("17.000 s"), "{review}");
    assert!(review.contains("At 16.0 s: 3,1 was provably a heart"), "{review}");
    assert!(review.contains("You took that move back."), "{review}");
}

#[test]
fn playing_on_from_the_fatal_move_of_a_review_is_an_undo() {
    let mut player = Player::on_board("..*..");
    player.click(0);
    player.wait(16);
    player.click(2);
    player.keys("wu");
    assert_eq!((player.state(), player.board().clock), (State::Playing, "16 s".into()));
}

#[test]
fn losing_on_one_cell_again_and_again_is_one_mistake() {
    let mut player = Player::on_board("..*..*.");
    player.says(&["open 1,1", "open 3,1", "undo", "open 3,1", "undo", "open 3,1"]);
    let overview = player.says(&["learn"]);
    assert!(overview.contains("1 is due."), "{overview}");
}

#[test]
fn a_mistakes_drill_is_the_whole_board_with_the_missed_numbers_marked() {
    let mut player = Player::on_board("# puzzle\n.*.*....\n*......*\noo......");
    player.click(8);
    player.keys("<z\n");
    player.sees("Look at the marked numbers.");
    assert_eq!((player.board().size(), player.marked(Mark::Clue)), ((8, 3), vec![16, 17]));

    // No number touches this cell, and the count of hearts does not decide it.
    player.click(6);
    player.sees("Right 0 of 1");
    assert_eq!(player.cursor(), Some(Cell::new(6)));
}

#[test]
fn repeating_a_guess_after_another_move_is_still_one_mistake() {
    let mut player = Player::on_board(EARLY_TOSS);
    player.says(&["open 10,3", "undo", "open 9,3", "open 10,3"]);
    let overview = player.says(&["learn"]);
    assert!(overview.contains("1 is due."), "{overview}");
}

#[test]
fn a_game_whose_only_move_was_taken_back_runs_on_and_is_kept() {
    let mut player = Player::on_board(EARLY_TOSS);
    player.says(&["open 3,1", "undo"]);
    player.wait(3);
    assert_eq!(player.board().clock, "3 s");

    let mut player = player.restart();
    let review = player.says(&["resume", "open 3,1", "review"]);
    assert!(review.contains("You took that move back."), "{review}");
}

#[test]
fn a_cut_out_that_an_older_release_stored_proves_nothing_by_its_own_count() {
    let mut player = Player::at_menu();
    let note = r#"{"date_ms":1,"what":{"loss":{"game":"gone","position":"4x1x1\n01HH\n"}}}"#;
    let file = format!("lovesweeper practice 1\n{note}\n");
    player.host.storage().replace("home/practice.txt".as_ref(), file.as_bytes()).unwrap();

    assert!(player.says(&["mistakes"]).contains("This is part of a game"));
    assert!(player.says(&["open 4,1"]).contains("did not prove that"));
    assert!(player.says(&["flag 3,1"]).contains("Right"));
}
