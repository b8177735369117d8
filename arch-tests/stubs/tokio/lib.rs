//! The tokio runtime.
#![arch::audited]
pub mod macros;
pub mod io;
pub mod runtime;
pub mod sync;
pub mod task;
#[arch::source(file)] pub mod fs;
#[arch::source(network)] pub mod net;
#[arch::source(process)] pub mod process;
#[arch::source(clock)] pub mod time;
pub use task::spawn;
#[arch::source(process)] pub mod signal {
    pub async fn ctrl_c() -> std::io::Result<()>;
    pub mod unix {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct SignalKind;
        impl SignalKind {
            pub fn interrupt() -> SignalKind;
            pub fn terminate() -> SignalKind;
            pub fn hangup() -> SignalKind;
            pub fn quit() -> SignalKind;
            pub fn child() -> SignalKind;
            pub fn user_defined1() -> SignalKind;
            pub fn user_defined2() -> SignalKind;
        }
        pub struct Signal;
        impl Signal { pub async fn recv(&mut self) -> Option<()>; }
        pub fn signal(kind: SignalKind) -> std::io::Result<Signal>;
    }
}
