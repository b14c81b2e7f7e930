use engine::{Rules, State, Topology};
use levels::Level;
use midend::Launch;
use view::{
    Arrangement, Body, ButtonKind, Card, CardStyle, Handle, Input, Key, RowKind, Table, Target,
    View,
};

use super::Desk;

/// Returns the handle of everything that a click should be able to reach, each with its name.
fn handles(view: &View<'_>) -> Vec<(String, Handle)> {
    let buttons = view.buttons.iter().filter(|button| button.kind != ButtonKind::Quiet);
    let mut handles = Vec::from_iter(buttons.map(|button| (button.label.clone(), button.handle)));
    let Body::Page(page) = &view.body else { return handles };
    for row in &page.rows {
        let own = match &row.kind {
            RowKind::Heading | RowKind::Text { .. } => vec![],
            &RowKind::Stepper { less, more, .. } => vec![row.handle, less, more],
            &RowKind::Card(Card { more: Some(more), .. }) => vec![row.handle, more],
            _ => vec![row.handle],
        };
        handles.extend(own.into_iter().map(|handle| (row.label.clone(), handle)));
    }
    if let Arrangement::Table(table) = &page.arrangement {
        let heads = table.columns.iter().filter(|column| column.rank == 0);
        handles.extend(heads.filter_map(|column| Some((column.title.clone(), column.handle?))));
    }
    handles
}

impl Desk {
    /// Turns the wheel from the top of the page to its bottom.
    #[track_caller]
    fn expect_all_within_reach(&mut self, arrangement: Option<Arrangement>) {
        let view = self.player.app.view();
        let shown = if let Body::Page(page) = &view.body { Some(&page.arrangement) } else { None };
        assert_eq!(shown, arrangement.as_ref());
        let mut missing = handles(&view);
        self.renderer.scroll((0.0, -100.0), (-1, -1));
        for _ in 0..40 {
            self.draw();
            for (x, y) in self.points(12) {
                let target = self.renderer.target(x, y);
                missing.retain(|&(_, handle)| target != Target::Control(handle));
            }
            if missing.is_empty() {
                return;
            }
            self.renderer.scroll((0.0, 0.7), (-1, -1));
        }
        panic!("out of reach at {:?}: {missing:?}", self.size);
    }

    /// With only one mine, the first click nearly always wins.
    fn win_a_ranked_game(&mut self) {
        let level = Level::unnamed(Rules::new(Topology::new(9, 9).unwrap(), 1).unwrap()).unwrap();
        while self.player.app.board().is_none_or(|(state, ..)| state != State::Won) {
            self.player.app.launch(Launch::Level(level.clone()));
            self.open(0, 0);
            self.act(|player| player.wait_ms(3000));
        }
    }
}

#[test]
fn every_control_of_each_arrangement_can_be_hit() {
    for size in [(400, 800), (400, 320), (1200, 720)] {
        let mut desk = Desk::new(size, "()");
        for (keys, arrangement) in [
            ("", Arrangement::Cards(CardStyle::Home)),
            ("$\n", Arrangement::Cards(CardStyle::Levels)),
            (".", Arrangement::Sheet),
            ("<<v", Arrangement::Cards(CardStyle::Choices)),
            ("\n", Arrangement::List),
            ("<<s", Arrangement::List),
            ("<c", Arrangement::List),
            ("<?", Arrangement::Article),
            ("<t", Arrangement::Placeholder),
        ] {
            desk.act(|player| player.keys(keys));
            desk.expect_all_within_reach(Some(arrangement));
        }
        desk.win_a_ranked_game();
        desk.expect_all_within_reach(None);
        for (keys, arrangement) in [
            (".", Some(Arrangement::Sheet)),
            ("<w", Some(Arrangement::Exhibit)),
            ("b", None),
            ("t", Some(Arrangement::Dashboard { choosers: 1 })),
        ] {
            desk.act(|player| player.keys(keys));
            desk.expect_all_within_reach(arrangement);
        }
        desk.act(|player| player.keys("j\n"));
        let month = desk.player.page().arrangement;
        assert!(matches!(month, Arrangement::Calendar(_)));
        desk.expect_all_within_reach(Some(month));
        desk.act(|player| player.keys("<t"));
        let history = Table { choosers: 3, columns: desk.player.columns() };
        desk.expect_all_within_reach(Some(Arrangement::Table(history)));
    }
}

#[test]
fn outside_a_sheet_is_its_back_button_and_what_is_behind_takes_nothing() {
    let mut desk = Desk::new((1200, 720), "()");
    desk.act(|player| player.start_level("Expert"));
    desk.act(|player| player.keys("."));
    let view = desk.player.app.view();
    let back = Target::Control(view.buttons_of(ButtonKind::Back).next().unwrap().handle);
    let card = desk.area_of(|target| target != back).unwrap();
    assert!(card.width <= 400 && card.x > 390, "{card:?}");
    assert_eq!(desk.area_of(|target| matches!(target, Target::Cell(_))), None);
    assert_eq!(desk.renderer.spot((100, 300)), None);
}

#[test]
fn it_tells_how_many_cards_it_put_on_a_line() {
    for (size, columns) in [((1200, 720), 3), ((640, 480), 2), ((400, 800), 1)] {
        let mut desk = Desk::new(size, "()");
        assert_eq!(desk.renderer.card_columns(), Some(columns));
        desk.act(|player| player.keys("s"));
        assert_eq!(desk.renderer.card_columns(), None);
    }
}

#[test]
fn a_short_form_stands_near_the_middle_whatever_has_the_focus() {
    for size in [(400, 800), (1200, 720)] {
        let mut desk = Desk::new(size, "()");
        desk.act(|player| player.keys("v\n"));
        let first_row = |desk: &Desk| {
            let Body::Page(page) = desk.player.app.view().body else { panic!("there is no form") };
            desk.area_of(|target| target == Target::Control(page.rows[0].handle)).unwrap()
        };
        let before = first_row(&desk);
        assert!((130..360).contains(&before.y), "{before:?}");
        for _ in 0..4 {
            desk.act(|player| player.send(Input::Key(Key::Down)));
            assert_eq!(first_row(&desk), before);
        }
    }
}
