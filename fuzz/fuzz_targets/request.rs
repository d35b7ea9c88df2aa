//! Any parameters give a search that can start, or one clean line of error. Any `Host` that is
//! welcome names this machine.
#![no_main]

use libfuzzer_sys::fuzz_target;
use queens::trace::Trace;

// These parsers belong to the binary, so they are compiled from its source.
#[path = "../../src/bin/queens/commands"]
mod commands {
    pub mod serve {
        pub mod hosts;
        pub mod query;
    }
    pub mod trace {
        pub mod search;
        #[expect(dead_code)]
        pub mod span;
        pub mod page {
            pub const MAX_SIZE: u32 = 16;
        }
    }
}

use commands::serve::{hosts::Hosts, query::Query};

fuzz_target!(|text: &str| {
    match Query::parse(text) {
        Ok(query) => {
            assert!((1..=16).contains(&query.puzzle.size()) && query.step >= 1 && query.page >= 1);
            assert!(query.steps.is_none_or(|span| (1..=span.last).contains(&span.first)));
            assert!(Trace::new(&query.puzzle, query.options).unwrap().steps().nth(1).is_some());
        }
        Err(fault) => assert!(!fault.contains(char::is_control), "{fault:?}"),
    }
    if Hosts::new([127, 0, 0, 1].into(), &[]).welcome(text) {
        let host = text.trim_start_matches(['[', ']']).to_lowercase();
        assert!(["localhost", "127.", "0", "::"].iter().any(|own| host.starts_with(own)), "{text}");
    }
});
