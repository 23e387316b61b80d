//! All that the command asks of the operating system.

use std::io::{self, Write};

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
        resident_bytes().unwrap_or_else(|| self.process().map_or(0, |process| saturate(process.memory())))
    }

    /// Three quarters of what is available.
    pub fn default_limit(&mut self) -> usize {
        self.available() / 4 * 3
    }

    /// The least of what the machine has available, what the process's cgroup allows, and what its limits allow.
    fn available(&mut self) -> usize {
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

/// Resident bytes, where they can be had quickly and without allocating.
pub fn resident_bytes() -> Option<usize> {
    #[cfg(target_os = "linux")]
    {
        let mut text = [0; 128];
        let length = io::Read::read(&mut std::fs::File::open("/proc/self/statm").ok()?, &mut text).ok()?;
        let pages: usize = str::from_utf8(&text[..length]).ok()?.split(' ').nth(1)?.parse().ok()?;
        // SAFETY: it only reads a constant.
        pages.checked_mul(unsafe { libc::sysconf(libc::_SC_PAGESIZE) }.try_into().ok()?)
    }
    #[cfg(not(target_os = "linux"))]
    None
}

/// Whether the system would grant this much new address space. The allocator could answer from what it already holds.
#[cfg(unix)]
pub fn can_map(bytes: usize) -> bool {
    let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANON);
    // SAFETY: the mapping is new, and nothing uses it before it is removed.
    unsafe {
        let start = libc::mmap(std::ptr::null_mut(), bytes, access, kind, -1, 0);
        start != libc::MAP_FAILED && libc::munmap(start, bytes) == 0
    }
}

#[cfg(not(unix))]
pub fn can_map(_: usize) -> bool {
    true
}

/// glibc reserves 64 MiB of address space for each thread's heap, which a limit on address space counts as used.
/// Under a wide limit that matters less than threads waiting for one heap.
pub fn share_heap_if_limited() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if address_space_limit().is_some_and(|bytes| bytes < 4 << 30) {
        // SAFETY: it changes a setting of the allocator, under the allocator's own lock.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// Writes to standard error and exits, without allocating.
pub fn exit_with_text(text: Option<&str>, status: u8) -> ! {
    let _ = io::stderr().write_all(text.unwrap_or_default().as_bytes());
    std::process::exit(status.into())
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
