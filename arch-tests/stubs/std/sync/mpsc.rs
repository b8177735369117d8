//! Channels.
use crate::{fmt::{Debug, Display}, time::Duration};
pub fn channel<T>() -> (Sender<T>, Receiver<T>);
pub fn sync_channel<T>(bound: usize) -> (SyncSender<T>, Receiver<T>);
#[arch::shared_state] pub struct Sender<T>;
#[arch::shared_state] pub struct SyncSender<T>;
#[arch::shared_state] pub struct Receiver<T>;
impl<T> Clone for Sender<T> {}
impl<T> Clone for SyncSender<T> {}
impl<T> Debug for Sender<T> {}
impl<T> Debug for SyncSender<T> {}
impl<T> Debug for Receiver<T> {}
impl<T> Sender<T> { pub fn send(&self, value: T) -> Result<(), SendError<T>>; }
impl<T> SyncSender<T> { pub fn send(&self, value: T) -> Result<(), SendError<T>>; }
impl<T> SyncSender<T> { pub fn try_send(&self, value: T) -> Result<(), TrySendError<T>>; }
impl<T> Receiver<T> {
    pub fn recv(&self) -> Result<T, RecvError>;
    pub fn try_recv(&self) -> Result<T, TryRecvError>;
    #[arch::source(clock)] pub fn recv_timeout(&self, timeout: Duration) -> Result<T, RecvTimeoutError>;
    pub fn iter(&self) -> Iter<T>;
    pub fn try_iter(&self) -> TryIter<T>;
}
impl<T> IntoIterator for Receiver<T> { type Item = T; type IntoIter = IntoIter<T>; }
impl<T> IntoIterator for &Receiver<T> { type Item = T; type IntoIter = Iter<T>; }
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = T; }
#[arch::borrows] pub struct TryIter<T>;
impl<T> Iterator for TryIter<T> { type Item = T; }
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = T; }
pub struct SendError<T>(pub T);
pub enum TrySendError<T> { Full(T), Disconnected(T) }
impl<T> Debug for SendError<T> {}
impl<T> Debug for TrySendError<T> {}
impl<T> Display for SendError<T> {}
impl<T> Display for TrySendError<T> {}
impl<T> crate::error::Error for SendError<T> {}
impl<T> crate::error::Error for TrySendError<T> {}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct RecvError;
impl Display for RecvError {}
impl crate::error::Error for RecvError {}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum TryRecvError { Empty, Disconnected }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum RecvTimeoutError { Timeout, Disconnected }
impl Display for TryRecvError {}
impl crate::error::Error for TryRecvError {}
impl Display for RecvTimeoutError {}
impl crate::error::Error for RecvTimeoutError {}
