//! A tag's value, which many programs write without escaping its quotes and backslashes.

/// Reads a value from its opening quote, and gives the text after the tag's closing bracket too.
pub(super) fn read(text: &str) -> Option<(String, &str)> {
    let (mut value, mut signs) = (String::new(), text.chars());
    signs.next();
    loop {
        let (sign, rest) = (signs.next()?, signs.as_str());
        match sign {
            '\\' if rest.starts_with(['"', '\\']) && !ends_tag(rest) => value.extend(signs.next()),
            // A quote that was not escaped ends the value only if the bracket follows.
            '"' | '”' if let Some(after) = rest.trim_start().strip_prefix(']') => {
                return Some((value.trim().to_owned(), after));
            }
            '\n' if is_wrapped_onto(rest) => value.push(' '),
            '\n' => return None,
            _ => value.push(sign),
        }
    }
}

/// Whether the text after a backslash can only be the tag's end, as in `[Site "D:\club\"]`. That is
/// so unless a later quote on the line could end the tag instead.
fn ends_tag(text: &str) -> bool {
    let Some(after) = text.strip_prefix("\"]") else { return false };
    let (between, rest) = after.split_at(after.find(['"', '\n']).unwrap_or(after.len()));
    let opens_another_tag = between.trim_start().starts_with('[') && !between.ends_with('\\');
    !rest.starts_with('"') || opens_another_tag && !rest.starts_with("\"]")
}

/// Whether the first line of `text` is the rest of a value that an editor has wrapped.
fn is_wrapped_onto(text: &str) -> bool {
    text.split(['\n', '[']).next().is_some_and(|line| line.contains("\"]"))
}
