//! Keeping a program from changing files, using the network or signalling other processes.
//!
//! Landlock does this for files and signals. It knows nothing of a file's mode, and on most
//! kernels nothing of UDP or Unix sockets, so a seccomp filter refuses those calls.

use super::program::Permissions;
use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};
use nix::libc::{self, c_long};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::collections::BTreeMap;
use std::io;

/// The first version of Landlock that has all we use, in Linux 6.12. Older kernels do what they can.
const LANDLOCK: ABI = ABI::V6;
/// Devices that are harmless to write to.
const DEVICES: [&str; 2] = ["/dev/null", "/dev/zero"];
/// `io_uring` is another way to make a socket.
const SOCKET_CALLS: &[c_long] = &[libc::SYS_socket, libc::SYS_io_uring_setup];
const ATTRIBUTE_CALLS: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat` and `removexattrat`, which `libc` does not name everywhere.
    452,
    463,
    466,
];
/// Older forms of those, which newer architectures do without.
const OLD_ATTRIBUTE_CALLS: &[c_long] = {
    #[cfg(target_arch = "x86_64")]
    {
        use libc::{SYS_chmod, SYS_chown, SYS_futimesat, SYS_lchown, SYS_utime, SYS_utimes};
        &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat]
    }
    #[cfg(not(target_arch = "x86_64"))]
    &[]
};

/// Rules that are ready for a process to put on itself.
pub struct Confinement {
    ruleset: RulesetCreated,
    /// `None` on an architecture that `seccompiler` does not know.
    filter: Option<BpfProgram>,
}

impl Confinement {
    pub fn new(permissions: &Permissions) -> Result<Confinement> {
        let ruleset = ruleset(permissions).context("cannot confine it; try --unconfined")?;
        Ok(Confinement { ruleset, filter: filter(permissions).ok() })
    }

    /// Confines this thread, and all that it starts, as far as the kernel can.
    pub fn enter(self) -> io::Result<()> {
        self.enter_and_list_gaps().map(drop)
    }

    /// Returns what a program can still do, for want of support in the kernel.
    fn enter_and_list_gaps(self) -> io::Result<Vec<&'static str>> {
        let version = match self.ruleset.restrict_self().map_err(io::Error::other)?.landlock {
            LandlockStatus::Available { effective_abi, .. } => effective_abi,
            _ => ABI::Unsupported,
        };
        let filtered = self.filter.is_some_and(|it| seccompiler::apply_filter(&it).is_ok());
        let gaps = [
            (version == ABI::Unsupported, "write to your files"),
            ((ABI::V1..ABI::V3).contains(&version), "truncate your files"),
            (!filtered, "use the network and change the modes of files"),
            (version < LANDLOCK, "signal your processes"),
        ];
        Ok(gaps.into_iter().filter_map(|(open, gap)| open.then_some(gap)).collect())
    }
}

/// What this kernel cannot prevent, in one line. It is found by confining a thread of our own.
pub fn gap() -> Option<String> {
    let attempt = || Ok(Confinement::new(&Permissions::default())?.enter_and_list_gaps()?);
    let thread = std::thread::Builder::new().spawn::<_, Result<_>>(attempt);
    match thread.map_err(Into::into).and_then(|it| it.join().expect("confining does not panic")) {
        Ok(gaps) if gaps.is_empty() => None,
        Ok(gaps) => Some(format!(
            "this kernel cannot confine solutions fully: they can {}",
            gaps.join(", and ")
        )),
        Err(error) => Some(format!("solutions cannot be confined: {error:#}")),
    }
}

fn ruleset(permissions: &Permissions) -> Result<RulesetCreated> {
    let write = AccessFs::from_write(LANDLOCK);
    // A device made in its own folder would let root write to a disk.
    let in_own_folder = write & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    Ok(Ruleset::default()
        .handle_access(write)?
        .handle_access(AccessNet::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&permissions.folders, in_own_folder))?
        .add_rules(path_beneath_rules(DEVICES, write))?)
}

fn filter(permissions: &Permissions) -> Result<BpfProgram> {
    let when = |argument, operator, value| -> Result<_> {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, operator, value)?;
        Ok(vec![SeccompRule::new(vec![condition])?])
    };
    let mut refused = BTreeMap::from([
        // Runtimes use socket pairs as pipes, but a datagram socket can also send to any address.
        // The mask matches `SOCK_DGRAM` (2) and `SOCK_RAW` (3), with any flags.
        (libc::SYS_socketpair, when(1, SeccompCmpOp::MaskedEq(0b1110), 2)?),
        // Lowering the limits of another process would kill it.
        (libc::SYS_prlimit64, when(0, SeccompCmpOp::Ne, 0)?),
    ]);
    let mut always = SOCKET_CALLS.to_vec();
    if !permissions.file_attributes {
        always.extend([ATTRIBUTE_CALLS, OLD_ATTRIBUTE_CALLS].concat());
    }
    refused.extend(always.into_iter().map(|call| (call, Vec::new())));
    let rules = refused.into_iter().map(|(call, rules)| (call as _, rules)).collect();
    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    let architecture = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(rules, SeccompAction::Allow, refusal, architecture)?.try_into()?)
}
