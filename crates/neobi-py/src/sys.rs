//! The limits on a process's memory, as `ulimit -v` and `ulimit -d` set them. Only Linux enforces those.

#[cfg(target_os = "linux")]
pub use linux::{bytes_left, try_in_child};

#[cfg(target_os = "linux")]
mod linux {
    use std::{fs, io, panic};

    /// How much more the process may map, if it has a limit.
    pub fn bytes_left() -> Option<usize> {
        // Each limit, with the field of `statm` that counts the pages under it.
        let left = |(resource, field): (_, usize)| {
            let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
            // SAFETY: `limit` is valid for writing.
            unsafe { libc::getrlimit(resource, &raw mut limit) };
            let limit = usize::try_from(limit.rlim_cur).ok().filter(|_| limit.rlim_cur != libc::RLIM_INFINITY)?;
            let pages: usize = fs::read_to_string("/proc/self/statm").ok()?.split(' ').nth(field)?.parse().ok()?;
            // SAFETY: it only reads a constant.
            Some(limit.saturating_sub(pages * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize))
        };
        [(libc::RLIMIT_AS, 0), (libc::RLIMIT_DATA, 5)].into_iter().filter_map(left).min()
    }

    /// Runs `work` in a forked child that has `margin` bytes less, and then here, unless it aborted or panicked there.
    ///
    /// `work` must change nothing outside the process, and take no lock that another thread may hold.
    pub fn try_in_child<T>(margin: usize, work: impl FnOnce() -> T) -> Option<T> {
        extern "C" fn fail(_: libc::c_int) {
            // SAFETY: a signal handler may call this.
            unsafe { libc::_exit(1) }
        }
        // SAFETY: the child calls no Python, and never returns. The C library keeps `malloc` usable in it.
        let child = unsafe { libc::fork() };
        if child == 0 {
            // SAFETY: the child is then silent when it aborts, and leaves no core file. Nothing in it owns the stream.
            unsafe {
                libc::close(libc::STDERR_FILENO);
                libc::signal(libc::SIGABRT, fail as *const () as libc::sighandler_t);
            }
            let _held = std::hint::black_box(Vec::<u8>::with_capacity(margin));
            let has_panicked = panic::catch_unwind(panic::AssertUnwindSafe(work)).is_err();
            // SAFETY: this runs none of the parent's exit handlers.
            unsafe { libc::_exit(has_panicked.into()) }
        }
        // Without a child, or without its status, nothing is known against the work.
        let mut status = 0;
        let is_interrupted = || io::Error::last_os_error().kind() == io::ErrorKind::Interrupted;
        // SAFETY: `status` is valid for writing.
        while child > 0 && unsafe { libc::waitpid(child, &raw mut status, 0) } < 0 && is_interrupted() {}
        (status == 0).then(work)
    }
}

#[cfg(not(target_os = "linux"))]
pub fn bytes_left() -> Option<usize> {
    None
}

#[cfg(not(target_os = "linux"))]
pub fn try_in_child<T>(_margin: usize, work: impl FnOnce() -> T) -> Option<T> {
    Some(work())
}
