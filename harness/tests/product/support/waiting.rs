use std::process::Command;
use std::time::Duration;

pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("never happened: {what}");
}

/// A killed process that nobody has reaped yet counts as gone.
pub fn is_gone(pid: &str) -> bool {
    let listed = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
    listed.stdout.trim_ascii().first().is_none_or(|state| *state == b'Z')
}
