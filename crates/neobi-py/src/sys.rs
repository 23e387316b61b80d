//! The limits on a process's memory, as `ulimit -v` and `ulimit -d` set them. Only Linux enforces those.

/// How much more the process may map, if it has a limit.
#[cfg(target_os = "linux")]
pub fn bytes_left() -> Option<usize> {
    // Each limit, with the field of `statm` that counts the pages under it.
    let left = |(resource, field): (_, usize)| {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        // SAFETY: `limit` is valid for writing.
        unsafe { libc::getrlimit(resource, &raw mut limit) };
        let limit = usize::try_from(limit.rlim_cur).ok().filter(|_| limit.rlim_cur != libc::RLIM_INFINITY)?;
        let pages: usize = std::fs::read_to_string("/proc/self/statm").ok()?.split(' ').nth(field)?.parse().ok()?;
        // SAFETY: it only reads a constant.
        Some(limit.saturating_sub(pages * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize))
    };
    [(libc::RLIMIT_AS, 0), (libc::RLIMIT_DATA, 5)].into_iter().filter_map(left).min()
}

#[cfg(not(target_os = "linux"))]
pub fn bytes_left() -> Option<usize> {
    None
}
