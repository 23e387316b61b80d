//! `path`, with `--count` and `--all`.

use neobi::{Limit, Path, Search, ShortestPaths};

use super::{Metric, Question, State, Subject, with_search};
use crate::failure::{Failure, Outcome};
use crate::output::{Distance, List, Report, counted, write_joined};

#[derive(clap::Args, Clone, Copy, Default)]
pub struct PathFlags {
    /// Also count the shortest paths, exactly
    #[arg(long)]
    pub count: bool,
    /// Also list every shortest path
    #[arg(long)]
    pub all: bool,
}

impl<U: Subject> Question<'_, U> {
    pub fn path(&self, goals: &[State<U>], flags: PathFlags) -> Outcome {
        with_search!(self, |search| self.find_paths(&search, goals, flags))
    }

    fn find_paths<C: Distance>(
        &self,
        search: &Search<'_, U::Space, C>,
        goals: &[State<U>],
        flags: PathFlags,
    ) -> Outcome {
        let explain = |error| self.subject.explain(error);
        let goals = goals.iter().copied();
        let path = search.path_to_any(goals.clone()).map_err(explain)?;
        let count = flags.count.then(|| search.count_paths(goals.clone())).transpose().map_err(explain)?;
        let mut unlisted = flags.all.then(|| search.shortest_paths(goals.clone())).transpose().map_err(explain)?;

        // An object or a file must be whole or absent, but text can be listed as it comes.
        let listed = match unlisted.take_if(|_| self.context.json() || self.file.is_wanted()) {
            Some(paths) => {
                // Counting fails on cycles of cost 0, and then the listing finds its own end.
                if let (Some(path), Ok(count)) =
                    (&path, count.clone().map_or_else(|| search.count_paths(goals.clone()), Ok))
                {
                    self.check_room(count.to_u64().unwrap_or(u64::MAX), path)?;
                }
                Some(self.within_budget(paths).collect::<Result<Vec<_>, _>>()?)
            }
            None => None,
        };

        let mut report =
            self.report(path.as_ref()).scene(|| self.subject.scene(&self.ask().path(goals, path.as_ref())));
        if let Some(count) = count {
            let line = format!("{count} shortest {}.", if count.to_u64() == Some(1) { "path" } else { "paths" });
            report = report.key("path_count", count.to_string());
            report = if path.is_some() { report.line(line) } else { report };
        }
        if let (Some(path), None) = (&path, &unlisted) {
            report = report.listing(|out| self.subject.write_path(out, path));
        }
        if let Some(paths) = &listed {
            report = self.with_all(report, paths);
        }
        let scene = report.take_scene();
        let answer = self.context.answer(report, self.file)?;
        unlisted.map_or(Ok(()), |paths| self.print_as_they_come(paths))?;
        scene.map_or(Ok(()), |scene| self.context.draw(scene))?;
        Ok(answer)
    }

    fn report<'r, C: Distance>(&'r self, path: Option<&'r Path<State<U>, C>>) -> Report<'r> {
        let subject = self.subject;
        let states = path.map(Path::states);
        let mut report = Report::new()
            .key("distance", path.map(Path::distance))
            .metric(self.metric)
            .key("path", states.map(|states| List(move || states.iter().map(|&state| subject.json(state)))))
            .array(subject.array(states.unwrap_or_default()))
            .table(move |rows| {
                rows.header(subject.columns().iter().copied())?;
                states
                    .into_iter()
                    .flatten()
                    .try_for_each(|&state| subject.fields(state, rows).and_then(|()| rows.end_row()))
            });
        if let Some(key) = U::PATH_LENGTH_KEY {
            report = report.key(key, states.map(<[_]>::len));
        }
        let Some(path) = path else {
            let line = self
                .max_depth
                .map_or("There is no path.".into(), |depth| format!("There is no path within distance {depth}."));
            return report.line(line).no();
        };
        let length = path.states().len() as u64;
        let length = format!("{}, {}", counted(length - 1, ["move", "moves"]), counted(length, U::NOUN));
        report.line(match self.metric {
            Metric::Moves if subject.has_weights() => format!("Fewest moves: {length}."),
            Metric::Moves => format!("Shortest path: {length}."),
            _ => format!("Shortest path: distance {}, in {length}.", path.distance().for_people()),
        })
    }

    fn with_all<'r, C: Distance>(&'r self, report: Report<'r>, paths: &'r [Path<State<U>, C>]) -> Report<'r> {
        let subject = self.subject;
        let json = move |path: &'r Path<_, C>| List(move || path.states().iter().map(|&state| subject.json(state)));
        report.key("paths", List(move || paths.iter().map(json))).without_array().table(move |rows| {
            rows.header(["path"].into_iter().chain(subject.columns().iter().copied()))?;
            for (number, path) in (1_u64..).zip(paths) {
                for &state in path.states() {
                    rows.number(number)?;
                    subject.fields(state, rows)?;
                    rows.end_row()?;
                }
            }
            Ok(())
        })
    }

    /// Stops at once when the paths could never be held.
    fn check_room<C: Distance>(&self, count: u64, path: &Path<State<U>, C>) -> Result<(), Limit> {
        let least_length = if self.metric == Metric::Moves { path.states().len() } else { 1 };
        self.context.check(count.saturating_mul(least_length as u64))?;
        let bytes = count.saturating_mul((size_of_val(path) + least_length * size_of::<State<U>>()) as u64);
        if bytes > self.context.memory_left() as u64 { Err(Limit::Memory) } else { Ok(()) }
    }

    fn print_as_they_come<C: Distance>(&self, paths: ShortestPaths<State<U>, C>) -> Result<(), Failure> {
        let mut stop = Ok(());
        self.context.print(|out| {
            let mut paths = self.within_budget(paths).map_while(|path| path.map_err(|limit| stop = Err(limit)).ok());
            paths.try_for_each(|path| {
                write_joined(out, path.states().iter().map(|&state| self.subject.label(state)), " -> ")
            })
        })?;
        Ok(stop?)
    }

    /// Each state of each path counts against `--max-states`.
    fn within_budget<C: Distance>(
        &self,
        paths: ShortestPaths<State<U>, C>,
    ) -> impl Iterator<Item = Result<Path<State<U>, C>, Limit>> {
        let mut states = 0;
        paths.map(move |path| {
            states += path.states().len() as u64;
            self.context.check(states).map(|()| path)
        })
    }
}
