//! Lives, fair and strict guesses, and unspoiled losses, as they are heard in the text frontend.

use engine::{Board, Cell, GestureRules, Guesses, Lives, RuleOptions, Seed, Signal, State};
use lovesweeper_midend::{App, Language, Launch, host::Host};
use player::{Player, SMALL};
use replay::{Act, Event, Log, Spot};

use crate::dialogue::transcript;

/// Opening 2,2 shows a 2, and leaves no cell certain.
const ALL_GUESSES: &str = "*...\n....\n..*.\n...*\n";

fn lives(count: usize) -> RuleOptions {
    RuleOptions { lives: Lives::try_from(count).unwrap(), ..RuleOptions::default() }
}

fn guesses(guesses: Guesses) -> RuleOptions {
    RuleOptions { guesses, ..RuleOptions::default() }
}

fn no_guess() -> RuleOptions {
    RuleOptions { no_guess: true, ..RuleOptions::default() }
}

fn launch(rows: &str, options: RuleOptions) -> Launch {
    let board: Board = rows.parse().unwrap();
    let rules = board.layout.rules().with_options(options);
    Launch::Board(board, Some(rules))
}

fn on(rows: &str, options: RuleOptions) -> impl FnOnce(&mut App) {
    move |app| {
        app.set_seed(Seed(1));
        app.launch(launch(rows, options));
    }
}

/// Returns a player who has opened 1,1 of the small board.
fn begun(options: RuleOptions) -> Player {
    let mut player = Player::at_menu();
    player.launch(launch(SMALL, options)).say("1,1").unwrap();
    player
}

#[test]
fn the_rules_are_heard() {
    for language in [Language::English, Language::Chinese] {
        let conversations = [
            transcript(
                language,
                on(SMALL, lives(3)),
                "s; why; 1,1; 4,2 3,3 4,3 4,4; s; row 3; a 3,2; n; c 3,2 2,3; f 3,3; o 3,3; why; \
                 show all; position; odds 3,3; odds; hint; 4,1; c 3,2; 1,4 3,4 4,4; show; why; review",
            ),
            transcript(
                language,
                on(SMALL, lives(3)),
                "1,1; f 4,2 4,3; c 3,2; 2,4 1,4; 为什么; undo",
            ),
            transcript(
                language,
                on(SMALL, guesses(Guesses::Fair)),
                "1,1; odds 4,1; f 4,4; 4,1; show; why; review; show all; undo; show",
            ),
            transcript(
                language,
                on("*.\n..", guesses(Guesses::Fair)),
                "2,2; odds; hint; 1,1; status; retry; 2,1 1,1; review",
            ),
            transcript(
                language,
                on(SMALL, guesses(Guesses::Strict)),
                "1,1; odds 4,2; 4,2 4,3; why; 显示全部",
            ),
        ];
        insta::with_settings!({ omit_expression => true }, {
            insta::assert_snapshot!(language.tag(), conversations.concat());
        });
    }
}

#[test]
fn a_line_stops_at_a_lost_life() {
    let mut player = begun(lives(3));
    let said = player.say("4,2 3,3 4,1 4,3").unwrap();
    assert!(said.contains("Played: 4,2; 3,3. Not played: 4,1; 4,3."), "{said}");
    assert_eq!(player.position().rows(), ["001H", "0122", "12XH", "HHHH"]);
    assert_eq!(player.app.lives_left(), Some(2));
}

#[test]
fn only_the_mine_that_has_just_gone_off_is_announced() {
    let mut player = begun(lives(2));
    player.say("4,1").unwrap();
    let said = player.say("2,4").unwrap();
    assert!(said.starts_with("2,4 was a heart.\nYou lost"), "{said}");
}

#[test]
fn a_mine_that_went_off_counts_as_a_flag() {
    let mut player = begun(lives(2));
    player.say("3,3").unwrap();
    assert!(player.say("numbers").unwrap().contains("The 2 at 3,2 needs 1 more."));
    assert!(player.say("chord 3,2").unwrap().contains("has only 1. That includes a broken heart"));
    // Its odds are no help, and so there is no word of the record.
    assert_eq!(player.say("odds 3,3").unwrap(), "3,3 is a broken heart.");
    assert!(!player.say("odds").unwrap().contains("3,3"));
}

#[test]
fn the_theme_names_the_mine_that_cost_a_life() {
    let mut player = Player::with_settings("(theme: Classic)");
    player.launch(launch(SMALL, lives(2))).say("1,1").unwrap();
    for line in ["3,3", "why", "row 3", "chord 3,2", "odds 3,3", "help"] {
        let said = player.say(line).unwrap();
        assert!(said.contains("mine") && !said.contains("heart"), "{line}: {said}");
    }
}

#[test]
fn an_unspoiled_loss_gives_nothing_away_until_all_is_shown() {
    for options in [no_guess(), guesses(Guesses::Fair)] {
        let mut player = begun(options);
        player.say("flag 4,4").unwrap();
        let said = player.say("3,3").unwrap();
        assert!(said.contains("Type undo") && said.contains("show all"), "{said}");
        assert_eq!(player.state(), State::Lost);

        assert_eq!(player.say("row 4").unwrap(), "Row 4: 1 to 3 are covered; 4 is flagged.");
        for line in ["show", "column 4", "around 3,3", "why", "review"] {
            let said = player.say(line).unwrap();
            assert!(!said.contains("is a heart;") && !said.contains("wrong"), "{line}: {said}");
        }
        let row = "Row 4: 1 is covered; 2 is a heart; 3 is covered; 4 is a wrong flag.";
        assert!(player.say("show all").unwrap().contains(row));
        assert_eq!(player.say("row 4").unwrap(), row);
        assert!(player.say("review").unwrap().contains("4,4"));
    }
}

#[test]
fn the_replay_of_an_unspoiled_loss_keeps_its_mines_hidden_too() {
    let layout = SMALL.parse::<Board>().unwrap().layout;
    let mut log = Log::new(layout.rules().with_options(no_guess()), GestureRules::default());
    for (time_ms, cell) in [(0, 0), (1000, 10)] {
        let spot = Spot::of(layout.topology(), Some(Cell::new(cell)));
        log.events.push(Event { time_ms, act: Act::Input(Signal::Open, spot) });
    }
    log.layout = Some(layout);

    let mut player = Player::at_menu();
    player.app.launch(Launch::Watch(log));
    player.app.greet(player.host.now());
    for line in ["next", "next"] {
        player.say(line).unwrap();
    }
    assert_eq!(player.say("row 4").unwrap(), "Row 4: 1 to 4 are covered.");
    assert!(player.say("why").unwrap().contains("3,3"));
    assert!(player.say("show all").unwrap().contains("2 is a heart"));
}

#[test]
fn an_answer_says_whether_its_line_had_a_forced_guess() {
    for (rule, is_forced) in [(Guesses::Fair, true), (Guesses::Chance, false)] {
        // One of these cells is safe as dealt, and the other is a mine.
        for cell in ["2,1", "1,1"] {
            let mut player = Player::at_menu();
            player.launch(launch(ALL_GUESSES, guesses(rule)));
            let mut has_forced_guess =
                |line| player.app.converse(line, player.host.now()).unwrap().has_forced_guess;
            assert!(!has_forced_guess("2,2"));
            assert_eq!(has_forced_guess(cell), is_forced, "{rule:?} {cell}");
            assert!(!has_forced_guess("status"));
        }
    }
}

#[test]
fn a_player_hears_of_each_forced_guess_and_at_the_end_of_their_count() {
    let mut player = Player::at_menu();
    player.launch(launch("*.\n..", guesses(Guesses::Fair))).say("2,2").unwrap();
    let said = player.say("2,1 1,1").unwrap();
    for news in ["At 2,1: You had to guess", "At 1,1: Saved!", "You had to guess 2 times."] {
        assert!(said.contains(news), "{said}");
    }
}

#[test]
fn a_known_board_is_introduced_with_its_lives_and_guesses() {
    for (options, rule) in
        [(lives(3), "You have 3 lives"), (guesses(Guesses::Fair), "always guess right")]
    {
        let said = transcript(Language::English, on(SMALL, options), "quit");
        assert!(said.contains(rule), "{said}");
    }
}

#[test]
fn a_last_flag_cannot_win_the_rest_of_a_fair_board_by_one_guess() {
    let mut player = Player::at_menu();
    let options = RuleOptions { last_flag_ends: true, ..guesses(Guesses::Fair) };
    player.launch(launch(ALL_GUESSES, options)).say("2,2").unwrap();
    player.say("flag 1,1 3,3").unwrap();
    let answer = player.say("flag 4,4").unwrap();
    assert!(answer.starts_with("That last flag would be a guess."), "{answer}");
    assert!(matches!(player.app.board(), Some((State::Playing, 1, _))));

    player.say("4,4").unwrap();
    assert_ne!(player.state(), State::Lost);
}

#[test]
fn a_board_has_an_unfinished_game_for_each_choice_of_guesses_and_lives() {
    let mut player = begun(lives(2));
    player.launch(launch(SMALL, lives(3))).say("1,1").unwrap();
    player.settle().launch(launch(SMALL, lives(2)));
    assert_eq!((player.state(), player.app.lives_left()), (State::Playing, Some(2)));
}

#[test]
fn a_life_that_is_lost_on_the_last_flags_mine_says_how_to_finish() {
    let mut player = Player::at_menu();
    player.launch(launch(ALL_GUESSES, RuleOptions { last_flag_ends: true, ..lives(3) }));
    player.say("flag 1,1 3,3").unwrap();
    assert!(player.say("4,4").unwrap().contains("so open the other cells to win"));
}
