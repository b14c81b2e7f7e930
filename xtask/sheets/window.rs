//! The window's pictures, straight from its renderer.

use anyhow::Result;
use frontend_pixel::Renderer;
use midend::{Abilities, view::View};

use crate::{Camera, picture::Picture};

pub(crate) struct Window {
    renderer: Renderer,
    width: usize,
    height: usize,
}

impl Window {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        Self { renderer: Renderer::default(), width, height }
    }
}

impl Camera for Window {
    fn abilities(&self) -> Abilities {
        Abilities { zoom: true, paste: true, animates: true, ..Abilities::default() }
    }

    fn shoot(&mut self, view: &View<'_>) -> Result<Picture> {
        self.renderer.draw(view, self.width, self.height);
        let without_alpha = |pixel: &u32| {
            let [_, red, green, blue] = pixel.to_be_bytes();
            [red, green, blue]
        };
        Ok(Picture {
            width: self.width,
            pixels: self.renderer.pixels().iter().map(without_alpha).collect(),
        })
    }
}
