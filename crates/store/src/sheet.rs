//! Tables as CSV, for a spreadsheet.

/// A spreadsheet runs a cell that begins with one of these.
pub(crate) const FORMULA: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Rows of text as a file. It has the byte order mark without which Excel misreads Chinese, and an
/// apostrophe before any cell that would be taken for a formula.
///
/// ```
/// let file = fangyuan_store::to_csv([vec!["=SUM(A1)".into(), "Ng, Linh".into()]]);
/// assert_eq!(file, "\u{feff}'=SUM(A1),\"Ng, Linh\"\r\n".as_bytes());
/// ```
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        let cells = row
            .into_iter()
            .map(|cell| if cell.starts_with(FORMULA) { format!("'{cell}") } else { cell });
        writer.write_record(cells).expect("memory cannot fail");
    }
    writer.into_inner().expect("memory cannot fail")
}
