//! Channels with many senders and one receiver.
use std::{fmt::{Debug, Display}, task::{Context, Poll}, time::Duration};
use self::error::{SendError, SendTimeoutError, TryRecvError, TrySendError};
pub mod error {
    use super::*;
    pub struct SendError<T>(pub T);
    pub enum TrySendError<T> { Full(T), Closed(T) }
    pub enum SendTimeoutError<T> { Timeout(T), Closed(T) }
    impl<T> Debug for SendError<T> {}
    impl<T> Debug for TrySendError<T> {}
    impl<T> Debug for SendTimeoutError<T> {}
    impl<T> Display for SendError<T> {}
    impl<T> Display for TrySendError<T> {}
    impl<T> Display for SendTimeoutError<T> {}
    impl<T> std::error::Error for SendError<T> {}
    impl<T> std::error::Error for TrySendError<T> {}
    impl<T> std::error::Error for SendTimeoutError<T> {}
    #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum TryRecvError { Empty, Disconnected }
    impl Display for TryRecvError {}
    impl std::error::Error for TryRecvError {}
}
pub fn channel<T>(buffer: usize) -> (Sender<T>, Receiver<T>);
pub fn unbounded_channel<T>() -> (UnboundedSender<T>, UnboundedReceiver<T>);
#[arch::shared_state] pub struct Sender<T>;
#[arch::shared_state] pub struct UnboundedSender<T>;
#[arch::shared_state] pub struct Receiver<T>;
#[arch::shared_state] pub struct UnboundedReceiver<T>;
#[arch::shared_state] #[arch::borrows] pub struct WeakSender<T>;
#[arch::shared_state] #[arch::borrows] pub struct WeakUnboundedSender<T>;
#[arch::shared_state] #[arch::borrows] pub struct Permit<T>;
#[arch::shared_state] #[arch::borrows] pub struct OwnedPermit<T>;
impl<T> Clone for Sender<T> {}
impl<T> Clone for UnboundedSender<T> {}
impl<T> Clone for WeakSender<T> {}
impl<T> Clone for WeakUnboundedSender<T> {}
impl<T> Debug for Sender<T> {}
impl<T> Debug for UnboundedSender<T> {}
impl<T> Debug for WeakSender<T> {}
impl<T> Debug for WeakUnboundedSender<T> {}
impl<T> Debug for Receiver<T> {}
impl<T> Debug for UnboundedReceiver<T> {}
impl<T> Sender<T> {
    pub async fn send(&self, value: T) -> Result<(), SendError<T>>;
    pub fn try_send(&self, value: T) -> Result<(), TrySendError<T>>;
    pub fn blocking_send(&self, value: T) -> Result<(), SendError<T>>;
    #[arch::source(clock)] pub async fn send_timeout(&self, value: T, timeout: Duration) -> Result<(), SendTimeoutError<T>>;
    pub async fn reserve(&self) -> Result<Permit<T>, SendError<()>>;
    pub async fn reserve_owned(self) -> Result<OwnedPermit<T>, SendError<()>>;
    pub fn try_reserve(&self) -> Result<Permit<T>, TrySendError<()>>;
    pub fn capacity(&self) -> usize;
    pub fn max_capacity(&self) -> usize;
}
impl<T> UnboundedSender<T> { pub fn send(&self, value: T) -> Result<(), SendError<T>>; }
impl<T> Sender<T> { pub async fn closed(&self); pub fn is_closed(&self) -> bool; pub fn same_channel(&self, other: &Self) -> bool; pub fn downgrade(&self) -> WeakSender<T>; }
impl<T> UnboundedSender<T> { pub async fn closed(&self); pub fn is_closed(&self) -> bool; pub fn same_channel(&self, other: &Self) -> bool; pub fn downgrade(&self) -> WeakUnboundedSender<T>; }
impl<T> WeakSender<T> { pub fn upgrade(&self) -> Option<Sender<T>>; }
impl<T> WeakUnboundedSender<T> { pub fn upgrade(&self) -> Option<UnboundedSender<T>>; }
impl<T> Permit<T> { pub fn send(self, value: T); }
impl<T> OwnedPermit<T> { pub fn send(self, value: T) -> Sender<T>; }
impl<T> Receiver<T> {
    pub async fn recv(&mut self) -> Option<T>;
    pub async fn recv_many(&mut self, buffer: &mut Vec<T>, limit: usize) -> usize;
    pub fn try_recv(&mut self) -> Result<T, TryRecvError>;
    pub fn blocking_recv(&mut self) -> Option<T>;
    pub fn poll_recv(&mut self, cx: &mut Context) -> Poll<Option<T>>;
    pub fn close(&mut self);
    pub fn is_closed(&self) -> bool;
    pub fn is_empty(&self) -> bool;
    pub fn len(&self) -> usize;
}
impl<T> UnboundedReceiver<T> {
    pub async fn recv(&mut self) -> Option<T>;
    pub async fn recv_many(&mut self, buffer: &mut Vec<T>, limit: usize) -> usize;
    pub fn try_recv(&mut self) -> Result<T, TryRecvError>;
    pub fn blocking_recv(&mut self) -> Option<T>;
    pub fn poll_recv(&mut self, cx: &mut Context) -> Poll<Option<T>>;
    pub fn close(&mut self);
    pub fn is_closed(&self) -> bool;
    pub fn is_empty(&self) -> bool;
    pub fn len(&self) -> usize;
}
