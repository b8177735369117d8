//! Maps and sets written in place.
#[macro_export] macro_rules! indexmap { ($($key:expr => $value:expr),* $(,)?) => { { let mut map = $crate::IndexMap::new(); $(map.insert($key, $value);)* map } } }
#[macro_export] macro_rules! indexset { ($($value:expr),* $(,)?) => { { let mut set = $crate::IndexSet::new(); $(set.insert($value);)* set } } }
