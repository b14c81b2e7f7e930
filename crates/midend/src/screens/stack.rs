//! The open screens, one over another, with the menu always at the bottom.

use std::any::Any;

use super::{
    game::GameScreen,
    menu::{self, Menu},
    shell::{InputContext, ListScreen, Next, Screen},
};
use crate::context::Context;

pub(super) struct Stack {
    menu: ListScreen<Menu>,
    /// No two are of one type.
    above: Vec<Box<dyn Screen>>,
}

fn as_any(screen: &dyn Screen) -> &dyn Any {
    screen
}

impl Stack {
    pub(super) fn new(context: &Context) -> Self {
        let mut menu = ListScreen::new(Menu);
        menu.set_focus(menu::usual_focus(context));
        Self { menu, above: Vec::new() }
    }

    pub(super) fn top(&self) -> &dyn Screen {
        self.above.last().map_or(&self.menu, |screen| &**screen)
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        match self.above.last_mut() {
            Some(screen) => &mut **screen,
            None => &mut self.menu,
        }
    }

    pub(super) fn is_at_menu(&self) -> bool {
        self.above.is_empty()
    }

    pub(super) fn top_is<S: Screen>(&self) -> bool {
        as_any(self.top()).is::<S>()
    }

    /// All but the menu.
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
        for screen in &mut self.above {
            next = screen.poll(cx);
        }
        self.follow(next, cx);
    }

    pub(super) fn follow(&mut self, next: Next, cx: &mut InputContext<'_>) {
        if matches!(next, Next::Stay) {
            return;
        }
        cx.redraw();
        self.top_mut().hide();
        match next {
            Next::Stay => {}
            Next::Close => {
                if self.top_is::<GameScreen>() {
                    self.menu.set_focus(menu::usual_focus(cx.context));
                }
                self.close_down_to(self.above.len().saturating_sub(1), cx);
            }
            Next::ToMenu => self.close_down_to(0, cx),
            Next::ToLastLevel => {
                self.close_down_to(0, cx);
                self.menu.set_focus(usize::MAX);
            }
            Next::Open(screen) => match self.place_of(&*screen) {
                Some(place) => self.close_down_to(place + 1, cx),
                None => self.above.push(screen),
            },
            Next::Replace(screen) => {
                if let Some(place) = self.place_of(&*screen) {
                    self.above.remove(place).close(cx);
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

    /// Where there is a screen of the same type.
    fn place_of(&self, screen: &dyn Screen) -> Option<usize> {
        self.screens().position(|open| as_any(open).type_id() == as_any(screen).type_id())
    }

    fn close_down_to(&mut self, count: usize, cx: &mut InputContext<'_>) {
        for screen in self.above.drain(count..).rev() {
            screen.close(cx);
        }
    }
}
