//! Ends the command with a message and status 3 where Rust would abort for want of memory.
//!
//! The Python package links this allocator too. It only passes requests on until the command starts.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{panic, process, thread};

use neobi::Limit;

use crate::failure::{Failure, STOPPED, out_of_memory};
use crate::{interrupt, language, sys};

/// Smaller blocks are left to the monitor, since measuring the process takes a few system calls.
const LARGE_BYTES: usize = 1 << 20;

/// Held back, so that there is memory to end with.
const RESERVE_BYTES: usize = 2 << 20;

/// More than a thread's stack.
const PROBE_BYTES: usize = 4 << 20;

/// How long tidying up may take. It never ends if it needs a lock that the thread without memory holds.
const TIDY_TIMEOUT: Duration = Duration::from_secs(2);

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

static ROLE: OnceLock<Role> = OnceLock::new();
static RESERVE: Mutex<Vec<u8>> = Mutex::new(Vec::new());
/// Worded beforehand, since wording takes memory.
static OUT_OF_MEMORY_TEXT: OnceLock<String> = OnceLock::new();
static WANTS_JSON: AtomicBool = AtomicBool::new(false);
/// Resident bytes that reading may not pass, or 0 when nothing is being read.
static READING_LIMIT: AtomicUsize = AtomicUsize::new(0);

#[derive(PartialEq, Eq)]
pub enum Role {
    Command,
    /// Of a cluster. The command that started it reports the failure.
    Member,
}

pub fn watch(role: Role) {
    ROLE.get_or_init(|| role);
    sys::share_heap_if_limited();
    RESERVE.lock().iter_mut().for_each(|reserve| reserve.reserve(RESERVE_BYTES));
    // Starting a thread, and some decoders, panic when they get no memory.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| if is_exhausted() { end(Failure::OutOfMemory) } else { usual(panic) }));
}

pub fn prepare_message() {
    OUT_OF_MEMORY_TEXT.get_or_init(|| language::word(&out_of_memory()) + "\n");
}

/// Says whether an early end must print a JSON object.
pub fn set_json(wanted: bool) {
    WANTS_JSON.store(wanted, Relaxed);
}

/// Readers have no budget, so until this is called with `None`, a large block must fit within `resident_bytes`.
pub fn set_reading_limit(resident_bytes: Option<usize>) {
    READING_LIMIT.store(resident_bytes.unwrap_or(0), Relaxed);
}

pub fn is_reading() -> bool {
    READING_LIMIT.load(Relaxed) != 0
}

/// Whether the system would refuse a few more megabytes.
pub fn is_exhausted() -> bool {
    !sys::can_map(PROBE_BYTES)
}

struct Allocator;

// SAFETY: every request goes to `System` unchanged. Nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        check_room(layout.size());
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // Zeros take no memory until they are written, by when other blocks may be gone. The monitor watches that.
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // A list that doubles may never use its new room, so the monitor watches that fill.
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn check_room(bytes: usize) {
    if bytes >= LARGE_BYTES
        && let limit @ 1.. = READING_LIMIT.load(Relaxed)
        // The library also asks for blocks only to learn whether they would be granted.
        && !neobi::allocation_is_fallible()
        && sys::resident_bytes().is_some_and(|resident| resident.saturating_add(bytes) > limit)
    {
        end(Limit::Memory.into());
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    // A kernel that handles a refusal keeps its finished layers, or takes another way. A reader can only fail.
    if block.is_null() && ROLE.get().is_some() && (is_reading() || !neobi::allocation_is_fallible()) {
        end(Failure::OutOfMemory);
    }
    block
}

/// The caller may be in the middle of anything, so another thread tidies up and reports.
#[cold]
fn end(failure: Failure) -> ! {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    thread_local!(static HAS_FAILED: Cell<bool> = const { Cell::new(false) });
    if ROLE.get() == Some(&Role::Member) {
        process::exit(neobi_cluster::OUT_OF_MEMORY.into());
    }
    if !HAS_FAILED.replace(true) {
        let is_reporting = IS_ENDING.swap(true, Relaxed) || {
            RESERVE.try_lock().iter_mut().for_each(|reserve| **reserve = Vec::new());
            let report = move || interrupt::end(|| failure.report(WANTS_JSON.load(Relaxed)));
            thread::Builder::new().stack_size(RESERVE_BYTES / 8).spawn(report).is_ok()
        };
        if is_reporting {
            thread::sleep(TIDY_TIMEOUT);
        }
    }
    sys::exit_with_text(OUT_OF_MEMORY_TEXT.get().map(String::as_str), STOPPED)
}
