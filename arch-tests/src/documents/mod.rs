//! Written records: Markdown in, and decision records, tables and quantities out. Knows no Rust.

mod amount;
mod claims;
mod files;
mod html;
mod markdown;
mod marks;
mod numbers;
mod prose;
mod record_links;
mod records;
mod registry;
mod table;
#[cfg(test)]
mod tests;
mod units;
mod vendored;

pub use self::amount::{Amount, Exact};
pub use self::claims::{Citation, Claims, Quantity, Scope, ScopeKind};
pub use self::files::{Documents, is_generated};
pub use self::markdown::{Comment, Document};
pub use self::record_links::{Link, RecordId, Relation};
pub use self::records::{Record, Records};
pub use self::registry::{Entry, QuantityId, Registry};
pub use self::table::Cell;
pub use self::vendored::{Declaration, VendoredModule};
