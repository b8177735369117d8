//! Channels for one value.
use std::fmt::Display;
pub mod error {
    use super::*;
    #[derive(Clone, Debug)] pub struct RecvError;
    impl Display for RecvError {}
    impl std::error::Error for RecvError {}
    #[derive(Clone, Debug, PartialEq, Eq)] pub enum TryRecvError { Empty, Closed }
    impl Display for TryRecvError {}
    impl std::error::Error for TryRecvError {}
}
pub fn channel<T>() -> (Sender<T>, Receiver<T>);
#[arch::shared_state] #[derive(Debug)] pub struct Sender<T>;
impl<T> Sender<T> {
    pub fn send(self, value: T) -> Result<(), T>;
    pub async fn closed(&mut self);
    pub fn is_closed(&self) -> bool;
}
#[arch::shared_state] #[derive(Debug)] pub struct Receiver<T>;
impl<T> Future for Receiver<T> { type Output = Result<T, error::RecvError>; }
impl<T> Receiver<T> {
    pub fn try_recv(&mut self) -> Result<T, error::TryRecvError>;
    pub fn blocking_recv(self) -> Result<T, error::RecvError>;
    pub fn close(&mut self);
}
