//! Maps and sets written in place.
#![arch::audited]
#[macro_export] macro_rules! hashmap { ($($key:expr => $value:expr),* $(,)?) => { { let mut map = __arch::std::collections::HashMap::new(); $(map.insert($key, $value);)* map } } }
#[macro_export] macro_rules! btreemap { ($($key:expr => $value:expr),* $(,)?) => { { let mut map = __arch::std::collections::BTreeMap::new(); $(map.insert($key, $value);)* map } } }
#[macro_export] macro_rules! hashset { ($($value:expr),* $(,)?) => { { let mut set = __arch::std::collections::HashSet::new(); $(set.insert($value);)* set } } }
#[macro_export] macro_rules! btreeset { ($($value:expr),* $(,)?) => { { let mut set = __arch::std::collections::BTreeSet::new(); $(set.insert($value);)* set } } }
