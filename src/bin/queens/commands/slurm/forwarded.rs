//! The options of `queens count` that are checked here and used by the tasks.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::commands::count::EngineArgs;

/// Whatever the user gave of [`EngineArgs`], each as `--name` or `--name=value`.
pub struct Forwarded(pub Vec<String>);

impl Forwarded {
    pub fn has(&self, option: &str) -> bool {
        self.0.iter().any(|word| word.split('=').next() == Some(option))
    }
}

impl FromArgMatches for Forwarded {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut words = vec![];
        for option in EngineArgs::augment_args(Command::new("count")).get_arguments() {
            let id = option.get_id().as_str();
            if matches.value_source(id) != Some(ValueSource::CommandLine) {
                continue;
            }
            let Some(name) = option.get_long() else { continue };
            if !option.get_action().takes_values() {
                words.push(format!("--{name}"));
                continue;
            }
            for value in matches.get_raw(id).into_iter().flatten() {
                let value =
                    value.to_str().ok_or_else(|| clap::Error::new(ErrorKind::InvalidUtf8))?;
                words.push(format!("--{name}={value}"));
            }
        }
        Ok(Self(words))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for Forwarded {
    fn augment_args(command: Command) -> Command {
        let options = EngineArgs::augment_args(Command::new("count"));
        let options = options.get_arguments().cloned();
        command.args(options.map(|option| option.help_heading("Passed to each task's count")))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
