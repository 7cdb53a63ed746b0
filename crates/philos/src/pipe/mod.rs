//! The protocol of `philos pipe`: a program in any language sends [`Request`]s and gets [`Reply`]s,
//! in JSON. One [`Server`] holds many games, each in a [`Session`](crate::Session).
//!
//! ```
//! use philos::pipe::{Request, Server};
//!
//! let mut server = Server::new(7.into());
//! server.answer_line(br#"{"table": "club", "game": "chess"}"#);
//!
//! let mut request = Request::default();
//! request.table = Some("club".into());
//! request.play = ["e4", "e5"].into_iter().collect();
//! assert!(server.answer(request)?.played.iter().eq(["e2e4", "e7e5"]));
//!
//! let refusal = server.answer_line(br#"{"table": "club", "as": 1, "play": ["Nc6"]}"#);
//! assert_eq!(refusal, r#"{"error":"it is not your turn","code":"not-your-turn"}"#);
//! # Ok::<(), philos::pipe::Refusal>(())
//! ```

mod act;
mod read;
mod refusal;
mod reply;
mod request;
mod server;
mod texts;

pub use self::{
    refusal::Refusal,
    reply::{ClockReading, News, Ranked, Reply},
    request::{ExtraTime, MAX_NAME_BYTES, MAX_REQUEST_BYTES, Request},
    server::{MAX_TABLES, Server},
    texts::Texts,
};
