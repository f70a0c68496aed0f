/** `codec.rs`, the same for every file. */
export const CODEC = `
//! From JSON to the types and back, with nothing coerced and nothing lost.

use std::any::TypeId;
use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::panic::Location;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// Up to here, a float holds every integer.
const LARGEST_EXACT: f64 = 9_007_199_254_740_991.0;

thread_local! {
    /// While \`decode\` runs, the hashes of each variant and value that did not fit. Trying those
    /// again would take exponential time in a recursive union.
    static MISFITS: RefCell<Option<HashSet<u64>>> = const { RefCell::new(None) };
    /// The recursive defaults that are being filled in, by the function that gives each.
    static FILLING: RefCell<Vec<&'static Location<'static>>> = const { RefCell::new(Vec::new()) };
}

/// Like \`serde_json::from_value\`, but \`1.0\` is an integer, as it is in JSON Schema.
pub fn decode<T: DeserializeOwned>(mut json: Value) -> serde_json::Result<T> {
    drop_zero_fractions(&mut json);
    let outer = MISFITS.replace(Some(HashSet::new()));
    let value = serde_json::from_value(json);
    MISFITS.set(outer);
    value
}

/// Like \`serde_json::to_value\`, but a whole number is written without \`.0\`.
pub fn encode<T: Serialize>(value: &T) -> serde_json::Result<Value> {
    let mut json = serde_json::to_value(value)?;
    drop_zero_fractions(&mut json);
    Ok(json)
}

fn drop_zero_fractions(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(drop_zero_fractions),
        Value::Object(object) => object.values_mut().for_each(drop_zero_fractions),
        Value::Number(number) => {
            let is_whole = |float: &f64| float.fract() == 0.0 && float.abs() <= LARGEST_EXACT;
            if let Some(whole) = number.as_f64().filter(is_whole) {
                *json = Value::from(whole as i64);
            }
        }
        _ => {}
    }
}

/// For an optional field. By itself, serde would take \`null\` for an absent one.
pub(super) fn present<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    T::deserialize(deserializer).map(Some)
}

/// For a variant of an untagged union. By itself, serde would take a list for a struct.
pub(super) fn lossless<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Serialize + 'static,
{
    let json = Value::deserialize(deserializer)?;
    let attempt = |misfits: &HashSet<u64>| misfits.hasher().hash_one((TypeId::of::<T>(), &json));
    let is_misfit = |misfits: &HashSet<u64>| misfits.contains(&attempt(misfits));
    if !MISFITS.with_borrow(|misfits| misfits.as_ref().is_some_and(is_misfit)) {
        let is_whole = |value: &T| serde_json::to_value(value).is_ok_and(|own| covers(&own, &json));
        if let Some(value) = T::deserialize(&json).ok().filter(is_whole) {
            return Ok(value);
        }
        MISFITS.with_borrow_mut(|misfits| misfits.as_mut().map(|set| set.insert(attempt(set))));
    }
    Err(D::Error::custom("the value belongs to another variant"))
}

/// Whether \`whole\` is \`part\`, apart from the keys that defaults have added.
fn covers(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => part
            .iter()
            .all(|(key, item)| whole.get(key).is_some_and(|own| covers(own, item))),
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(a, b)| covers(a, b))
        }
        (Value::Number(whole), Value::Number(part)) => whole.as_f64() == part.as_f64(),
        _ => whole == part,
    }
}

/// For a variant that its tag has chosen.
pub(super) fn variant<T: DeserializeOwned, E: Error>(json: Value) -> Result<T, E> {
    serde_json::from_value(json).map_err(E::custom)
}

/// A default that is written as JSON text.
pub(super) fn default_from<T: DeserializeOwned>(text: &str) -> T {
    let value = serde_json::from_str(text).and_then(decode);
    value.expect("a default in tools.toml should fit its schema")
}

/// A default that holds its own struct. Inside itself it is absent, or it would never end.
#[track_caller]
pub(super) fn default_once<T: DeserializeOwned>(text: &str) -> Option<T> {
    let field = Location::caller();
    if FILLING.with_borrow(|filling| filling.contains(&field)) {
        return None;
    }
    FILLING.with_borrow_mut(|filling| filling.push(field));
    let value = default_from(text);
    FILLING.with_borrow_mut(Vec::pop);
    Some(value)
}
`;
