//! Class lists as people type, paste and save them.

use fangyuan_content::Texts;
use fangyuan_session::club::Roster;
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{enrol_list, to_csv};

const NAMES: [&str; 3] = ["Linh Ng", "王芳", "O'Neil"];

fn added(text: &str) -> Vec<String> {
    let enrolment = enrol_list(&mut Roster::default(), text).unwrap();
    assert_eq!(enrolment.refused, [], "{text}");
    enrolment.added
}

#[test]
fn every_form_of_one_list_gives_the_same_names() {
    for text in [
        "Linh Ng\n王芳\nO'Neil",
        "  Linh   Ng \r\n\r\n王芳\r\n\r\nO'Neil\r\n",
        "Linh Ng\r王芳\rO'Neil\r",
        "Linh Ng, 王芳, O'Neil",
        "Linh Ng、王芳、O'Neil",
        "1. Linh Ng\n2. 王芳\n3. O'Neil",
        "Class 4B\n\nLinh Ng\n王芳\nO'Neil",
        "Name\nLinh Ng\n王芳\nO'Neil",
        "1\tLinh Ng\t4B\n2\t王芳\t4B\n3\tO'Neil\t4B",
        "Class 4B,,\n,,\nClass,Name,Born\n4B,\"Linh Ng\",2017\n,,\n4B,王芳,2016\n4B,O'Neil,2017",
        "sep=;\nNr;Name\n1;Linh Ng\n2;王芳\n3;O'Neil",
        "四年级二班\n序号，姓名\n1，Linh Ng\n2，王芳\n3，O'Neil",
        "Surname|First name\nNg|Linh\n王|芳\nO'Neil|",
    ] {
        assert_eq!(added(text), NAMES, "{text}");
    }
}

#[test]
fn a_file_is_read_in_the_encodings_that_spreadsheets_save() {
    let (folder, text) =
        (tempfile::tempdir().unwrap(), "序号,姓名\r\n1,王芳\r\n2,李明华\r\n3,张小雨\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encoding_rs::GBK.encode(text).0.to_vec(), utf16, format!("\u{feff}{text}").into()]
    {
        let path = folder.path().join("class.csv");
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(
            Disk.parse(&path, |text| Ok(added(text))).unwrap(),
            ["王芳", "李明华", "张小雨"]
        );
    }
}

#[test]
fn a_bad_row_is_named_and_the_others_are_imported() {
    let mut roster = Roster::default();
    roster.enrol("Old").unwrap();
    let text = format!("No,Name\n1,An\n\n2,\n3,{}\n4,an\n5,old\n6,Bo", "x".repeat(25));
    let enrolment = enrol_list(&mut roster, &text).unwrap();
    assert_eq!(
        (enrolment.added, enrolment.known),
        (vec!["An".into(), "Bo".into()], vec!["Old".into()])
    );
    let refused: Vec<_> =
        enrolment.refused.iter().map(|it| Texts::english().say(it.text())).collect();
    assert_eq!(
        refused,
        [
            "row 4: it has no name",
            "row 5: “xxxxxxxxxxxxxxxxxxxxxxxxx”: a name has 1 to 24 characters",
            "row 6: “an”: there is a “an” already"
        ]
    );
    assert!(enrol_list(&mut roster, &"a\n".repeat(3_000)).is_err());
}

#[test]
fn an_exported_formula_is_text_and_comes_back_as_it_was() {
    let rows =
        ["Name", "=SUM(A1)", "@Bo", "Ng, Linh"].map(|name| vec!["1".to_owned(), name.to_owned()]);
    let file = String::from_utf8(to_csv(rows)).unwrap();
    assert!(file.contains(",'=SUM(A1)\r\n"));
    assert_eq!(added(file.trim_start_matches('\u{feff}')), ["=SUM(A1)", "@Bo", "Ng, Linh"]);
}

#[test]
fn an_accent_is_joined_to_its_letter_and_a_heading_alone_is_no_name() {
    assert_eq!(added("Zoe\u{308}\nLinh"), ["Zoë", "Linh"]);
    assert_eq!(added("No,Name,Class"), [""; 0]);
}
