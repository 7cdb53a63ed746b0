/// Defines a game's options: a struct with public fields that implements [`Options`](crate::Options).
///
/// Each field has a doc comment, which is its help; a type that is a
/// [`Value`](crate::options::Value); and the book's value. Its name in text has hyphens for
/// underscores. There may be up to 64 fields. Any of these may follow the value, in this order:
///
/// - `in 2..=6`, the range of its numbers;
/// - `step Add(4)`, the [`RangeStep`](crate::options::RangeStep) in which a form offers them;
/// - `label "Players"`, what a form calls it;
/// - `needs "length=0"`, the [conditions](crate::options::Condition) under which it has any use.
///
/// Only the range is enforced. Any of these may follow the struct, in this order:
///
/// - `builder` names a type with a setter for each field, which `builder()` then returns;
/// - `defaults` sets those options that were not given and whose default depends on others;
/// - `check` refuses what cannot be played together.
///
/// ```
/// use philos_core::{Options, RulesError, choices, options};
///
/// choices! {
///     /// Who wins.
///     pub enum Goal {
///         /// Whoever takes the last match.
///         Last = "last",
///         /// Whoever does not.
///         NotLast = "not-last",
///     }
/// }
///
/// options! {
///     /// The options of Nim.
///     pub struct Rules {
///         /// How many matches there are.
///         matches: u8 = 21, in 1..=100, label "Matches";
///         /// The most that one move takes. It is 2 by default with `goal=not-last`.
///         most_taken: u8 = 3, in 1..=9;
///         /// Who wins.
///         goal: Goal = Goal::Last;
///     }
///     builder: RulesBuilder;
///     defaults: |rules, given| {
///         if rules.goal == Goal::NotLast && !given.has("most-taken") {
///             rules.most_taken = 2;
///         }
///     };
///     check: |rules| RulesError::unless(rules.most_taken <= rules.matches, "most-taken", "it exceeds `matches`");
/// }
///
/// let rules: Rules = "Goal=not-last matches=21".parse()?;
/// assert_eq!((rules.most_taken, rules.to_string().as_str()), (2, "goal=not-last"));
/// assert_eq!(Rules::builder().goal(Goal::NotLast).build(), Ok(rules));
/// assert_eq!(Rules::builder().goal(Goal::NotLast).most_taken(3).build()?.most_taken, 3);
/// assert_eq!(Rules::list()[0].help(), "How many matches there are.");
///
/// let error = "matches=0".parse::<Rules>().unwrap_err();
/// assert_eq!(error.to_string(), "option `matches` takes 1 to 100, not `0`");
/// # Ok::<(), RulesError>(())
/// ```
#[macro_export]
macro_rules! options {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {
            $(
                $(#[doc = $doc:literal])+
                $field:ident: $type:ty = $default:expr $(, in $least:literal ..= $most:expr)?
                    $(, step $step:ident($by:literal))?
                    $(, label $label:literal)?
                    $(, needs $needs:literal)?;
            )*
        }
        $(builder: $builder:ident;)?
        $(defaults: $defaults:expr;)?
        $(check: $check:expr;)?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[non_exhaustive]
        $vis struct $name {
            $(
                $(#[doc = $doc])+
                ///
                #[doc = concat!(
                    "Default: `", stringify!($default), "`.",
                    $(" Range: `", stringify!($least), "..=", stringify!($most), "`.",)?
                )]
                pub $field: $type,
            )*
        }

        #[allow(unused_variables, unused_imports, dead_code, non_camel_case_types)]
        const _: () = {
            use ::core::{fmt, result::Result};
            use $crate::__private::Fields;

            enum __Index {
                $($field,)*
            }

            assert!(<$name as Fields>::LIST.len() <= 64, "a game has at most 64 options");

            impl Fields for $name {
                const LIST: &'static [$crate::options::OptionInfo] = &[$($crate::options::OptionInfo::__new(
                    {
                        const NAME: [u8; stringify!($field).len()] = $crate::__private::kebab_case(stringify!($field));
                        match ::core::str::from_utf8(&NAME) {
                            Ok(name) => name,
                            Err(_) => unreachable!(),
                        }
                    },
                    concat!($($label)?),
                    concat!($($doc),+),
                    <$type as $crate::options::Value>::VALUES
                        $(.with_range($least, $most))?
                        $(.with_step($crate::options::RangeStep::$step($by)))?,
                    concat!($($needs)?),
                )),*];

                fn read_field(&mut self, index: usize, text: &str) -> bool {
                    $(if index == __Index::$field as usize {
                        return $crate::options::Value::read(text).map(|value| self.$field = value).is_some();
                    })*
                    false
                }

                fn write_field(&self, index: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    $(if index == __Index::$field as usize {
                        return $crate::options::Value::write(&self.$field, f);
                    })*
                    Ok(())
                }

                fn copy_field(&mut self, index: usize, from: &Self) {
                    $(if index == __Index::$field as usize {
                        self.$field = from.$field;
                    })*
                }

                fn field_is_valid(&self, index: usize) -> bool {
                    $(if index == __Index::$field as usize {
                        return $crate::options::Value::is_among(&self.$field, &Self::LIST[index].values());
                    })*
                    false
                }

                fn fill_defaults(&mut self, given: $crate::options::Given) {
                    $(
                        let fill: fn(&mut Self, $crate::options::Given) = $defaults;
                        fill(self, given);
                    )?
                }

                fn check_together(&self) -> Result<(), $crate::RulesError> {
                    $(
                        let check: fn(&Self) -> Result<(), $crate::RulesError> = $check;
                        check(self)?;
                    )?
                    Ok(())
                }
            }

            impl $crate::Options for $name {}

            #[allow(clippy::derivable_impls)]
            impl ::core::default::Default for $name {
                fn default() -> Self {
                    Self { $($field: $default,)* }
                }
            }

            impl fmt::Display for $name {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    $crate::__private::write_options(self, f)
                }
            }

            impl ::core::str::FromStr for $name {
                type Err = $crate::RulesError;

                fn from_str(text: &str) -> Result<Self, $crate::RulesError> {
                    $crate::__private::read_options(text)
                }
            }
        };

        $crate::__options_builder! { [$($builder)?] $vis $name $($(#[doc = $doc])+ $field: $type;)* }
        $crate::serde_as_text!($name);
    };
}

/// Defines the builder that [`options!`](crate::options!) was asked for, if any.
#[doc(hidden)]
#[macro_export]
macro_rules! __options_builder {
    ([] $($rest:tt)*) => {};
    ([$builder:ident] $vis:vis $name:ident $($(#[$doc:meta])+ $field:ident: $type:ty;)*) => {
        #[doc = concat!("Builds [`", stringify!($name), "`] option by option.")]
        ///
        /// Whatever is set is kept, and the rest get the defaults that go with it, exactly as if
        /// the options were read from text.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[must_use]
        $vis struct $builder {
            options: $name,
            given: u64,
        }

        #[allow(dead_code, non_camel_case_types)]
        const _: () = {
            enum __Index {
                $($field,)*
            }

            impl $name {
                /// A builder in which no option is set yet.
                pub fn builder() -> $builder {
                    $builder { options: ::core::default::Default::default(), given: 0 }
                }
            }

            impl $builder {
                $($(#[$doc])+
                pub fn $field(mut self, $field: $type) -> Self {
                    self.options.$field = $field;
                    self.given |= 1 << __Index::$field as u32;
                    self
                })*

                /// The options.
                ///
                /// # Errors
                /// If a value is out of range, or the options cannot be played together.
                pub fn build(self) -> ::core::result::Result<$name, $crate::RulesError> {
                    $crate::__private::finish_options(self.options, self.given)
                }
            }
        };
    };
}

/// Defines an enum whose values are written as words: an option for
/// [`options!`](crate::options!), or the moves of a simple game.
///
/// ```
/// philos_core::choices! {
///     pub enum Move { Hit = "hit", Stand = "stand" }
/// }
///
/// assert_eq!((" Hit".parse(), Move::Stand.to_string()), (Ok(Move::Hit), "stand".into()));
/// let error = "split".parse::<Move>().unwrap_err();
/// assert_eq!(error.to_string(), "expected `hit` or `stand`, but found `split`");
/// ```
#[macro_export]
macro_rules! choices {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[non_exhaustive]
        $vis enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $crate::options::Value for $name {
            const VALUES: $crate::options::Values = $crate::options::Values::words(&[$($word),+]);

            fn read(text: &str) -> ::core::option::Option<Self> {
                let index = Self::VALUES.words.iter().position(|word| $crate::text::is_name(text, word))?;
                Some([$(Self::$variant),+][index])
            }

            fn write(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.write_str(Self::VALUES.words[*self as usize])
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::options::Value::write(self, f)
            }
        }

        impl ::core::str::FromStr for $name {
            type Err = $crate::SyntaxError;

            fn from_str(text: &str) -> ::core::result::Result<Self, $crate::SyntaxError> {
                $crate::options::Value::read($crate::text::trim(text)).ok_or_else(|| {
                    let words = concat!($(" or `", $word, "`"),+);
                    $crate::SyntaxError::new(&words[" or ".len()..], text)
                })
            }
        }
    };
}
