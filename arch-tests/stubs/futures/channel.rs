//! Channels.
use std::fmt::Display;
use crate::{sink::Sink, stream::Stream};
pub mod oneshot {
    use super::*;
    pub fn channel<T>() -> (Sender<T>, Receiver<T>);
    #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Canceled;
    impl Display for Canceled {}
    impl std::error::Error for Canceled {}
    #[arch::shared_state] pub struct Sender<T>;
    impl<T> Sender<T> { pub fn send(self, value: T) -> Result<(), T>; pub fn is_canceled(&self) -> bool; }
    #[arch::shared_state] pub struct Receiver<T>;
    impl<T> Future for Receiver<T> { type Output = Result<T, Canceled>; }
    impl<T> Receiver<T> { pub fn try_recv(&mut self) -> Result<Option<T>, Canceled>; pub fn close(&mut self); }
}
pub mod mpsc {
    use super::*;
    pub fn channel<T>(buffer: usize) -> (Sender<T>, Receiver<T>);
    pub fn unbounded<T>() -> (UnboundedSender<T>, UnboundedReceiver<T>);
    #[derive(Clone, Debug)] pub struct SendError;
    impl Display for SendError {}
    impl std::error::Error for SendError {}
    #[derive(Clone, Debug)] pub struct TryRecvError;
    impl Display for TryRecvError {}
    impl std::error::Error for TryRecvError {}
    pub struct TrySendError<T>;
    impl<T> TrySendError<T> { pub fn into_inner(self) -> T; pub fn is_full(&self) -> bool; pub fn is_disconnected(&self) -> bool; }
    #[arch::shared_state] pub struct Sender<T>;
    #[arch::shared_state] pub struct UnboundedSender<T>;
    impl<T> Clone for Sender<T> {}
    impl<T> Clone for UnboundedSender<T> {}
    impl<T> Sink<T> for Sender<T> { type Error = SendError; }
    impl<T> Sink<T> for UnboundedSender<T> { type Error = SendError; }
    impl<T> Sender<T> { pub fn try_send(&mut self, value: T) -> Result<(), TrySendError<T>>; pub fn is_closed(&self) -> bool; }
    impl<T> UnboundedSender<T> { pub fn unbounded_send(&self, value: T) -> Result<(), TrySendError<T>>; pub fn is_closed(&self) -> bool; }
    #[arch::shared_state] pub struct Receiver<T>;
    impl<T> Stream for Receiver<T> { type Item = T; }
    #[arch::shared_state] pub struct UnboundedReceiver<T>;
    impl<T> Stream for UnboundedReceiver<T> { type Item = T; }
    impl<T> Receiver<T> { pub fn try_next(&mut self) -> Result<Option<T>, TryRecvError>; pub fn close(&mut self); }
    impl<T> UnboundedReceiver<T> { pub fn try_next(&mut self) -> Result<Option<T>, TryRecvError>; pub fn close(&mut self); }
}
