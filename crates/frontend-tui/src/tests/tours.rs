//! Visits that between them take in every screen.

use std::rc::Rc;

use engine::{Rules, Seed, Topology};
use levels::Level;
use midend::{App, Hosting, Language, Launch, host::Host};
use view::{Body, Input};

use super::player::{Onlooker, Player, app_on};

pub(super) struct Tour {
    pub(super) name: &'static str,
    has_played: bool,
    visit: fn(&mut Player),
}

pub(super) const TOURS: [Tour; 8] = [
    Tour { name: "menu", has_played: false, visit: menu },
    Tour { name: "settings", has_played: false, visit: settings },
    Tour { name: "game", has_played: false, visit: game },
    Tour { name: "boards", has_played: false, visit: boards },
    Tour { name: "past", has_played: true, visit: past },
    Tour { name: "solver", has_played: false, visit: solver },
    Tour { name: "learn", has_played: false, visit: learn },
    Tour { name: "race", has_played: false, visit: race },
];

impl Tour {
    pub(super) fn take(&self, language: Language, onlooker: Onlooker) {
        (self.visit)(&mut Player { onlooker, ..Player::start(language, self.has_played) });
    }
}

fn menu(tour: &mut Player) {
    tour.see("home").keys("$h").see("the last cards").keys(".").see("more of a level");
    tour.keys("<?").see("the rules").keys("l").see("the controls");
    tour.keys("l$").see("the end of the figures");
    tour.keys("?^c").see("custom").keys("5↓4↓20").see("too many hearts");
    tour.keys("<c").see("the form is remembered");
    tour.keys("↓↓3↓l↓↓↓↓↓↓↓Quick").see("naming a level").keys(">").see("the level is added");
    tour.keys("c$>").see("asking before removing it").keys("<<t").see("no records");
    tour.keys("<v").see("race").choose(0).see("hosting").keys("<").choose(2);
    tour.keys(">").see("no code").keys("love1nonsense>").see("a wrong code").keys("<").choose(1);
    tour.send(Input::Paste("lovesweeper race join 127.0.0.1:7 --room abc".into()));
    tour.see("an invitation is pasted").keys("<").choose(3).choose(1).see("no best game");
}

fn settings(tour: &mut Player) {
    tour.keys("s").see("settings").keys("ljjj j ").see("changed");
    tour.choose(11).keys("jjjjj").see("key bindings").keys(">").see("waiting for a key");
    tour.keys("p").see("a key that is taken").keys(">;").see("rebound");
    tour.keys("<<>").see("the settings in force");
}

fn game(tour: &mut Player) {
    let win = |tour: &mut Player, pace_ms| {
        for cell in [7, 11, 12, 14, 15] {
            tour.wait(pace_ms).click(cell);
        }
    };
    tour.keys(">e").see("a hint before the first click");
    tour.keys("flflflflfjfhfhfhfhf").see("the last flag is refused");
    tour.on_small_board().see("ready").click(0).wait(3200).see("playing");
    tour.keys("e")
        .see("where to look")
        .keys("ee")
        .see("a hint")
        .keys("fo")
        .see("odds")
        .keys("om")
        .see("flag mode");
    tour.keys("mn").see("New can be taken back").keys("<p.").see("more").keys("p").see("paused");
    tour.keys("p<").see("continue");
    tour.keys(">").send(Input::Focus(false)).see("away").send(Input::Focus(true)).wait(500);
    tour.keys("p").click(3).see("lost").keys(".").see("more of a result").keys("y").see("copied");
    tour.keys("d").see("saved").keys("u").see("taken back");
    win(tour, 400);
    tour.see("won").keys("g").see("a countdown").wait(3000).wait(3300).see("a ghost");
    win(tour, 0);
    tour.see("the ghost is beaten").keys("<c2↓1↓1>").click(0).see("a record");
    tour.keys("<c↓2↓2↓↓ ↓↓↓↓↓>").click(0).see("no board without a guess");
}

fn boards(tour: &mut Player) {
    tour.app.set_seed(Seed(3));
    for level in ["Intermediate", "Heart", "Honeycomb", "Doughnut", "Heartbreaker"] {
        tour.on_level(level).wait(2000).keys(" ").see(level);
    }
    tour.blunder().see("the tallest is lost").keys("y").see("its code").keys("w").see("its review");
    let huge = Rules::new(Topology::new(120, 80).unwrap(), 1000).unwrap();
    tour.app.launch(Launch::Level(Level::unnamed(huge).unwrap()));
    tour.wait(0).keys(" l").see("a minimap");
}

fn past(tour: &mut Player) {
    tour.see("a game to continue").keys(">").see("resumed").keys("<t");
    tour.see("a level with no games").keys("l").see("records");
    tour.keys("l").see("another level's").keys("$").see("its best times").choose(1);
    tour.see("one level's games").keys("kkk");
    while matches!(tour.app.view().body, Body::Page(page) if page.columns.len() < 8) {
        tour.keys("h");
    }
    tour.see("all games");
    tour.keys("<<").on_level("Intermediate").keys(" ").blunder().keys("w").see("review");
    tour.keys("j").see("an earlier mistake").keys("b").wait(200).keys("]").see("replay");
    tour.keys("lo").see("a step, with odds").keys("u").see("playing on");
    tour.keys("<i")
        .see("open a file")
        .keys("<")
        .on_level("Gold")
        .keys(" <$")
        .see("unfinished games");
    tour.keys("^ll>").see("asking before dealing over one");
    // In one row with one mine, a click at each end wins.
    tour.keys("<c40↓1↓1>");
    for game in 0..9 {
        tour.click(0).wait(3000 - 300 * game);
        if game == 5 {
            tour.blunder();
        } else {
            tour.click(39);
        }
        tour.wait(1000).keys(">");
    }
    tour.keys("t").see("a chart, form and losses");
}

fn solver(tour: &mut Player) {
    tour.app.set_seed(Seed(3));
    tour.keys("llla").see("the first step").wait(1700).keys("]l").see("stepping");
    tour.keys("o").see("odds").keys(&"l".repeat(60)).see("the end").keys("n").see("another");
}

fn learn(tour: &mut Player) {
    tour.keys("z")
        .see("the first lesson")
        .click(7)
        .see("a guess")
        .keys("rhhkf")
        .see("a wrong flag");
    tour.click(1).see("done").keys("<z").see("what to learn").choose(1).see("the lessons");
    tour.choose(6).keys("e").see("a hint").keys("<<").choose(2).see("no progress");
    tour.keys(">").see("a drill");
    for _ in 0..5 {
        tour.keys("n").wait(2000);
    }
    tour.keys("<").see("a weak pattern").keys("<<");
    tour.on_small_board().click(0).click(10).keys("<z").see("a mistake is due");
    tour.keys(">").see("a mistake");
}

fn race(tour: &mut Player) {
    let pass = |tour: &mut Player, other: &mut App| {
        tour.settle();
        other.tick(tour.host.now());
        tour.settle();
    };
    let mut guest_host = Rc::new(tour.host.neighbour());
    let mut guest = app_on(&guest_host, tour.language);
    let mut hosting = Hosting::on(&*tour.host, tour.app.levels().levels[2].clone());
    hosting.listen = "127.0.0.1:15683".into();
    (hosting.name, hosting.room) = ("Host".into(), "love".parse().unwrap());
    tour.app.host(hosting).unwrap();
    pass(tour, &mut guest);
    tour.keys(">").see("alone").keys("<").see("the menu, in a room").choose(2).see("no other game");
    tour.app.set_seed(Seed(3));
    guest.join("127.0.0.1:15683", "love".parse().unwrap(), Some("Guest")).unwrap();
    pass(tour, &mut guest);
    tour.keys("v").see("two players").keys("q").see("asking before closing").keys("<>");
    pass(tour, &mut guest);
    tour.see("the countdown");
    tour.wait(3000);
    pass(tour, &mut guest);
    tour.see("racing").keys("e").see("no hints").keys("<").see("the standings").keys("j>");
    tour.see("asking before stopping").keys("j>");
    pass(tour, &mut guest);
    tour.see("stopped");
    std::mem::swap(&mut tour.app, &mut guest);
    std::mem::swap(&mut tour.host, &mut guest_host);
    tour.keys("<").see("a guest between rounds").keys(">");
    pass(tour, &mut guest);
    tour.see("a guest who is ready");
    guest.close();
    tour.settle();
    tour.see("the host has left");
}
