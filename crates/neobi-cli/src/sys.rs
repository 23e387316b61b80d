//! All that the command asks of the operating system.

use std::path::Path;

use sysinfo::{MemoryRefreshKind, Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Reads this process's use of memory.
pub struct Memory {
    system: Option<System>,
    pid: Pid,
}

impl Memory {
    pub fn new() -> Self {
        Self { system: System::new().ok(), pid: Pid::from_u32(std::process::id()) }
    }

    /// Resident bytes, or 0 where the system does not say.
    pub fn in_use(&mut self) -> usize {
        self.process().map_or(0, |process| saturate(process.memory()))
    }

    /// The least of what the machine has available, what the process's cgroup allows, and what its limits allow.
    pub fn available(&mut self) -> usize {
        let machine = self.system.as_mut().and_then(|system| {
            system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
            Some(system.available_memory()).filter(|&bytes| bytes > 0)
        });
        let cgroup = self
            .process()
            .and_then(Process::cgroup_limits)
            .map(|cgroup| cgroup.total_memory.saturating_sub(cgroup.rss));
        // A limit on address space also counts room that was reserved and never used.
        let address_space = address_space_limit().map(|bytes| bytes / 2);
        [machine, cgroup, address_space].into_iter().flatten().min().map_or(usize::MAX, saturate)
    }

    fn process(&mut self) -> Option<&Process> {
        let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        let system = self.system.as_mut()?;
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[self.pid]), false, memory);
        system.process(self.pid)
    }
}

fn saturate(bytes: u64) -> usize {
    bytes.try_into().unwrap_or(usize::MAX)
}

#[cfg(unix)]
fn address_space_limit() -> Option<u64> {
    let limit_of = |resource| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: `limit` is a valid place for the answer.
        let known = unsafe { libc::getrlimit(resource, &mut limit) } == 0;
        #[allow(clippy::unnecessary_cast, reason = "the type differs between systems")]
        (known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as u64)
    };
    [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().filter_map(limit_of).min()
}

#[cfg(not(unix))]
fn address_space_limit() -> Option<u64> {
    None
}

/// Installs signal handlers, but goes on ignoring a hang-up if `nohup` asked for that.
pub fn keeping_nohup(install: impl FnOnce()) {
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code.
    let ignore_hang_up = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    #[cfg(unix)]
    let was_ignored = ignore_hang_up() == libc::SIG_IGN;
    install();
    #[cfg(unix)]
    if was_ignored {
        ignore_hang_up();
    }
}

/// A temporary file in `folder`, with the permissions that any new file would get rather than private ones.
pub fn temporary_file_in(folder: &Path) -> std::io::Result<tempfile::NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.prefix(".neobi-").tempfile_in(folder)
}
