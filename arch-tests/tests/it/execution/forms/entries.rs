//! The function that a rule starts from, and `drive`, which runs it and says whether it succeeded.

use super::Form;

pub const FUNCTIONS: &[Form] = forms! {
    6 [] {
        pub fn entry() -> Outcome { INNER[result] Ok(()) }
        #[cfg(test)] pub fn drive() -> bool { entry().is_ok() }
    }
    4 [] {
        pub async fn entry() -> Outcome { INNER[result async] Ok(()) }
        #[cfg(test)] pub fn drive() -> bool { block_on(entry()).is_ok() }
    }
    2 [] {
        pub fn entry() { INNER[unit] }
        #[cfg(test)] pub fn drive() -> bool { entry(); true }
    }
    1 [] {
        pub fn entry() -> bool { INNER[bool] true }
        #[cfg(test)] pub fn drive() -> bool { entry(); true }
    }
    1 [] {
        pub fn entry() -> Option<()> { INNER[option] Some(()) }
        #[cfg(test)] pub fn drive() -> bool { entry(); true }
    }
};

pub const EVENT_HANDLERS: &[Form] = forms! {
    4 [] {
        pub fn entry(event: &Event) -> Outcome { INNER[result event] Ok(()) }
        #[cfg(test)] pub fn drive() -> bool { entry(&receive()).is_ok() }
    }
    2 [] {
        pub async fn entry(owned: Event) -> Outcome { let event = &owned; INNER[result async event] Ok(()) }
        #[cfg(test)] pub fn drive() -> bool { block_on(entry(receive())).is_ok() }
    }
    2 [] {
        pub fn entry() -> Outcome {
            while let Some(event) = &next_event() { INNER[result loop event] }
            Ok(())
        }
        #[cfg(test)] pub fn drive() -> bool { entry().is_ok() }
    }
    1 [] {
        pub fn entry() { loop { let event = &receive(); INNER[unit loop event] } }
        #[cfg(test)] pub fn drive() -> bool { entry(); true }
    }
    2 [] {
        pub fn entry(message: &Message) -> Outcome {
            match message {
                Message::Tick => { NOISE[result] }
                Message::Event(event) => { INNER[result event] }
            }
            Ok(())
        }
        #[cfg(test)] pub fn drive() -> bool { entry(&message()).is_ok() }
    }
    1 [] {
        pub fn entry() {
            let Message::Event(event) = &message() else { return };
            INNER[unit event]
        }
        #[cfg(test)] pub fn drive() -> bool { entry(); true }
    }
};
