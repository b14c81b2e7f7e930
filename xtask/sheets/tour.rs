//! One visit to every screen.

use anyhow::{Result, anyhow};
use engine::{Cell, Rules, Topology};
use levels::Level;
use midend::{Hosting, Input, Language, Launch, Target, host::MemoryHost, view::Shade};

use crate::{
    Camera,
    picture::Picture,
    player::{self, Player},
};

/// Long enough for any motion to end.
const STILL_MS: u64 = 2000;

struct Tour<'a> {
    player: Player,
    camera: &'a mut dyn Camera,
    language: Language,
    pictures: Vec<(&'static str, Picture)>,
}

pub(crate) fn take(
    past: &MemoryHost,
    camera: &mut dyn Camera,
    shade: Shade,
    language: Language,
) -> Result<Vec<(&'static str, Picture)>> {
    let settings = |more: &str| format!("(shade: {shade:?}, last_level: \"Intermediate\", {more})");
    let player = Player::new(player::with_settings(&format!("(shade: {shade:?})")), language);
    let mut tour = Tour { player, camera, language, pictures: Vec::new() };
    tour.first_run()?;
    tour.move_to(player::with_settings(&format!("(shade: {shade:?})")));
    tour.lessons()?;
    tour.move_to(player::copy_of(past, &settings("")));
    tour.drills()?;
    tour.games()?;
    tour.records()?;
    tour.races()?;
    tour.move_to(player::copy_of(past, &settings("rulers: true, live_figures: true")));
    tour.other_boards()?;
    for (name, theme) in [("classic", "Classic"), ("contrast", "Contrast")] {
        tour.move_to(player::copy_of(past, &settings(&format!("theme: {theme}"))));
        tour.player
            .start("No-guess Expert")
            .play(120, 300)
            .play_until_clues(2)
            .wait(STILL_MS)
            .keys("eee");
        tour.see(name)?;
    }
    Ok(tour.pictures)
}

impl Tour<'_> {
    fn move_to(&mut self, host: MemoryHost) {
        self.player = Player::new(host, self.language);
        self.player.app.set_abilities(self.camera.abilities());
    }

    fn see(&mut self, name: &'static str) -> Result<()> {
        self.pictures.push((name, self.camera.shoot(&self.player.app)?));
        Ok(())
    }

    /// Presses the keys of each step, and takes its picture.
    fn walk(&mut self, steps: &[(&str, &'static str)]) -> Result<()> {
        steps.iter().try_for_each(|&(keys, name)| {
            self.player.keys(keys);
            self.see(name)
        })
    }

    /// Goes on by so many exercises. A key that came any sooner would be taken for a slip.
    fn go_on(&mut self, exercises: usize) {
        for _ in 0..exercises {
            self.player.keys("n").wait(2000);
        }
    }

    fn first_run(&mut self) -> Result<()> {
        self.player.app.set_abilities(self.camera.abilities());
        self.walk(&[
            ("", "first-run"),
            ("?", "help-rules"),
            ("l", "help-controls"),
            ("l", "help-figures"),
            ("<s", "settings"),
            ("<c", "custom"),
            ("<t", "no-records"),
            ("<>", "new-game"),
        ])
    }

    fn lessons(&mut self) -> Result<()> {
        self.walk(&[
            ("z", "lesson"),
            ("ll ", "lesson-guess"),
            ("rhhkf", "lesson-slip"),
            (" ", "lesson-moral"),
        ])?;
        self.go_on(2);
        self.walk(&[("", "lesson-chord"), ("<z", "learn"), ("↓>", "lessons")])
    }

    fn drills(&mut self) -> Result<()> {
        self.walk(&[
            ("z", "mistakes-due"),
            (">", "mistake"),
            ("<↓↓>>", "drill"),
            ("ee", "drill-hint"),
        ])?;
        self.go_on(5);
        self.walk(&[("<", "drill-progress")])?;
        self.player.keys("<<");
        Ok(())
    }

    fn games(&mut self) -> Result<()> {
        self.walk(&[("", "home"), ("↓↓↓.", "more-of-a-level")])?;
        self.player.keys("<").start("No-guess Expert").play(150, 350).wait(STILL_MS);
        self.player.send(Input::Hover(Target::Cell(Cell::new(3 * 30 + 27))));
        self.walk(&[
            ("", "game"),
            (".", "more-of-a-game"),
            ("<p", "paused"),
            ("p<", "home-continue"),
        ])?;
        let expert = self
            .player
            .app
            .levels()
            .find("No-guess Expert")
            .map(|level| level.title(self.language.tag()).to_owned());
        self.player.choose(&expert.unwrap_or_default());
        self.see("deal-over")?;
        self.player.keys(">").play(usize::MAX, 350).wait(450);
        self.see("burst")?;
        self.player.wait(STILL_MS);
        self.walk(&[("", "record"), ("y", "code")])?;

        self.player.keys("g").wait(1200);
        self.see("ghost-countdown")?;
        self.player.wait(1900).play(60, 400).wait(300);
        self.see("ghost")?;

        self.player.start("Intermediate").play(1, 300).wait(130);
        self.see("ripple")?;
        self.player.play(45, 500).blunder().wait(200);
        self.see("breaking")?;
        self.player.wait(STILL_MS);
        self.walk(&[("", "lost"), ("w", "review")])?;
        self.player.keys("b").wait(9000);
        self.see("replay")?;
        self.player.start("Beginner").play(usize::MAX, 1000).wait(STILL_MS);
        self.see("won")?;
        self.player.start("No-guess Expert").play(110, 400).play_until_clues(2).wait(STILL_MS);
        self.walk(&[
            ("e", "hint-look"),
            ("e", "hint-step"),
            ("e", "hint-last-step"),
            ("e", "hint-answer"),
            ("ko", "odds"),
        ])?;
        self.player.blunder().wait(STILL_MS);
        self.walk(&[("", "lost-expert"), ("w", "review-expert"), ("e", "review-step")])
    }

    fn records(&mut self) -> Result<()> {
        self.player.start("Intermediate");
        self.walk(&[
            ("t", "progress"),
            ("↓>", "history"),
            ("kkkhhh", "history-of-all"),
            ("<<<", "home-again"),
        ])?;
        self.player.keys("a").wait(1700).wait(1700);
        self.walk(&[("", "solver"), ("<i", "open-a-file")])
    }

    fn races(&mut self) -> Result<()> {
        self.walk(&[
            ("<v", "race"),
            (">", "race-host"),
            ("<↓>", "race-join"),
            ("<↓>", "race-code"),
            ("<↓>", "race-ghost"),
        ])?;
        let mut guest = Player::new(self.player.host.neighbour(), self.language);
        let level = self
            .player
            .app
            .levels()
            .find("Intermediate")
            .cloned()
            .ok_or(anyhow!("no such level"))?;
        let mut hosting = Hosting::on(&*self.player.host, level);
        (hosting.listen, hosting.name) = ("127.0.0.1:15683".into(), "Host".into());
        let room = hosting.room.clone();
        self.player.app.host(hosting).map_err(|error| anyhow!(error))?;
        guest.app.join("127.0.0.1:15683", room, Some("Guest")).map_err(|error| anyhow!(error))?;
        let mut pass = |tour: &mut Self, milliseconds, moves| {
            tour.player.wait(milliseconds);
            guest.wait(0);
            if moves > 0 {
                guest.play(moves, 100);
            }
            tour.player.wait(0);
        };
        pass(self, 0, 0);
        self.walk(&[("", "lobby")])?;
        self.player.keys(">");
        pass(self, 100, 0);
        self.see("race-countdown")?;
        pass(self, 3000, 30);
        self.player.play(50, 300);
        pass(self, STILL_MS, 0);
        self.see("racing")?;
        self.player.play(usize::MAX, 300);
        pass(self, STILL_MS, 0);
        self.walk(&[("", "race-won"), ("<", "standings"), ("q", "close-room")])
    }

    fn other_boards(&mut self) -> Result<()> {
        for (level, name) in [
            ("Heart", "heart"),
            ("Honeycomb", "hexagons"),
            ("Doughnut", "wrapped"),
            ("Heartbreaker", "tallest"),
        ] {
            self.player.start(level).play(40, 400).wait(STILL_MS);
            self.see(name)?;
        }
        let huge = Level::unnamed(Rules::new(Topology::new(120, 80)?, 1000)?)?;
        self.player.app.launch(Launch::Level(huge));
        self.player.play(20, 400).wait(STILL_MS).keys("l");
        self.see("huge")
    }
}
