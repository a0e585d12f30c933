//! `oddsmith completions`: tab completion for a shell.

use clap::Args;
use clap_complete::Shell;

use crate::console::{Console, Outcome};

const EXAMPLES: &str = "\
Examples:
  oddsmith completions bash > ~/.local/share/bash-completion/completions/oddsmith
  oddsmith completions zsh > ~/.zfunc/_oddsmith
  oddsmith completions fish > ~/.config/fish/completions/oddsmith.fish";

/// Print a script that completes commands and flags in your shell
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        // Written straight to a closed pipe, the generator would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::all_commands(), "oddsmith", &mut script);
        console.data(&script)
    }
}
