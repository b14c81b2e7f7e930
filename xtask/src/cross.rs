//! Compiling for another platform.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, bail};

use crate::cargo::{self, Metadata, cargo};

/// Names the folder of another Rust toolchain, for a machine whose usual one lacks a target.
const TOOLCHAIN_VARIABLE: &str = "LOVESWEEPER_CROSS_TOOLCHAIN";

/// A way to run cargo for one target.
pub(crate) struct Cross {
    target: &'static str,
    /// The folder of the toolchain's programs. The usual toolchain needs none.
    programs: Option<PathBuf>,
    /// The toolchain's folder.
    pub(crate) sysroot: PathBuf,
    /// Whether the standard library must be built, because the toolchain has only its source.
    builds_std: bool,
    /// A folder of its own, because another compiler would make the usual one's contents stale.
    target_directory: PathBuf,
}

impl Cross {
    pub(crate) fn to(target: &'static str) -> Result<Self> {
        let programs = env::var_os(TOOLCHAIN_VARIABLE).map(|folder| Path::new(&folder).join("bin"));
        let rustc = programs.as_ref().map_or("rustc".into(), |programs| programs.join("rustc"));
        let sysroot = cargo::read(Command::new(rustc).args(["--print", "sysroot"]))?;
        let sysroot = PathBuf::from(sysroot.trim());
        let libraries = sysroot.join("lib/rustlib");
        let builds_std = !libraries.join(target).exists();
        if builds_std && !(programs.is_some() && libraries.join("src").exists()) {
            bail!(
                "this needs `rustup target add {target}`, or a toolchain in {TOOLCHAIN_VARIABLE}"
            );
        }
        let target_directory = Metadata::of_workspace()?.target_directory.join("cross");
        Ok(Self { target, programs, sysroot, builds_std, target_directory })
    }

    /// Returns a cargo command for the target. `arguments` begin with a subcommand, such as `build`.
    pub(crate) fn cargo(&self, arguments: &str) -> Result<Command> {
        let (subcommand, rest) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let std = if self.builds_std { "-Zbuild-std=std,panic_abort" } else { "" };
        let arguments = format!("{subcommand} --locked --target {} {std} {rest}", self.target);
        let mut command = match &self.programs {
            None => cargo(&arguments),
            Some(programs) => {
                let mut command = cargo::cargo_at(programs.join("cargo"), &arguments);
                let usual = env::var_os("PATH").unwrap_or_default();
                let path = [programs.clone()].into_iter().chain(env::split_paths(&usual));
                command.env("PATH", env::join_paths(path)?).env_remove("CARGO");
                // These variables would lead cargo back to the usual compiler's libraries.
                command.env_remove("LD_LIBRARY_PATH").env_remove("RUSTUP_TOOLCHAIN");
                command
            }
        };
        if self.builds_std {
            command.env("RUSTC_BOOTSTRAP", "1");
        }
        command.env("CARGO_TARGET_DIR", &self.target_directory);
        Ok(command)
    }

    /// Returns the folder of a profile's output.
    pub(crate) fn output(&self, profile: &str) -> PathBuf {
        self.target_directory.join(self.target).join(profile)
    }
}
