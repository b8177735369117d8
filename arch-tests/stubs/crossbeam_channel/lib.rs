//! Channels with many senders and receivers.
pub mod macros;
use std::{fmt::{Debug, Display}, time::{Duration, Instant}};
pub fn bounded<T>(capacity: usize) -> (Sender<T>, Receiver<T>);
pub fn unbounded<T>() -> (Sender<T>, Receiver<T>);
pub fn never<T>() -> Receiver<T>;
#[arch::source(clock)] pub fn after(duration: Duration) -> Receiver<Instant>;
#[arch::source(clock)] pub fn tick(duration: Duration) -> Receiver<Instant>;
#[arch::source(clock)] pub fn at(when: Instant) -> Receiver<Instant>;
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
pub enum TrySendError<T> { Full(T), Disconnected(T) }
impl<T> SendError<T> { pub fn into_inner(self) -> T; }
impl<T> TrySendError<T> { pub fn into_inner(self) -> T; }
impl<T> Debug for SendError<T> {}
impl<T> Debug for TrySendError<T> {}
impl<T> Display for SendError<T> {}
impl<T> Display for TrySendError<T> {}
impl<T> std::error::Error for SendError<T> {}
impl<T> std::error::Error for TrySendError<T> {}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum TryRecvError { Empty, Disconnected }
impl Display for TryRecvError {}
impl std::error::Error for TryRecvError {}
impl<T> Sender<T> {
    pub fn send(&self, value: T) -> Result<(), SendError<T>>;
    #[arch::source(clock)] pub fn send_timeout(&self, value: T, timeout: Duration) -> Result<(), SendTimeoutError<T>>;
}
impl<T> Receiver<T> {
    pub fn recv(&self) -> Result<T, RecvError>;
    #[arch::source(clock)] pub fn recv_timeout(&self, timeout: Duration) -> Result<T, RecvTimeoutError>;
    #[arch::source(clock)] pub fn recv_deadline(&self, deadline: Instant) -> Result<T, RecvTimeoutError>;
    pub fn iter(&self) -> Iter<T>;
    pub fn try_iter(&self) -> Iter<T>;
}
impl<T> IntoIterator for Receiver<T> { type Item = T; type IntoIter = IntoIter<T>; }
impl<T> IntoIterator for &Receiver<T> { type Item = T; type IntoIter = Iter<T>; }
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = T; }
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = T; }
pub enum SendTimeoutError<T> { Timeout(T), Disconnected(T) }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum RecvTimeoutError { Timeout, Disconnected }
impl Display for RecvTimeoutError {}
impl std::error::Error for RecvTimeoutError {}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct RecvError;
impl Display for RecvError {}
impl std::error::Error for RecvError {}
