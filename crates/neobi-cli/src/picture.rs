//! `--show` and `--draw`.

use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::TypedValueParser;
use neobi_view::terminal::{self, Ending};
use neobi_view::{Format, Scene, Style, Theme};
use neobi_words::{Lang, Message, say};

use crate::args::choice;
use crate::failure::{Failure, INTERRUPTED};
use crate::inputs::Inputs;
use crate::output::{check_not_input, check_place, save};
use crate::{interrupt, language};

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "help-heading-pictures", next_display_order = 850)]
pub struct PictureFlags {
    #[arg(long, global = true, conflicts_with = "json", help = "help-picture-show")]
    show: bool,
    #[arg(long, global = true, value_name = "FILE")]
    #[arg(value_parser = clap::builder::PathBufValueParser::new().try_map(Target::new), help = "help-picture-draw")]
    draw: Vec<Target>,
    #[arg(long, global = true, value_name = "THEME", value_parser = choice::<Theme>(), help = "help-picture-theme")]
    theme: Option<Theme>,
}

#[derive(Clone)]
struct Target {
    path: PathBuf,
    format: Format,
}

impl Target {
    fn new(path: PathBuf) -> Result<Self, Message> {
        let format = Format::of_path(&path).ok_or_else(|| say!("arguments-expected-picture-file"))?;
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
        Style { theme: self.flags.theme, lang: self.lang.or_else(|| (!is_page).then(language::get)) }
    }

    /// Refuses to draw over one of `inputs`.
    pub fn check(&self, inputs: &Inputs) -> Result<(), Failure> {
        self.flags.draw.iter().try_for_each(|target| check_not_input(&target.path, inputs))
    }

    /// Writes the files, none of which may be one of `inputs`.
    pub fn take(&self, scene: Scene, inputs: &Inputs) -> Result<(), Failure> {
        self.was_given.set(true);
        for Target { path, format } in &self.flags.draw {
            let bytes = scene.render(*format, self.style(*format == Format::Html));
            save(path, inputs, |out| out.write_all(&bytes))?;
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
                Failure::BadInput(say!("command-cannot-show", reason = error)).report(false)
            }
            _ => status,
        }
    }
}
