//! Channels on which each receiver sees each value.
use std::fmt::{Debug, Display};
pub mod error {
    use super::*;
    #[derive(Debug)] pub struct SendError<T>(pub T);
    impl<T> Display for SendError<T> {}
    impl<T> std::error::Error for SendError<T> {}
    #[derive(Clone, Debug, PartialEq, Eq)] pub enum RecvError { Closed, Lagged(u64) }
    #[derive(Clone, Debug, PartialEq, Eq)] pub enum TryRecvError { Empty, Closed, Lagged(u64) }
    impl Display for RecvError {}
    impl std::error::Error for RecvError {}
    impl Display for TryRecvError {}
    impl std::error::Error for TryRecvError {}
}
pub fn channel<T>(capacity: usize) -> (Sender<T>, Receiver<T>);
#[arch::shared_state] pub struct Sender<T>;
#[arch::shared_state] pub struct Receiver<T>;
impl<T> Clone for Sender<T> {}
impl<T> Debug for Sender<T> {}
impl<T> Debug for Receiver<T> {}
impl<T> Sender<T> {
    pub fn new(capacity: usize) -> Self;
    pub fn send(&self, value: T) -> Result<usize, error::SendError<T>>;
    pub fn subscribe(&self) -> Receiver<T>;
    pub fn receiver_count(&self) -> usize;
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub async fn closed(&self);
}
impl<T> Receiver<T> {
    pub async fn recv(&mut self) -> Result<T, error::RecvError> where T: Clone;
    pub fn blocking_recv(&mut self) -> Result<T, error::RecvError> where T: Clone;
    pub fn try_recv(&mut self) -> Result<T, error::TryRecvError> where T: Clone;
    pub fn resubscribe(&self) -> Self;
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
}
