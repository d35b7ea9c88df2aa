//! Finds the files that make up one program, and the one with which it starts.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::language::{LANGUAGES, Language, ending};
use super::not_built::NotBuilt;
use super::source::Source;
use super::traits::METHODS;
use crate::phrases::{Count, phrase};

const MOST_FILES: usize = 1000;
const LARGEST_SOURCE: u64 = 1 << 20;
/// A message names no more than this many files.
const MOST_NAMED: usize = 5;
/// Folders that tools fill.
const NOT_OWN: [&str; 7] =
    ["__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "CMakeFiles", "target"];

/// What somebody handed in.
pub(in crate::programs) enum Submission {
    Executable(PathBuf),
    Sources { language: &'static Language, main: Source, others: Vec<Source> },
}

/// A file with which the program of a folder may start.
struct Start {
    rank: Rank,
    language: &'static Language,
    main: Source,
    others: Vec<Source>,
}

/// The signs that a file is the main one, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    can_start: bool,
    is_no_test: bool,
    may_read_size: bool,
    is_needed_by_none: bool,
    is_called_main: bool,
    is_named_for_queens: bool,
}

impl Submission {
    /// With `has_neighbours`, a single file may use those that lie beside it.
    pub fn find(path: &Path, has_neighbours: bool) -> Result<Self, NotBuilt> {
        let found = fs::metadata(path)?;
        if found.is_dir() {
            return Self::in_folder(path);
        }
        let language = if found.is_file() { Language::of(path) } else { None };
        let Some(language) = language else {
            if is_executable(path) {
                return Ok(Self::Executable(path.to_owned()));
            }
            return Err(NotBuilt::new(phrase!("test-unknown-language")));
        };
        if found.len() > LARGEST_SOURCE {
            return Err(NotBuilt::new(phrase!("test-source-too-large")));
        }
        let folder = path.parent().filter(|it| *it != "").unwrap_or(Path::new("."));
        let name = Path::new(path.file_name().unwrap_or_default());
        let main = Source::read(folder, name, language)?;
        let others = if has_neighbours { neighbours(&main, folder, language) } else { Vec::new() };
        Ok(Self::Sources { language, main, others })
    }

    fn in_folder(folder: &Path) -> Result<Self, NotBuilt> {
        let mut files = Vec::new();
        walk(folder, Path::new(""), &mut files)?;
        if files.len() > MOST_FILES {
            return Err(NotBuilt::new(phrase!("test-too-many-files", most = Count(MOST_FILES))));
        }
        let mut starts = Vec::new();
        for language in &LANGUAGES {
            let own = files.iter().filter(|path| language.owns(path));
            let small = own.filter(|path| is_small(&folder.join(path)));
            let sources = small.map(|path| Source::read(folder, path, language));
            let sources = sources.collect::<io::Result<Vec<_>>>()?;
            for (rank, main) in ranked_starts(&sources) {
                let others = companions(main, &sources, language);
                starts.push(Start { rank, language, main: main.clone(), others });
            }
        }
        let best = starts.iter().map(|start| start.rank).max();
        starts.retain(|start| Some(start.rank) == best);
        if starts.len() > 1 {
            let names =
                starts.iter().take(MOST_NAMED).map(|start| start.main.path.to_string_lossy());
            let names = names.collect::<Vec<_>>().join(", ");
            return Err(NotBuilt::new(phrase!("test-several-mains", files = names)));
        }
        if let Some(Start { language, main, others, .. }) = starts.pop() {
            return Ok(Self::Sources { language, main, others });
        }
        let paths = files.iter().map(|file| folder.join(file));
        match &paths.filter(|path| is_executable(path)).collect::<Vec<_>>()[..] {
            [only] => Ok(Self::Executable(only.clone())),
            _ => Err(NotBuilt::new(phrase!("test-no-program"))),
        }
    }
}

/// Whether all of a folder's `entries` are parts of one program, which its main file needs.
pub(in crate::programs) fn is_one_program(folder: &Path, entries: &[PathBuf]) -> bool {
    let Ok(Submission::Sources { main, others, .. }) = Submission::in_folder(folder) else {
        return false;
    };
    let mut parts = needed_among(&main, &others);
    parts.push(main);
    entries.iter().all(|entry| parts.iter().any(|part| folder.join(&part.path).starts_with(entry)))
}

/// The files with which the program may start. A likelier one has a higher rank.
fn ranked_starts(sources: &[Source]) -> Vec<(Rank, &Source)> {
    let needed: Vec<_> = sources.iter().map(|source| (&source.path, source.needs())).collect();
    let mut starts = Vec::new();
    for source in sources.iter().filter(|source| Language::of(&source.path).is_some()) {
        let name = source.stem().to_lowercase();
        let is_needed = needed.iter().any(|(path, needs)| {
            **path != source.path && needs.iter().any(|need| source.names.contains(need))
        });
        let is_test = name.starts_with("test") || name.ends_with("test") || name.ends_with("tests");
        let rank = Rank {
            can_start: source.has_main()
                || METHODS.iter().any(|(method, _)| source.defines(method)),
            is_no_test: !is_test,
            may_read_size: source.may_read_size(),
            is_needed_by_none: !is_needed,
            is_called_main: name.trim_matches('_') == "main",
            is_named_for_queens: name.contains("queen"),
        };
        starts.push((rank, source));
    }
    starts
}

/// The other files of a folder that belong with `main`.
fn companions(main: &Source, sources: &[Source], language: &Language) -> Vec<Source> {
    if language.is_java() {
        // A class that nothing uses, such as a unit test, may not compile here.
        return needed_among(main, sources);
    }
    sources.iter().filter(|source| source.path != main.path).cloned().collect()
}

fn needed_among(main: &Source, sources: &[Source]) -> Vec<Source> {
    needed_by(main, |name| {
        let others = sources.iter().filter(|source| source.path != main.path);
        others.filter(|source| source.names.iter().any(|own| own == name)).cloned().collect()
    })
}

/// The files beside `main` that it names.
fn neighbours(main: &Source, folder: &Path, language: &'static Language) -> Vec<Source> {
    needed_by(main, |name| {
        let endings = language.endings.iter().chain(language.headers);
        let paths = endings.map(|ending| PathBuf::from(format!("{name}.{ending}")));
        let others = paths.filter(|path| *path != main.path && is_small(&folder.join(path)));
        others.filter_map(|path| Source::read(folder, &path, language).ok()).collect()
    })
}

/// All that `main` needs, directly or not. `find` gives the files that answer to a name.
fn needed_by(main: &Source, find: impl Fn(&str) -> Vec<Source>) -> Vec<Source> {
    let mut found = Vec::new();
    let mut wanted = main.needs();
    // A header has the name of the file that includes it, but a class is declared only once.
    let is_java = ending(&main.path) == "java";
    let mut settled = if is_java { main.names.clone() } else { Vec::new() };
    while let Some(name) = wanted.pop() {
        if settled.contains(&name) {
            continue;
        }
        for source in find(&name) {
            wanted.extend(source.needs());
            settled.extend(source.names.clone());
            found.push(source);
        }
        settled.push(name);
    }
    found
}

/// Lists files from `root`. It follows no link, since one could lead to somebody else's work.
fn walk(root: &Path, inner: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    let mut entries = fs::read_dir(root.join(inner))?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name();
        if files.len() > MOST_FILES || is_clutter(&name.to_string_lossy()) {
            continue;
        }
        let kind = entry.file_type()?;
        if kind.is_dir() {
            walk(root, &inner.join(name), files)?;
        } else if kind.is_file() {
            files.push(inner.join(name));
        }
    }
    Ok(())
}

/// Whether a file or folder of this name is hidden, or was made by a tool.
#[doc(hidden)]
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || NOT_OWN.contains(&name)
}

fn is_small(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() <= LARGEST_SOURCE)
}

/// Judged by its first bytes, since a download loses the right to be run, and a memory stick gives
/// it to every file.
fn is_executable(path: &Path) -> bool {
    const MACH_O: &[u8] = b"\xcf\xfa\xed\xfe";
    let starts: &[&[u8]] = if cfg!(windows) { &[b"MZ"] } else { &[b"\x7fELF", b"#!", MACH_O] };
    if !path.is_file() {
        return false;
    }
    let Ok(mut file) = fs::File::open(path) else { return false };
    let mut start = [0; 4];
    file.read_exact(&mut start).is_ok() && starts.iter().any(|wanted| start.starts_with(wanted))
}
