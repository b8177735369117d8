//! Asynchronous channels.
use std::fmt::{Debug, Display};
pub fn bounded<T>(capacity: usize) -> (Sender<T>, Receiver<T>);
pub fn unbounded<T>() -> (Sender<T>, Receiver<T>);
#[arch::shared_state] pub struct Sender<T>;
#[arch::shared_state] pub struct Receiver<T>;
impl<T> Clone for Sender<T> {}
impl<T> Clone for Receiver<T> {}
impl<T> Debug for Sender<T> {}
impl<T> Debug for Receiver<T> {}
impl<T> Sender<T> { pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn is_full(&self) -> bool; pub fn capacity(&self) -> Option<usize>; }
impl<T> Receiver<T> { pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn is_full(&self) -> bool; pub fn capacity(&self) -> Option<usize>; }
impl<T> Sender<T> { pub fn try_send(&self, value: T) -> Result<(), TrySendError<T>>; }
impl<T> Receiver<T> { pub fn try_recv(&self) -> Result<T, TryRecvError>; }
pub struct SendError<T>(pub T);
pub enum TrySendError<T> { Full(T), Closed(T) }
impl<T> SendError<T> { pub fn into_inner(self) -> T; }
impl<T> TrySendError<T> { pub fn into_inner(self) -> T; }
impl<T> Debug for SendError<T> {}
impl<T> Debug for TrySendError<T> {}
impl<T> Display for SendError<T> {}
impl<T> Display for TrySendError<T> {}
impl<T> std::error::Error for SendError<T> {}
impl<T> std::error::Error for TrySendError<T> {}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum TryRecvError { Empty, Closed }
impl Display for TryRecvError {}
impl std::error::Error for TryRecvError {}
impl<T> Sender<T> {
    pub async fn send(&self, value: T) -> Result<(), SendError<T>>;
    pub fn send_blocking(&self, value: T) -> Result<(), SendError<T>>;
    pub fn close(&self) -> bool;
    pub fn is_closed(&self) -> bool;
}
impl<T> Receiver<T> {
    pub async fn recv(&self) -> Result<T, RecvError>;
    pub fn recv_blocking(&self) -> Result<T, RecvError>;
    pub fn close(&self) -> bool;
    pub fn is_closed(&self) -> bool;
}
impl<T> futures::Stream for Receiver<T> { type Item = T; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct RecvError;
impl Display for RecvError {}
impl std::error::Error for RecvError {}
