//! The `Error` trait.
use crate::fmt::{Debug, Display};
pub trait Error: Debug + Display {
    fn source(&self) -> Option<&dyn Error>;
    fn cause(&self) -> Option<&dyn Error>;
    fn description(&self) -> &str;
}
impl<T: Error> Error for &T {}
impl dyn Error {
    pub fn is<T>(&self) -> bool;
    pub fn downcast_ref<T>(&self) -> Option<&T>;
    pub fn downcast_mut<T>(&mut self) -> Option<&mut T>;
    pub fn downcast<T>(self: Box<Self>) -> Result<Box<T>, Box<dyn Error>>;
}
