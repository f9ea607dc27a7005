//! A process with those that it starts, none of which may outlive its run.

use std::io;
use std::process::{Child, Command};

/// Dropping it kills them. Outside Unix, only the first is killed.
pub struct ProcessGroup {
    pub leader: Child,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(|leader| Self { leader })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use nix::sys::signal::{Signal, killpg};
            let group = nix::unistd::Pid::from_raw(self.leader.id().cast_signed());
            let _ = killpg(group, Signal::SIGKILL);
        }
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
