//! What a source cannot do. Each attempt is aimed at a file, a process or a loopback listener that
//! the test has made, and is shown to succeed for a `--cmd`.

#![cfg(target_os = "linux")]

use crate::programs::{PYTHON_ANSWER, audit_after, c, toolchain, verdict, write_script};
use crate::workspace::{C_ANSWER, Workspace, has};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};

/// Whether this kernel can confine fully. In CI it must.
fn can_confine() -> bool {
    let Some(gap) = toolchain().confinement_gap() else { return true };
    assert!(std::env::var_os("CI").is_none(), "{gap}");
    let _ =
        std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: {gap}\n").as_bytes());
    false
}

/// Checks that each Python statement is refused to a source, and works for a command.
fn assert_refused(workspace: &Workspace, attempts: &[String]) {
    if !can_confine() || !has("python3") {
        return;
    }
    for (outcome, args) in [("refused", &["a.py"][..]), ("done", &["--cmd", "python3 a.py"])] {
        let mut script =
            format!("import os, resource, socket, sys\nhome = {:?}\n", workspace.path(""));
        for attempt in attempts {
            script += &format!(
                "try: {attempt}; outcome = 'done'\n\
                 except PermissionError: outcome = 'refused'\n\
                 assert outcome == '{outcome}', {attempt:?}\n"
            );
        }
        workspace.write("a.py", script + PYTHON_ANSWER).sample("AC", args);
    }
}

#[test]
fn files_outside_the_scratch_folder_cannot_be_changed() {
    let workspace = Workspace::new();
    workspace.write("marks.txt", "kept");
    let attempts = [
        "open(home + 'marks.txt', 'a')",
        "os.truncate(home + 'marks.txt', 0)",
        "os.chmod(home + 'marks.txt', 0o777)",
        "os.utime(home + 'marks.txt', (0, 0))",
        "os.rename(home + 'marks.txt', home + 'moved.txt')",
        "os.remove(home + 'moved.txt' if os.path.exists(home + 'moved.txt') else home + 'marks.txt')",
        "os.mkdir(home + 'new')",
        "os.symlink(home + 'linked.txt', 'link'); open('link', 'w')",
        // Its own program, which later runs would start, and its input.
        "open(__file__, 'a')",
        "open(os.path.dirname(os.path.abspath(__file__)) + '/heapq.py', 'w')",
        "open('/proc/self/fd/0', 'a')",
    ];
    assert_refused(&workspace, &attempts.map(String::from));
}

#[test]
fn no_socket_can_be_reached() {
    let workspace = Workspace::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(workspace.path("stream")).unwrap();
    let _datagram = UnixDatagram::bind(workspace.path("datagram")).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let attempts = [
        format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        "socket.socket(socket.AF_UNIX).connect(home + 'stream')".into(),
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', home + 'datagram')".into(),
    ];
    assert_refused(&workspace, &attempts);
}

#[test]
fn processes_outside_the_run_cannot_be_signalled() {
    // It ends when its input is closed, even if the test fails.
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let pid = bystander.id();
    let attempts = [
        format!("os.kill({pid}, 0)"),
        format!("resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))"),
        // Its warden.
        "os.kill(os.getppid(), 0)".into(),
    ];
    assert_refused(&Workspace::new(), &attempts);
    bystander.wait().unwrap();
}

#[test]
fn what_an_honest_solution_does_still_works() {
    if has("python3") {
        let script = "
import os, socket, subprocess, tempfile
os.mkdir('folder'); open('copy', 'w').write(open('/dev/stdin').read()); os.rename('copy', 'folder/copy')
tempfile.TemporaryFile(); open('/dev/null', 'w'); open('/dev/stderr', 'w'); socket.socketpair()
subprocess.Popen(['sleep', '1000']).kill()
open('/dev/stdout', 'w').write('DROP IT\\nKEEP IT\\n')";
        Workspace::new().write("a.py", script).sample("AC", &["a.py"]);
    }
}

#[test]
fn the_compiler_is_confined_too() {
    if can_confine() && has("gcc") {
        let workspace = Workspace::new();
        write_script(&workspace, "bin/gcc", "touch written; PATH=${PATH#*:} exec gcc \"$@\"");
        workspace.write("a.c", c(C_ANSWER));
        assert_eq!(verdict(&audit_after(&workspace, "PATH=$PWD/bin:$PATH", &["a.c"])), "AC");
        assert!(!workspace.path("written").exists());
    }
}

#[test]
fn unconfined_frees_a_source() {
    if has("python3") {
        let workspace = Workspace::new();
        let script = format!("open({:?}, 'w')\n{PYTHON_ANSWER}", workspace.path("written"));
        workspace.write("a.py", script).sample("AC", &["a.py", "--unconfined"]);
        assert!(workspace.path("written").exists());
    }
}
