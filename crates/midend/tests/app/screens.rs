//! The menu, the controls beside a board, and what their sentences promise.

use engine::{Cell, Rules, State, Tile, Topology};
use levels::Level;
use lovesweeper_midend::{
    Abilities, Input, Key, Language, Launch, Target,
    view::{Action, Arrangement, Body, Mark, Page, RowKind, Tone},
};
use player::{Player, SMALL, tour::TOURS};

#[test]
fn the_menu_opens_with_one_thing_to_do() {
    let mut player = Player::at_menu();
    let primary = |player: &Player| {
        let page = player.page();
        assert_eq!(page.rows.iter().filter(|row| row.is_primary()).count(), 1);
        assert!(page.rows[page.focus].is_primary());
        page.rows[page.focus].label.clone()
    };
    assert_eq!(primary(&player), "Play Easy");
    player.keys("\n <");
    assert_eq!(primary(&player), "Continue Easy");
    assert!(player.card("Easy").progress.is_some_and(|progress| progress.share > 0.0));
    player = player.restart();
    assert!(player.row("Continue Easy").detail.contains("% cleared in"));
}

#[test]
fn a_card_marks_an_unusual_rule_and_a_crowded_board_promises_no_opening() {
    let mut player = Player::at_menu();
    let rules = Rules::new(Topology::new(3, 3).unwrap(), 8).unwrap().with_last_flag_ends(true);
    player.app.launch(Launch::Level(Level::unnamed(rules).unwrap()));
    player.keys("f<");
    let badges = player.card(&player.page().rows[0].label).badges;
    assert_eq!(badges, ["win by flagging", "no free opening"].map(|text| Tone::Plain.line(text)));
    player.sees_no("safe patch");
}

#[test]
fn the_solver_plays_the_level_that_was_chosen_whatever_the_pointer_crosses() {
    let mut player = Player::at_menu();
    let point_at = |player: &mut Player, level| {
        player.send(Input::Hover(Target::Control(player.row(level).handle)));
    };
    point_at(player.open_all_levels(), "Tiny");
    player.wait(1);
    point_at(&mut player, "Easy");
    let more = player.app.view().controls().last().unwrap().handle;
    player.press(more);
    player.choose("Watch the solver play it");
    assert_eq!(player.app.view().title, "Tiny");

    player.keys("<");
    point_at(&mut player, "Easy");
    player.keys("a");
    assert_eq!(player.app.view().title, "Easy");

    player.keys("<");
    player.press(player.card("Tiny").more.unwrap());
    player.choose("Watch the solver play it");
    assert_eq!(player.app.view().title, "Tiny");

    player.start_board(SMALL);
    player.click(0);
    player.keys("<a");
    assert_eq!(player.board().size(), (4, 4));
}

#[test]
fn new_and_more_keep_their_places_and_enter_deals() {
    let mut player = Player::begun();
    assert_eq!(player.controls(), ["New", "Flag mode", "Hint", "More"]);
    player.click(3);
    assert_eq!(player.controls(), ["New", "Undo", "Why?", "More"]);
    player.keys("\n");
    assert_eq!(player.state(), State::Ready);
}

#[test]
fn the_enter_that_loses_a_game_does_not_also_deal_when_it_repeats() {
    let mut player = Player::begun();
    player.keys("lll\n\n\n");
    assert_eq!(player.state(), State::Lost);
    player.wait(2);
    player.keys("\n");
    assert_eq!(player.state(), State::Ready);
}

#[test]
fn more_hides_the_board_stops_the_clock() {
    let mut player = Player::begun();
    player.wait(2);
    player.keys(".");
    player.wait(60);
    assert_eq!(player.page().arrangement, Arrangement::Sheet);
    let behind = player.app.view().behind.unwrap().body;
    assert!(matches!(behind, Body::Board(board) if board.cover.is_some()));
    player.choose("Odds");
    assert_eq!((player.board().clock.as_str(), player.board().cover), ("2 s", None));
    player.keys(".");
    player.choose("Retry this board");
    assert_eq!(player.board().clock, "0 s");
}

#[test]
fn the_key_that_a_hint_names_acts_on_its_cell_wherever_the_pointer_goes() {
    for mode in ["", "m"] {
        let mut player = Player::begun();
        player.keys(mode);
        while player.marked(Mark::Safe).is_empty() {
            player.keys(if player.marked(Mark::Mine).is_empty() { "e" } else { "fe" });
        }
        let safe = player.cursor().unwrap();
        player.send(Input::Hover(Target::Cell(Cell::new(3))));
        player.still_sees("Press Space to open");
        player.keys(" ");
        assert!(matches!(player.board().position.tile(safe), Tile::Open(_)));
    }
}

#[test]
fn a_hint_names_no_key_once_the_cursor_has_left_its_cell() {
    let mut player = Player::begun();
    player.keys("eee");
    player.sees("the marked cell");
    player.keys("l");
    player.sees_no("the marked cell");
}

#[test]
fn a_hint_before_the_first_click_leaves_the_game_ranked() {
    let mut player = Player::at_menu();
    player.keys("\n").keys("e").sees("Open any cell");
    player.win(100);
    player.sees("First win!");
}

#[test]
fn a_guess_on_a_flag_says_to_take_it_off() {
    let mut player = Player::on_board("..*\n...\n");
    player.click(0);
    player.keys("e");
    player.keys("fe");
    let flagged = player.board().position.tile(player.cursor().unwrap());
    assert_eq!(flagged, Tile::Flag);
    player.sees("Press f to take the flag off");
}

#[test]
fn undo_puts_the_cursor_where_the_game_was_lost() {
    let mut player = Player::begun();
    player.click(13);
    assert_eq!(player.state(), State::Lost);
    player.keys("w<u");
    assert_eq!(player.state(), State::Playing);
    assert_eq!(player.cursor(), Some(Cell::new(13)));
}

#[test]
fn the_review_shows_the_board_before_the_mistake_and_names_cells_only_with_rulers() {
    for (settings, has_coordinates) in [("()", false), ("(rulers: true)", true)] {
        let mut player = Player::with_settings(settings);
        player.start_board(SMALL);
        player.click(0);
        player.click(10);
        player.keys("w");
        let board = player.app.view().exhibit.unwrap();
        let (_, face) = board.face(2, 2).unwrap();
        assert_eq!((face.tile, face.mark), (Tile::Covered, Some(Mark::Mine)));
        assert_eq!(player.text().contains("3,3"), has_coordinates);
    }
}

#[test]
fn each_setting_has_a_note_of_its_own() {
    let mut player = Player::at_menu();
    player.keys("s");
    let mut notes = Vec::new();
    while notes.last() != Some(&format!("{:?}", player.app.view().panel[1])) {
        notes.push(format!("{:?}", player.app.view().panel[1]));
        player.keys("j");
    }
    assert_eq!(player.page().focus, player.page().rows.len() - 1);
}

#[test]
fn the_cell_size_is_remembered_until_the_board_is_fitted_again() {
    let mut player = Player::begun();
    player.send(Input::CellSize(44));
    player = player.restart();
    assert_eq!(player.app.view().look.cell_size, Some(44));
    let abilities = Abilities { zoom: true, ..Abilities::default() };
    player.app.set_abilities(abilities);
    player.key(Key::Char('0'));
    assert_eq!(player.app.view().look.cell_size, None);
}

#[test]
fn the_cell_size_steps_from_the_size_that_fit_gives() {
    let mut player = Player::begun();
    player.app.set_abilities(Abilities { zoom: true, ..Abilities::default() });
    player.send(Input::FittedCellSize(44)).keys("s");
    while !player.selected().starts_with("Cell size") {
        player.key(Key::Down);
    }
    for (key, size) in [(Key::Right, Some(48)), (Key::Left, None), (Key::Left, Some(40))] {
        assert_eq!(player.key(key).app.view().look.cell_size, size);
    }
}

#[test]
fn a_theme_speaks_only_of_what_it_draws() {
    for (theme, said, unsaid) in [("Hearts", "heart", "mine"), ("Classic", "mine", "heart")] {
        let mut player = Player::with_settings(&format!("(theme: {theme})"));
        let mut text = String::new();
        for keys in ["", "?", "ll", "<c", "jj99", "<\n e"] {
            player.keys(keys);
            text += &player.text().to_lowercase();
        }
        assert!(text.contains(said) && !text.contains(unsaid), "{text}");
    }
}

#[test]
fn settings_of_version_2_open_whole() {
    let mut player = Player::with_settings(include_str!("../fixtures/settings-2.ron"));
    let look = player.app.view().look;
    assert_eq!((look.cell_size, look.rulers, look.motion), (Some(28), true, false));
    player.sees("Play Tiny");
    player.keys("s");
    for label in ["Show speed while playing", "Numbers flag their mines", "Move the cursor for me"]
    {
        assert_eq!(player.row(label).kind, RowKind::Switch { is_on: true });
    }
    player.choose("Key bindings");
    assert_eq!(player.row("Next number with cells left").value, "Shift+Down");
}

#[test]
fn a_view_keeps_its_id_until_the_screen_or_the_tab_changes() {
    let mut player = Player::at_menu();
    let menu = player.app.view().id;
    let rules = player.keys("?").app.view().id;
    assert_ne!(rules, menu);
    assert_eq!(player.keys("j").app.view().id, rules);
    assert_ne!(player.keys("l").app.view().id, rules);

    // The menu's first row now offers a game to continue, and a sheet lies over the menu.
    player.keys("<").start_board(SMALL).click(0).keys("<.");
    assert_eq!(player.app.view().behind.unwrap().id, menu);
}

#[test]
fn no_more_has_over_seven_rows() {
    // A frontend that can do everything is offered the most.
    let abilities =
        Abilities { zoom: true, edits_text: true, moves_files: true, ..Abilities::default() };
    let mut sheets = 0;
    for tour in &TOURS {
        let mut titles = Vec::new();
        tour.take(Language::English, Abilities::default(), |title, _| {
            titles.push(title.to_owned())
        });
        for (stop, title) in titles.iter().enumerate() {
            let mut player = tour.player_at(stop, Language::English).unwrap();
            player.app.set_abilities(abilities);
            let view = player.press(Action::More.into()).app.view();
            if let Body::Page(Page { rows, arrangement: Arrangement::Sheet, .. }) = view.body {
                assert!(rows.len() <= 7, "{}, {title}: {} rows", tour.name, rows.len());
                sheets += 1;
            }
        }
    }
    assert!(sheets > 50, "only {sheets} were opened");
}

#[test]
fn a_key_works_under_more_whether_or_not_it_is_listed_there() {
    let mut player = Player::begun();
    player.click(3).keys(".").sees_no("Save");
    player.keys("d").sees("Saved as");
}
