//! Dynamic typing.
pub trait Any {
    #[arch::required] fn type_id(&self) -> TypeId;
}
impl<T> Any for T {}
impl dyn Any {
    pub fn is<T>(&self) -> bool;
    pub fn downcast_ref<T>(&self) -> Option<&T>;
    pub fn downcast_mut<T>(&mut self) -> Option<&mut T>;
}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct TypeId;
impl TypeId { pub fn of<T>() -> TypeId; }
pub fn type_name<T>() -> &str;
pub fn type_name_of_val<T>(value: &T) -> &str;
