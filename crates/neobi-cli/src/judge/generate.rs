//! `neobi judge gen`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use neobi::text::escape;
use neobi_judge::plan;

use super::ProblemArg;
use crate::args::whole_number;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{OutputFile, Report, counted, save_new};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Picks the input. A seed gives the same one within a release
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole_number, allow_negative_numbers = true)]
    seed: u64,
    /// Small enough to read, or at the judge's limits
    #[arg(long, value_enum, default_value_t = Size::Small)]
    size: Size,
    /// How many to write, from consecutive seeds
    #[arg(long, value_name = "N", requires = "output", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Write NAME.in and NAME.out into this folder. No file is overwritten
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Size {
    Small,
    Max,
}

pub fn run(args: &Args, context: &Context) -> Outcome {
    let entry = args.problem.find()?;
    let make = |seed| if args.size == Size::Max { plan::largest(entry, seed) } else { plan::small(entry, seed) };
    let answer = |report: Report<'_>| {
        let answer = context.answer(report, &OutputFile::default())?;
        if context.picture.is_wanted() {
            super::draw(entry, &make(args.seed), context)?;
        }
        Ok(answer)
    };
    let report = Report::new().key("problem", entry.info.id);
    let Some(folder) = &args.output else {
        let input = make(args.seed).text();
        return answer(report.key("input", &input).listing(|out| out.write_all(input.as_bytes())));
    };

    let refusal =
        |path: &Path, error| Failure::bad_input(format!("cannot write {}: {error}", escape(&path.to_string_lossy())));
    fs::create_dir_all(folder).map_err(|error| refusal(folder, error))?;
    let (count, budget, mut files) = (u64::from(args.count.unwrap_or(1)), context.budget(), Vec::new());
    for done in 0..count {
        context.check(0)?;
        context.show_text("writing", Some((done, count)));
        let seed = args.seed.wrapping_add(done);
        let (case, size) = (make(seed), if args.size == Size::Max { "max-" } else { "" });
        for (extension, text) in [("in", case.text()), ("out", case.solve(&budget)?)] {
            let path = folder.join(format!("{}-{size}{seed}.{extension}", entry.info.id));
            if !save_new(&path, &text).map_err(|error| refusal(&path, error))? {
                return Err(refusal(
                    &path,
                    io::Error::other("it exists and holds something else; choose another folder with -o"),
                ));
            }
            files.push(path.to_string_lossy().into_owned());
        }
    }
    let summary = format!(
        "Wrote {} to {}",
        counted(count, ["pair of files", "pairs of files"]),
        escape(&folder.to_string_lossy())
    );
    answer(report.key("files", files).line(summary))
}
