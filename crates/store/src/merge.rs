//! Three-way merges. `base` is what this copy of the game last read or saved, `mine` is what it has
//! now, and `theirs` is what the file has. Each merge applies the change from `base` to `mine`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Merges a map key by key. For a key that this copy has changed, `merge` gets its value in `base`,
/// in `mine` and in `theirs`.
pub(crate) fn by_key<K: Ord + Clone, V: PartialEq>(
    base: &BTreeMap<K, V>,
    mine: &BTreeMap<K, V>,
    mut theirs: BTreeMap<K, V>,
    merge: impl Fn(Option<&V>, &V, Option<V>) -> V,
) -> BTreeMap<K, V> {
    theirs.retain(|key, _| mine.contains_key(key) || !base.contains_key(key));
    for (key, value) in mine.iter().filter(|&(key, value)| base.get(key) != Some(value)) {
        let merged = merge(base.get(key), value, theirs.remove(key));
        theirs.insert(key.clone(), merged);
    }
    theirs
}

/// Like [`by_key`], for values that have parts. One that is missing counts as empty.
pub(crate) fn nested<K: Ord + Clone, V: PartialEq + Default>(
    base: &BTreeMap<K, V>,
    mine: &BTreeMap<K, V>,
    theirs: BTreeMap<K, V>,
    merge: impl Fn(&V, &V, V) -> V,
) -> BTreeMap<K, V> {
    by_key(base, mine, theirs, |base, mine, theirs| {
        merge(base.unwrap_or(&V::default()), mine, theirs.unwrap_or_default())
    })
}

/// Adds what this copy has counted since `base`.
pub(crate) fn counter(base: u64, mine: u64, theirs: u64) -> u64 {
    theirs.saturating_add(mine.saturating_sub(base))
}

/// Takes each field that this copy has changed. A value that is absent from the default, such as one
/// game's setup, is replaced whole, since its parts must fit each other.
pub(crate) fn by_field<T>(base: &T, mine: &T, theirs: T) -> T
where
    T: Serialize + DeserializeOwned + Default + Clone,
{
    let [default, base, own, theirs] =
        [&T::default(), base, mine, &theirs].map(|value| serde_json::to_value(value).ok());
    let merged = fields(default.as_ref(), base.as_ref(), own.as_ref(), theirs);
    merged.and_then(|value| serde_json::from_value(value).ok()).unwrap_or_else(|| mine.clone())
}

fn fields(
    default: Option<&Value>,
    base: Option<&Value>,
    mine: Option<&Value>,
    theirs: Option<Value>,
) -> Option<Value> {
    match (default, mine, theirs) {
        (.., theirs) if mine == base => theirs,
        (
            Some(Value::Object(default)),
            Some(Value::Object(mine)),
            Some(Value::Object(mut theirs)),
        ) => {
            let removed = base.and_then(Value::as_object).into_iter().flat_map(|base| base.keys());
            for key in mine.keys().chain(removed.filter(|&key| !mine.contains_key(key))) {
                let base = base.and_then(|base| base.get(key));
                let merged = fields(default.get(key), base, mine.get(key), theirs.remove(key));
                theirs.extend(merged.map(|value| (key.clone(), value)));
            }
            Some(theirs.into())
        }
        _ => mine.cloned(),
    }
}
