//! Channels that keep the latest value.
use std::{fmt::{Debug, Display}, intrinsics::any, ops::Deref};
pub mod error {
    use super::*;
    pub struct SendError<T>(pub T);
    impl<T> Debug for SendError<T> {}
    impl<T> Display for SendError<T> {}
    impl<T> std::error::Error for SendError<T> {}
    #[derive(Clone, Debug)] pub struct RecvError;
    impl Display for RecvError {}
    impl std::error::Error for RecvError {}
}
pub fn channel<T>(initial: T) -> (Sender<T>, Receiver<T>);
#[arch::shared_state] #[derive(Debug)] pub struct Sender<T>;
#[arch::shared_state] #[derive(Debug)] pub struct Receiver<T>;
impl<T> Clone for Sender<T> {}
impl<T> Clone for Receiver<T> {}
impl<T: Default> Default for Sender<T> {}
#[arch::borrows] #[derive(Debug)] pub struct Ref<T>;
impl<T> Deref for Ref<T> { type Target = T; }
impl<T> Sender<T> {
    pub fn new(initial: T) -> Self;
    pub fn send(&self, value: T) -> Result<(), error::SendError<T>>;
    pub fn send_replace(&self, value: T) -> T;
    pub fn send_modify<F: FnOnce(&mut T)>(&self, modify: F) { modify(any()) }
    pub fn send_if_modified<F: FnOnce(&mut T) -> bool>(&self, modify: F) -> bool { modify(any()) }
    pub fn borrow(&self) -> Ref<T>;
    pub fn subscribe(&self) -> Receiver<T>;
    pub fn receiver_count(&self) -> usize;
    pub fn is_closed(&self) -> bool;
    pub async fn closed(&self);
}
impl<T> Receiver<T> {
    pub fn borrow(&self) -> Ref<T>;
    pub fn borrow_and_update(&mut self) -> Ref<T>;
    pub fn has_changed(&self) -> Result<bool, error::RecvError>;
    pub fn mark_changed(&mut self);
    pub fn mark_unchanged(&mut self);
    pub async fn changed(&mut self) -> Result<(), error::RecvError>;
    pub async fn wait_for<F: FnMut(&T) -> bool>(&mut self, f: F) -> Result<Ref<T>, error::RecvError>;
}
