//! Job objects, on Windows.

use std::io;
use std::mem::zeroed;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JobObjectBasicAccountingInformation, QueryInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};

use super::{Ending, Sample, Usage};

/// A process that we started, and all that it starts.
pub(crate) struct Group {
    job: OwnedHandle,
    leader: OwnedHandle,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        // SAFETY: null asks for default rights and no name.
        let job = unsafe { CreateJobObjectW(null(), null()) };
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is new, and nobody else owns it.
        let job = unsafe { OwnedHandle::from_raw_handle(job) };
        let mut child = command.spawn()?;
        // SAFETY: both handles are open.
        let joined = unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) } != 0;
        let refusal = io::Error::last_os_error();
        // A process that has already exited cannot join, and need not.
        if !joined && child.try_wait()?.is_none() {
            child.kill()?;
            return Err(refusal);
        }
        let leader = child.as_handle().try_clone_to_owned()?;
        Ok((child, Self { job, leader }))
    }

    pub fn cap_time(&self, _time: Duration) {}

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Returns when the leader has exited.
    pub fn wait_for_leader(&self) {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.leader.as_raw_handle(), INFINITE) };
    }

    pub fn reap(&self, mut leader: Child) -> io::Result<Usage> {
        let ending = leader.wait()?.code().filter(|&code| code != 0).map_or(Ending::Finished, Ending::Status);
        let Sample { time, memory, .. } = self.sample();
        Ok(Usage { ending, time, memory })
    }

    /// The time is the whole job's, and the memory the leader's.
    pub fn sample(&self) -> Sample {
        // SAFETY: both handles are open. Zeroes are valid for both records, which are left so if a call fails, and each
        // size is the record's own.
        let (times, memory) = unsafe {
            let mut times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION = zeroed();
            let mut memory: PROCESS_MEMORY_COUNTERS = zeroed();
            let (class, size) = (JobObjectBasicAccountingInformation, size_of_val(&times) as u32);
            QueryInformationJobObject(self.job.as_raw_handle(), class, (&raw mut times).cast(), size, null_mut());
            K32GetProcessMemoryInfo(self.leader.as_raw_handle(), &raw mut memory, size_of_val(&memory) as u32);
            (times, memory)
        };
        let time = Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime) as u64 * 100);
        Sample { time, memory: memory.PeakWorkingSetSize as u64, runnable: false }
    }
}

/// The stack that a child can count on. Here it is fixed when a program is linked.
pub(crate) fn stack_for_children() -> u64 {
    1 << 20
}

pub(crate) fn signal_name(_signal: i32) -> Option<&'static str> {
    None
}
