//! Turning `ron`'s errors into translated messages, with an example of the right form.

use fangyuan_rules::{Text, text};
use serde::Deserialize;
use serde_json::{Value, json};

use super::syntax::excerpt;

/// A value as it is written, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub text: &'a str,
    /// The list item or entry's value that it belongs to, as a slice of the file.
    pub element: &'a str,
    /// The name of its setting.
    pub field: &'a str,
    pub parent: Parent,
}

/// What a value is a part of, which an example has to show too.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Parent {
    None,
    List,
    Tuple,
    Variant(&'static str),
    Key,
    /// The key of a map that is written as one value alone. It reads as an enum's first variant.
    MissingKey,
}

impl Context<'_> {
    pub fn explain(self, error: ron::Error) -> Text {
        use ron::Error::*;
        let (field, text) = (self.field, excerpt(self.text));
        let (form, value) = match error {
            NoSuchStructField { expected: [], found, .. } => {
                return text!("ron-ignored", field = excerpt(&found));
            }
            NoSuchStructField { expected, found, .. } => {
                return text!("ron-unknown", field = found, known = expected.join(", "));
            }
            MissingStructField { field, .. } => return text!("ron-missing", field = field),
            DuplicateStructField { field, .. } => return text!("ron-twice", field = field),
            Message(shown) if let Some(cause) = parse_error(&shown) => {
                let in_field = text!("ron-refused", field = field, cause = cause.clone());
                return if field.is_empty() { cause } else { in_field };
            }
            _ if field.is_empty() => return text!("ron-not-settings"),
            ExpectedBoolean => (text!("ron-form-flag"), "true".into()),
            ExpectedInteger => (text!("ron-form-number"), "1".into()),
            ExpectedString => (text!("ron-form-text"), "\"…\"".into()),
            ExpectedMap => (text!("ron-form-map"), "{\"…\": …}".into()),
            ExpectedNamedStructLike(first) => (text!("ron-form-struct"), format!("({first}: …)")),
            ExpectedDifferentLength { expected, .. } if let Ok(count) = expected.parse::<u8>() => {
                let numbers: Vec<_> = (1..=count).map(|number| number.to_string()).collect();
                (text!("ron-form-tuple", count = count), format!("({})", numbers.join(", ")))
            }
            NoSuchEnumVariant { expected: names @ [first, ..], .. } => {
                (text!("ron-form-choice", names = names.join(", ")), first.to_string())
            }
            _ => return text!("ron-range", field = field, text = text),
        };
        let example = match self.parent {
            Parent::List => format!("{field}: [{value}, …]"),
            Parent::Tuple => format!("{field}: ({value}, …)"),
            Parent::Variant(name) => format!("{field}: {name}({value})"),
            Parent::Key => format!("{field}: {{{value}: …}}"),
            Parent::None | Parent::MissingKey => format!("{field}: {value}"),
        };
        text!("ron-expected", field = field, text = text, form = form, example = example)
    }
}

/// Recovers one of our errors from its `Display` form. That form is all that serde passes on from a
/// type that validates itself, such as a level, an action or a variant.
fn parse_error(mut shown: &str) -> Option<Text> {
    let message = take_message(&mut shown).filter(|_| shown.is_empty())?;
    serde_json::from_value(message).ok()
}

/// Takes `id name=1 name="text" name=(message)` off `rest`, and returns it as a serialized [`Text`].
fn take_message(rest: &mut &str) -> Option<Value> {
    let (id, mut args) = (rest.split([' ', ')']).next().filter(|id| id.contains('-'))?, Vec::new());
    *rest = &rest[id.len()..];
    while let Some((name, value)) = rest.strip_prefix(' ').and_then(|arg| arg.split_once('=')) {
        if let Some(inner) = value.strip_prefix('(') {
            *rest = inner;
            args.push(json!([name, { "Text": take_message(rest)? }]));
            *rest = rest.strip_prefix(')')?;
        } else {
            // RON writes numbers, and escapes strings, as Rust's `Debug` does.
            let mut reader = ron::Deserializer::from_str(value).ok()?;
            let value = Value::deserialize(&mut reader).ok()?;
            let kind = if value.is_string() { "Literal" } else { "Number" };
            args.push(json!([name, { kind: value }]));
            *rest = reader.remainder();
        }
    }
    Some(json!({ "id": id, "args": args }))
}

#[test]
fn an_error_comes_back_whole_and_other_words_are_no_error() {
    let cause = text!("not-an-action", text = "\") x=1 \\ 方\n\0\u{200b}'");
    let whole = text!("file-syntax", cause = cause, line = 12_u8);
    assert_eq!(parse_error(&whole.to_string()), Some(whole));
    assert_eq!(["out-of-range value", "overflow", ""].map(parse_error), [None, None, None]);
}
