//! Puts together what belongs together, without losing the file's order.

use std::collections::HashMap;
use std::hash::Hash;

/// A group for each key, where its first entry stood. An entry with no key is a group by itself, and none is empty.
pub(super) fn gather<T, K: Eq + Hash>(entries: Vec<T>, key_of: impl Fn(&T) -> Option<K>) -> Vec<Vec<T>> {
    let (mut groups, mut places) = (Vec::<Vec<T>>::new(), HashMap::<K, usize>::new());
    for entry in entries {
        let next = groups.len();
        let place = key_of(&entry).map_or(next, |key| *places.entry(key).or_insert(next));
        match groups.get_mut(place) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    groups
}
