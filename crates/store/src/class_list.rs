//! A class list, as it is typed, pasted from a spreadsheet, or saved by one.

use fangyuan_rules::{Error, err};
use fangyuan_session::club::Roster;
use unicode_normalization::UnicodeNormalization;

const MAX_ROWS: usize = 2_000;
/// The first that the list has divides its cells.
const SEPARATORS: [char; 6] = ['\t', ';', ',', '|', '，', '、'];
/// The headings of a column of whole names, and of the two parts of a name.
const WHOLE: &[&str] = &[
    "name",
    "names",
    "full name",
    "pupil",
    "student",
    "student name",
    "player",
    "member",
    "姓名",
    "名字",
    "学生",
    "学生姓名",
];
const GIVEN: &[&str] = &["first name", "firstname", "given name", "forename", "名"];
const FAMILY: &[&str] = &["last name", "lastname", "family name", "surname", "姓"];

/// What came of enrolling a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Enrolment {
    /// The new members.
    pub added: Vec<String>,
    /// Those who were members already, and are now here.
    pub known: Vec<String>,
    /// Each row that was left out, and why.
    pub refused: Vec<Error>,
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

/// Enrols the names in a list. They are in the column that a heading names, or else in the first one
/// with words. A title above that, blank rows and a list's numbers are passed over.
///
/// ```
/// let mut roster = fangyuan_session::club::Roster::default();
/// let list = "Class 4B\n\nNo.;Surname;First name\n1;王;芳\n2;Ng;Linh\n";
/// assert_eq!(fangyuan_store::enrol_list(&mut roster, list)?.added, ["王芳", "Linh Ng"]);
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
///
/// # Errors
/// The list is too long.
pub fn enrol_list(roster: &mut Roster, text: &str) -> Result<Enrolment, Error> {
    let mut enrolment = Enrolment::default();
    for (line, name) in names(rows(text)?) {
        let is_twice =
            |name: &str| enrolment.added.iter().chain(&enrolment.known).any(|it| it == name);
        let member = roster.member(&name).map(str::to_owned);
        let result = match member {
            Some(member) if !is_twice(&member) => {
                if !roster.present().contains(&&*member) {
                    roster.set_present(&member, true);
                }
                enrolment.known.push(member);
                continue;
            }
            _ if name.is_empty() => Err(err!("list-no-name")),
            _ => roster.enrol(&name).map_err(|cause| {
                err!("list-name", name = String::from_iter(name.chars().take(40)), cause = cause)
            }),
        };
        match result {
            Ok(()) => enrolment.added.extend(roster.member(&name).map(str::to_owned)),
            Err(cause) => enrolment.refused.push(err!("list-row", row = line, cause = cause)),
        }
    }
    Ok(enrolment)
}

/// The rows that are not blank. A list on one line has a name in each cell.
fn rows(text: &str) -> Result<Vec<Row>, Error> {
    // A Mac may store an accent apart from its letter, which would make a second member of one name.
    let text = text.nfc().collect::<String>().replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    if text.lines().count() > MAX_ROWS {
        return Err(err!("list-too-long", max = MAX_ROWS));
    }
    let divides =
        |separator: &char| 2 * text.lines().filter(|it| it.contains(*separator)).count() >= lines;
    // A list of one column has no separator, and a comma in it belongs to a name.
    let text = SEPARATORS.into_iter().find(divides).map_or((text.clone(), b'\t'), |separator| {
        let ascii = u8::try_from(separator).unwrap_or(b'\t');
        (text.replace(separator, &char::from(ascii).to_string()), ascii)
    });
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.has_headers(false).flexible(true).delimiter(text.1).from_reader(text.0.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader's position is that of any blank lines before the record.
        let start = record.position().map_or(0, |at| at.byte() as usize);
        let start = text.0.len() - text.0[start..].trim_start_matches('\n').len();
        let line = 1 + text.0[..start].matches('\n').count() as u64;
        Row { line, cells: record.iter().map(|cell| cell.trim().to_owned()).collect() }
    };
    let mut rows: Vec<_> = reader.into_records().flatten().map(row).collect();
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    if let [Row { line, cells }] = &rows[..]
        && !cells.iter().any(|cell| WHOLE.contains(&&*cell.to_lowercase()))
    {
        let cells = cells.iter().filter(|cell| has_words(cell));
        return Ok(cells.map(|cell| Row { line: *line, cells: vec![cell.clone()] }).collect());
    }
    Ok(rows)
}

fn has_words(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic)
}

/// Each row's line, and its name, which is empty if it has none.
fn names(rows: Vec<Row>) -> Vec<(u64, String)> {
    let column = |row: &Row, headings: &[&str]| {
        row.cells
            .iter()
            .position(|cell| headings.contains(&cell.to_lowercase().trim_end_matches([':', '：'])))
    };
    let headed = |row: &Row| match (column(row, WHOLE), column(row, GIVEN), column(row, FAMILY)) {
        (_, Some(given), Some(family)) | (Some(given), None, Some(family)) => {
            Some(vec![given, family])
        }
        (whole, given, family) => Some(vec![whole.or(given).or(family)?]),
    };
    let heading = rows.iter().enumerate().find_map(|(index, row)| Some((index + 1, headed(row)?)));
    let (first, columns) = heading.unwrap_or_else(|| {
        let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        // A title has one cell where the rest have more, or a blank line below it.
        let has_title = matches!(&rows[..], [title, next, third, ..] if filled(title) == 1
            && (filled(next) > 1 || next.line > title.line + 1 && third.line == next.line + 1));
        let body = &rows[usize::from(has_title)..];
        let is_names = |&column: &usize| {
            2 * body
                .iter()
                .filter(|row| row.cells.get(column).is_some_and(|it| has_words(it)))
                .count()
                > body.len()
        };
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        (has_title.into(), vec![(0..width).find(is_names).unwrap_or(0)])
    });
    let name = |row: &Row| {
        let mut parts: Vec<_> =
            columns.iter().filter_map(|&it| row.cells.get(it)).map(|it| unnumbered(it)).collect();
        let is_chinese =
            parts.iter().flat_map(|part| part.chars()).all(|letter| letter >= '\u{2e80}');
        if is_chinese {
            parts.reverse();
        }
        parts.join(if is_chinese { "" } else { " " }).trim().to_owned()
    };
    rows[first..].iter().map(|row| (row.line, name(row))).collect()
}

/// A cell without the `3.` or `-` that a typed list puts before it, or the apostrophe that keeps it
/// from being a formula.
fn unnumbered(cell: &str) -> &str {
    let after_digits = cell.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let numbered = after_digits.strip_prefix(['.', ')', '、']).filter(|_| after_digits != cell);
    let guarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(crate::sheet::FORMULA));
    numbered
        .or(cell.strip_prefix("- "))
        .or(cell.strip_prefix("• "))
        .or(guarded)
        .unwrap_or(cell)
        .trim()
}
