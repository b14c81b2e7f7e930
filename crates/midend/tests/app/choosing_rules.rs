//! Choosing guesses and lives: in the form, from a level's More, and never for a live race.

use engine::Guesses;
use lovesweeper_midend::{Hosting, Input, Key, Language};
use player::{Player, Setup};

const LEVELS: &str = r####"[
    (name: "Plain", width: 9, height: 9, mines: 10),
    (name: "Kind", width: 8, height: 8, mines: 10, guesses: Fair),
    (name: "Cat", width: 9, height: 9, mines: 10, lives: 9),
    (name: "Stern", width: 9, height: 9, mines: 12, guesses: Strict),
    (name: "Corner", puzzle: ["ooo*", "ooo#", "oo*#", "#*##"]),
    (name: "Vast", width: 101, height: 100, mines: 99),
]"####;

/// Returns a player at All levels, with the focus on the card of `level`.
fn at_card(level: &str) -> Player {
    let mut player = Player::with_file("levels.ron", LEVELS);
    focus(player.open_all_levels(), level);
    player
}

fn focus(player: &mut Player, label: &str) {
    player.send(Input::FocusRow(player.row(label).handle));
}

fn step(player: &mut Player, label: &str, times: usize) {
    focus(player, label);
    for _ in 0..times {
        player.key(Key::Right);
    }
}

#[test]
fn each_rule_has_a_badge_and_a_sentence() {
    for (level, badge, sentence) in [
        ("Kind", "fair guesses", "When you have to guess, you always guess right."),
        ("Cat", "9 lives", "You have 9 lives, and each heart that you open costs one."),
        ("Stern", "strict guesses", "You never have to guess. Any guess loses"),
    ] {
        let player = at_card(level);
        let badges = player.card(level).badges;
        assert_eq!(Vec::from_iter(badges.iter().map(|badge| &*badge.text)), [badge]);
        player.sees(sentence);
    }
}

#[test]
fn the_form_keeps_a_draft_of_guesses_and_lives_and_saves_them() {
    let mut player = at_card("Plain");
    player.keys("c");
    step(&mut player, "Guesses", 1);
    step(&mut player, "Lives", 2);

    let mut player = player.restart();
    player.open_all_levels().keys("c").sees("Guesses fair\nLives 3");
    player.choose("Save the changes");
    let saved = LEVELS.replacen("mines: 10", "mines: 10, guesses: Fair, lives: 3", 1);
    assert_eq!(player.read("levels.ron"), saved);
}

#[test]
fn the_form_says_why_it_refuses_guesses_and_neither_plays_nor_saves() {
    for (level, steps, reason) in [
        ("Cat", 2, "cannot go with several lives"),
        ("Corner", 1, "A puzzle cannot have fair or strict guesses"),
        ("Vast", 1, "this one has 10100"),
    ] {
        let mut player = at_card(level);
        player.keys("c");
        step(&mut player, "Guesses", steps);
        player.sees(reason);
        for label in ["Play", "Save the changes"] {
            player.press(player.row(label).handle).still_sees(reason);
        }
        assert_eq!(player.read("levels.ron"), LEVELS);
    }
}

#[test]
fn the_form_shows_the_start_that_the_guesses_allow() {
    let mut player = at_card("Plain");
    player.keys("c");
    step(&mut player, "Start", 2);
    for expected in ["no free opening", "safe opening", "risky first cell"] {
        step(&mut player, "Guesses", 1);
        assert_eq!(player.row("Start").value, expected);
    }

    step(&mut player, "Guesses", 1);
    for expected in ["safe opening", "no free opening", "safe opening"] {
        step(&mut player, "Start", 1);
        assert_eq!(player.row("Start").value, expected);
    }

    step(&mut player, "Guesses", 1);
    player.choose("No guessing");
    assert_eq!(player.row("Guesses").value, "left to chance");
}

#[test]
fn more_offers_fair_guesses_where_they_work_and_are_not_on_already() {
    for (level, is_offered) in [
        ("Plain", true),
        ("Cat", true),
        ("Stern", true),
        ("Kind", false),
        ("Corner", false),
        ("Vast", false),
    ] {
        let text = at_card(level).keys(".").text();
        assert_eq!(text.contains("Play with fair guesses"), is_offered, "{level}: {text}");
    }
    at_card("Corner").keys("!").sees("A puzzle cannot have fair or strict guesses");
}

#[test]
fn a_level_that_is_played_with_fair_guesses_has_a_title_and_records_of_its_own() {
    for (language, level, offer, title) in [
        (Language::English, "Beginner", "Play with fair guesses", "Beginner + fair guesses"),
        (Language::Chinese, "初级", "用公平猜测来玩", "初级 + 公平猜测"),
    ] {
        let mut player = Player::new(Default::default(), Setup::shipped(language));
        focus(player.open_all_levels(), level);
        player.keys(".").choose(offer);
        assert_eq!(player.app.view().title, title);
        player.click(40).wait(1).win(100).keys("t").sees(&format!("{title} (9x9/10)"));
        player.keys("<<");
        assert_eq!(player.row(level).value, "", "the level itself has no best time");

        let store = player.store();
        let game = &store.history().entries[0];
        assert!(game.ranked && game.is_won());
        assert_eq!(store.load(&game.id).unwrap().rules.guesses(), Guesses::Fair);
    }
}

#[test]
fn a_live_race_refuses_guesses_and_lives_with_the_reason() {
    let hosting = |host: &Player, level| {
        Hosting::on(&*host.host, host.app.levels().find(level).unwrap().clone())
    };
    for (level, reason) in [
        ("Kind", "guesses cannot be raced live"),
        ("Stern", "guesses cannot be raced live"),
        ("Cat", "lives cannot be raced live"),
    ] {
        let mut host = at_card(level);
        host.keys("v").choose_row(0).still_sees(reason);
        host.choose_row(4).still_sees(reason);
        assert!(host.app.host(hosting(&host, level)).unwrap_err().contains(reason));

        host.app.host(hosting(&host, "Plain")).unwrap();
        host.settle();
        step(&mut host, "Level", 1);
        assert_eq!(host.row("Level").value, "Plain", "no other level can be raced");
        assert!(host.say(&format!("level {level}")).unwrap_err().contains(reason));
    }
}
