//! `--show` and `--draw`.

use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::TypedValueParser;
use neobi_view::terminal::{self, Ending};
use neobi_view::{Format, Scene, Style, Theme};
use neobi_words::Lang;

use crate::failure::{Failure, INTERRUPTED};
use crate::inputs::Inputs;
use crate::interrupt;
use crate::output::{check_not_input, check_place, save_bytes};

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Pictures", next_display_order = 850)]
pub struct PictureFlags {
    /// Play the search in the terminal, or print its last frame if the output is no terminal
    #[arg(long, global = true, conflicts_with = "json")]
    show: bool,
    /// Draw the search to a .png, .svg, .gif or .html file; may be repeated
    #[arg(long, global = true, value_name = "FILE")]
    #[arg(value_parser = clap::builder::PathBufValueParser::new().try_map(Target::new))]
    draw: Vec<Target>,
    /// The picture's background [default: light, but dark in a terminal, and the browser's in a page]
    #[arg(long, global = true, value_name = "THEME")]
    theme: Option<ThemeName>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ThemeName {
    Light,
    Dark,
}

#[derive(Clone)]
struct Target {
    path: PathBuf,
    format: Format,
}

impl Target {
    fn new(path: PathBuf) -> Result<Self, &'static str> {
        let format = Format::of_path(&path).ok_or("the name must end in .png, .svg, .gif or .html")?;
        check_place(&path).map(|()| Self { path, format })
    }
}

/// The pictures that were asked for. They come after the answer, so that a failure to draw does not lose it.
pub struct Picture {
    flags: PictureFlags,
    /// As `--lang` gave it.
    lang: Option<Lang>,
    to_show: RefCell<Option<Scene>>,
    was_given: Cell<bool>,
}

impl Picture {
    pub fn new(flags: PictureFlags, lang: Option<Lang>) -> Self {
        Self { flags, lang, to_show: RefCell::default(), was_given: Cell::default() }
    }

    /// Whether a scene is wanted, and none has been given yet.
    pub fn is_wanted(&self) -> bool {
        (self.flags.show || !self.flags.draw.is_empty()) && !self.was_given.get()
    }

    /// What the flags say. A page leaves the rest to its reader's browser.
    pub fn style(&self, is_page: bool) -> Style {
        let lang = self.lang.or_else(|| (!is_page).then(crate::language::get));
        let theme = self.flags.theme.map(|theme| match theme {
            ThemeName::Light => Theme::Light,
            ThemeName::Dark => Theme::Dark,
        });
        Style { theme, lang }
    }

    /// Refuses to draw over one of `inputs`.
    pub fn check(&self, inputs: &Inputs) -> Result<(), Failure> {
        self.flags.draw.iter().try_for_each(|target| check_not_input(&target.path, inputs))
    }

    /// Writes the files, none of which may be one of `inputs`.
    pub fn take(&self, scene: Scene, inputs: &Inputs) -> Result<(), Failure> {
        self.was_given.set(true);
        for Target { path, format } in &self.flags.draw {
            save_bytes(path, inputs, &scene.render(*format, self.style(*format == Format::Html)))?;
        }
        self.to_show.replace(self.flags.show.then_some(scene));
        Ok(())
    }

    /// Plays the scene, if there is one to play, and gives the exit status that is then due.
    pub fn show(&self, status: u8) -> u8 {
        let Some(scene) = self.to_show.take() else { return status };
        let _restores = interrupt::on_early_end(terminal::restore);
        let gap = if io::stdout().is_terminal() { Ok(()) } else { writeln!(io::stdout()) };
        match gap.and_then(|()| terminal::show(&scene, self.style(false))) {
            Ok(Ending::Interrupted) => INTERRUPTED,
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Failure::bad_input(format!("cannot show the picture: {error}; --draw writes it to a file"))
                    .report(false)
            }
            _ => status,
        }
    }
}
