//! One row for each file: as a table, as JSON or as CSV.

use std::path::Path;

use queens::check::{Grade, Report};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::remedy;
use crate::output::table::{self, Cell};

const HEADER: [&str; 8] =
    ["file", "verdict", "boards", "solutions", "faulty", "missing", "cause", "reason"];

/// A number is `None` where it is not known.
#[derive(Default, Serialize)]
pub struct Row {
    file: String,
    #[serde(skip)]
    pub grade: Grade,
    verdict: &'static str,
    cause: Option<&'static str>,
    suspects: Vec<&'static str>,
    boards: Option<u64>,
    solutions: Option<u64>,
    faulty: Option<u64>,
    missing: Option<u128>,
    reason: String,
}

impl Row {
    pub fn new(path: &Path, report: &Result<Report, Failure>) -> Self {
        let file = path.to_string_lossy().into_owned();
        match report {
            Err(failure) => Self::unreadable(file, failure.message().into()),
            Ok(Report { grade: Grade::Unreadable, error: Some(error), .. }) => {
                Self::unreadable(file, format!("{error}{}", remedy(error)))
            }
            Ok(report) => Self {
                file,
                grade: report.grade,
                verdict: report.grade.name(),
                cause: report.diagnosis.as_ref().map(|diagnosis| diagnosis.cause.name()),
                suspects: report.suspects.iter().map(|cause| cause.name()).collect(),
                boards: Some(report.boards),
                solutions: Some(report.solutions),
                faulty: Some(report.faulty()),
                missing: report.missing(),
                reason: report.reason().to_string(),
            },
        }
    }

    fn unreadable(file: String, reason: String) -> Self {
        let grade = Grade::Unreadable;
        Self { file, grade, verdict: grade.name(), reason, ..Self::default() }
    }

    /// All but the cause and the reason.
    fn first_cells(&self) -> Vec<Cell> {
        let mut cells = vec![Cell::text(&self.file), Cell::text(self.verdict)];
        for number in [self.boards, self.solutions, self.faulty] {
            cells.push(Cell::Number(number.map(u128::from)));
        }
        cells.push(Cell::Number(self.missing));
        cells
    }
}

/// The last line sums up the files.
pub fn table(rows: &[Row]) -> String {
    // The numbers say what is wrong with a list, so one column has its cause, or else the reason.
    let cells = |row: &Row| {
        let reason = if row.grade == Grade::Right { "" } else { &row.reason };
        let mut cells = row.first_cells();
        cells.push(Cell::text(row.cause.unwrap_or(reason)));
        cells
    };
    let table = table::aligned(&HEADER[..7], &rows.iter().map(cells).collect::<Vec<_>>());
    format!("{table}\n{}", summary(rows))
}

/// Such as `3 files: 2 right, 1 wrong.`
pub fn summary(rows: &[Row]) -> String {
    let mut shares = Vec::new();
    for grade in [Grade::Right, Grade::Wrong, Grade::Undecided, Grade::Unreadable] {
        let count = rows.iter().filter(|row| row.grade == grade).count();
        if count > 0 {
            shares.push(format!("{count} {}", grade.name()));
        }
    }
    let files = if rows.len() == 1 { "file" } else { "files" };
    format!("{} {files}: {}.", rows.len(), shares.join(", "))
}

pub fn csv(rows: &[Row]) -> String {
    let cells = |row: &Row| {
        let mut cells = row.first_cells();
        cells.extend([Cell::text(row.cause.unwrap_or_default()), Cell::text(&row.reason)]);
        cells
    };
    table::csv(&HEADER, &rows.iter().map(cells).collect::<Vec<_>>())
}
