use alloc::{
    string::{String, ToString},
    vec::Vec,
};

pub(super) fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// Writes each method three times: in a trait object, for the generic type, and on the wrapper of
/// that object. Each argument has its public type, and after `as` the one that it converts to.
macro_rules! methods {
    (
        $erased:ident for $typed:ident<$game:ident $(: $bound:ident + $other:ident)?> as $wrapper:ident;
        $(
            $(#[$meta:meta])*
            $vis:vis fn $name:ident(&$($mut:ident)?, $($arg:ident: $public:ty as $type:ty),*) -> $output:ty =
                |$this:ident| $body:expr;
        )+
    ) => {
        trait $erased: core::any::Any + core::fmt::Debug + Send + Sync {
            $(fn $name(&$($mut)? self, $($arg: $type),*) -> $output;)+
        }

        impl<$game: crate::Builtin $(+ $bound + $other)?> $erased for $typed<$game> {
            $(fn $name(&$($mut)? self, $($arg: $type),*) -> $output {
                let $this = self;
                $body
            })+
        }

        #[allow(clippy::useless_conversion, clippy::missing_errors_doc)]
        impl $wrapper {
            $($(#[$meta])* $vis fn $name(&$($mut)? self, $($arg: $public),*) -> $output {
                self.0.$name($($arg.into()),*)
            })+
        }
    };
}

pub(crate) use methods;
