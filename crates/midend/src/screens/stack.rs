//! The open screens, one over another, with the menu always at the bottom.

use std::any::Any;

use store::RulesKey;
use view::{Body, ButtonKind, View, ViewId};

use super::{
    game::GameScreen,
    gate::Scene,
    home::{self, AllLevels, Menu, PackScreen},
    race::PhoneJoinScreen,
    shell::{InputContext, ListScreen, Next, Screen, ScreenEvent, ViewContext},
};

pub(super) struct Stack {
    menu: ListScreen<Menu>,
    /// A phone in a race has this in the menu's place.
    phone_join: Option<ListScreen<PhoneJoinScreen>>,
    /// The screens over the menu, lowest first. No two have the same type.
    above: Vec<Box<dyn Screen>>,
    /// How many times a screen has opened or closed.
    changes: u64,
    /// How many times a level's card has been brought into sight.
    reveals: u64,
}

fn as_any(screen: &dyn Screen) -> &dyn Any {
    screen
}

impl Stack {
    pub(super) fn new() -> Self {
        Self {
            menu: ListScreen::new(Menu),
            phone_join: None,
            above: Vec::new(),
            changes: 0,
            reveals: 0,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn at_phone_join(phone_join: PhoneJoinScreen) -> Self {
        Self { phone_join: Some(ListScreen::new(phone_join)), ..Self::new() }
    }

    fn bottom(&self) -> &dyn Screen {
        self.phone_join.as_ref().map_or(&self.menu, |phone_join| phone_join)
    }

    /// The view of the screen on top. The view of a sheet includes the screen that it lies over.
    pub(super) fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let mut view = self.view_with_id(self.top(), cx);
        if self.top().is_sheet(cx) {
            let under = self.screens().filter(|screen| !screen.is_sheet(cx)).last();
            let behind = self.view_with_id(under.unwrap_or(self.bottom()), cx.under_sheet());
            view.behind = Some(Box::new(behind));
        }
        view
    }

    /// No two open screens have the same type, so the type tells which screen a view is of. Each tab
    /// counts as a screen of its own, as do the replay and the review of one past game. So does the
    /// menu after each reveal, which makes every frontend scroll to its focus. A screen that
    /// shows other contents, as the history does on another page, says so by an id of its own.
    fn view_with_id<'a>(&self, screen: &'a dyn Screen, cx: ViewContext<'a>) -> View<'a> {
        let view = screen.view(cx);
        let tab = view.buttons_of(ButtonKind::Tab).position(|tab| tab.on);
        let is_board = matches!(view.body, Body::Board(_));
        View {
            id: ViewId::of((as_any(screen).type_id(), tab, is_board, self.reveals, view.id)),
            ..view
        }
    }

    pub(super) fn scene(&self, cx: ViewContext<'_>) -> Scene {
        Scene { screen: self.changes, phase: self.top().phase(cx) }
    }

    /// The level of the game on show, or else of the card that has the focus.
    pub(super) fn level_in_sight(&self, cx: ViewContext<'_>) -> Option<RulesKey> {
        if self.find::<GameScreen>().is_some() {
            return cx.session().play().map(|play| play.rules_key());
        }
        if let Some(pack) = self.find::<ListScreen<PackScreen>>() {
            return pack.focused(cx).map(|index| cx.context.levels.key(index));
        }
        match self.find::<ListScreen<AllLevels>>() {
            Some(list) => list.focused(cx)?.rules_key(cx.context),
            None => self.menu.focused(cx)?.rules_key(cx.context),
        }
    }

    pub(super) fn top(&self) -> &dyn Screen {
        self.above.last().map_or(self.bottom(), |screen| &**screen)
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        match (self.above.last_mut(), &mut self.phone_join) {
            (Some(screen), _) => &mut **screen,
            (None, Some(phone_join)) => phone_join,
            (None, None) => &mut self.menu,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.screens().chain([self.bottom()]).any(|screen| screen.activity().is_busy)
    }

    pub(super) fn is_at_menu(&self) -> bool {
        self.above.is_empty()
    }

    pub(super) fn top_is<S: Screen>(&self) -> bool {
        as_any(self.top()).is::<S>()
    }

    pub(super) fn top_as<S: Screen>(&self) -> Option<&S> {
        as_any(self.top()).downcast_ref()
    }

    /// The open screens other than the menu, lowest first.
    pub(super) fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.above.iter().map(|screen| &**screen)
    }

    pub(super) fn find<S: Screen>(&self) -> Option<&S> {
        self.screens().find_map(|screen| as_any(screen).downcast_ref())
    }

    pub(super) fn find_mut<S: Screen>(&mut self) -> Option<&mut S> {
        self.above.iter_mut().find_map(|screen| (&mut **screen as &mut dyn Any).downcast_mut())
    }

    /// Every screen takes in its jobs, but only the one on top may lead anywhere.
    pub(super) fn poll(&mut self, cx: &mut InputContext<'_>) {
        let mut next = Next::Stay;
        if let Some(phone_join) = &mut self.phone_join {
            next = phone_join.handle(ScreenEvent::Poll, cx);
        }
        for screen in &mut self.above {
            next = screen.handle(ScreenEvent::Poll, cx);
        }
        self.follow(next, cx);
    }

    pub(super) fn follow(&mut self, next: Next, cx: &mut InputContext<'_>) {
        if matches!(next, Next::Stay | Next::Unhandled) {
            return;
        }
        cx.redraw();
        self.changes += 1;
        if !matches!(&next, Next::Open(screen) if screen.is_sheet(cx.viewing())) {
            _ = self.top_mut().handle(ScreenEvent::Hidden, cx);
        }
        match next {
            Next::Stay | Next::Unhandled | Next::Pick(_) => {}
            Next::Close => {
                if self.top_is::<GameScreen>() {
                    self.menu.set_focus(0);
                }
                self.close_down_to(self.above.len().saturating_sub(1), cx);
            }
            Next::ToMenu => {
                self.menu.set_focus(0);
                self.close_down_to(0, cx);
            }
            Next::ToLevel(name) => self.reveal(&name, cx),
            Next::Only(screen) => {
                self.close_down_to(0, cx);
                self.above.push(screen);
            }
            Next::Open(screen) => match self.place_of(&*screen) {
                Some(place) => self.close_down_to(place + 1, cx),
                None => self.above.push(screen),
            },
            Next::Replace(screen) => {
                if let Some(place) = self.place_of(&*screen) {
                    _ = self.above.remove(place).handle(ScreenEvent::Closed, cx);
                }
                self.above.push(screen);
            }
            Next::Reopen(screen) => {
                if let Some(place) = self.place_of(&*screen) {
                    self.close_down_to(place, cx);
                }
                self.above.push(screen);
            }
        }
    }

    /// Goes to the card of the level called `name`, and opens its pack if it is in one. The card is
    /// the one on Home, unless Home has none or the player came through the whole list.
    fn reveal(&mut self, name: &str, cx: &mut InputContext<'_>) {
        let was_in_list = self.find::<ListScreen<AllLevels>>().is_some();
        self.close_down_to(0, cx);
        self.reveals += 1;
        // An edit that changed several levels must not take the focus on to another of them.
        cx.context.levels.take_just_saved();
        let Some(index) = cx.context.levels.place_of(name) else { return };
        let on_home = home::place_of(index, cx.context);
        self.menu.set_focus(on_home.unwrap_or(0));
        if was_in_list || on_home.is_none() {
            self.above.push(AllLevels::at(index, cx.context));
        }
        if let Some(pack) = cx.context.pack_of(index) {
            self.above.push(PackScreen::at(&pack, index));
        }
    }

    /// The place of the open screen that has the same type as `screen`, if there is one.
    fn place_of(&self, screen: &dyn Screen) -> Option<usize> {
        self.screens().position(|open| as_any(open).type_id() == as_any(screen).type_id())
    }

    fn close_down_to(&mut self, count: usize, cx: &mut InputContext<'_>) {
        for mut screen in self.above.drain(count..).rev() {
            _ = screen.handle(ScreenEvent::Closed, cx);
        }
    }
}
