//! Scenes and pictures, as they are asked for.

use std::rc::Rc;

use philos::{
    AnySession, Player, Viewer,
    scene::{Catalogue, Context, Layout, Rect, Scene, Target, Theme},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::{failure::Outcome, value, words};

/// How a game is shown.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object of options")]
pub(crate) struct PictureOptions {
    /// Whose cards are shown. The default is `public`, and in a playback `all`.
    #[cfg_attr(feature = "bindgen", schemars(with = "Option<crate::schemas::Viewer>"))]
    viewer: Option<Viewer>,
    /// The player who sits at the bottom. The default is the viewer, or else player 0.
    side: Option<Player>,
    /// The default is `wide`.
    layout: Option<LayoutName>,
    /// The default is `light`.
    theme: Option<ThemeName>,
    /// The language of the sentences: `en`, which is the default, `hu`, or one that was added.
    lang: Option<String>,
    /// Whether it is the board alone, in a game that has one.
    board: Option<bool>,
}

/// The shape of the screen: 1,280 by 800 for a desktop, or 720 by 1,280 for a phone.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema), schemars(rename = "Layout"))]
#[serde(rename_all = "kebab-case")]
enum LayoutName {
    Wide,
    Tall,
}

/// The colours of a picture.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema), schemars(rename = "Theme"))]
#[serde(rename_all = "kebab-case")]
enum ThemeName {
    Light,
    Dark,
}

/// A scene as a page shows it.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub(crate) struct Picture {
    /// The drawing.
    svg: String,
    /// The part of the plane that it shows.
    bounds: Rect,
    /// What can be clicked. Each label is a string.
    targets: Vec<Target>,
    /// Whose turn it is, or what the viewer is to do next.
    prompt: String,
    /// What is on the table, as lines for a screen reader.
    description: Vec<String>,
}

/// The options of a picture, checked.
pub(crate) struct Look {
    options: PictureOptions,
    pub(crate) catalogue: Rc<Catalogue>,
}

impl Look {
    pub(crate) fn read(options: &JsValue, players: u8) -> Outcome<Self> {
        let options: PictureOptions = value::options(options)?;
        for viewer in options.viewer.into_iter().chain(options.side.map(Viewer::Player)) {
            value::seated(viewer, players)?;
        }
        Ok(Self { catalogue: words::catalogue(options.lang.as_deref())?, options })
    }

    pub(crate) fn viewer(&self) -> Viewer {
        self.viewer_or(Viewer::Public)
    }

    pub(crate) fn viewer_or(&self, default: Viewer) -> Viewer {
        self.options.viewer.unwrap_or(default)
    }

    /// Whether the options name a viewer or a side.
    pub(crate) fn has_viewpoint(&self) -> bool {
        self.options.viewer.is_some() || self.options.side.is_some()
    }

    pub(crate) fn side(&self) -> Option<Player> {
        self.options.side
    }

    pub(crate) fn layout(&self) -> Layout {
        if matches!(self.options.layout, Some(LayoutName::Tall)) {
            Layout::Tall
        } else {
            Layout::Wide
        }
    }

    pub(crate) fn context(&self, session: &AnySession) -> Context {
        let mut context = session.context(self.layout());
        context.side = self.side();
        context
    }

    fn finished(&self, mut scene: Scene) -> Scene {
        if self.options.board == Some(true) {
            scene.crop();
        }
        scene.translate(|message, names| self.catalogue.text(message, names));
        scene
    }

    fn draw(&self, scene: &Scene) -> String {
        let is_dark = matches!(self.options.theme, Some(ThemeName::Dark));
        if is_dark { Theme::DARK } else { Theme::LIGHT }.draw(scene).svg()
    }

    pub(crate) fn data(&self, scene: Scene) -> JsValue {
        value::write(&self.finished(scene))
    }

    pub(crate) fn svg(&self, scene: Scene) -> String {
        self.draw(&self.finished(scene))
    }

    pub(crate) fn picture(&self, game: &str, scene: Scene) -> JsValue {
        let (description, scene) = (self.catalogue.describe(game, &scene), self.finished(scene));
        let (svg, prompt) = (self.draw(&scene), scene.prompt.to_string());
        value::write(&Picture {
            svg,
            bounds: scene.bounds,
            targets: scene.targets,
            prompt,
            description,
        })
    }
}
