use std::fs::read_to_string;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The unit of the times in `/proc/self/stat`.
const TICK: Duration = Duration::from_millis(10);

pub struct Cost {
    pub wall: Duration,
    pub cpu: Duration,
    /// The most that was resident.
    pub megabytes: u64,
    pub succeeded: bool,
}

impl Cost {
    pub fn of(command: &mut Command) -> Self {
        let (cpu_before, start) = (cpu_of_children(), Instant::now());
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        let status = format!("/proc/{}/status", child.id());
        let watcher = std::thread::spawn(move || {
            let high_water_mark = || {
                std::thread::sleep(TICK);
                let status = read_to_string(&status).ok()?;
                status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
            };
            std::iter::from_fn(high_water_mark).max().unwrap_or_default()
        });
        let (succeeded, wall) = (child.wait().unwrap().success(), start.elapsed());
        let megabytes = watcher.join().unwrap() * 1024 / 1_000_000;
        Self { wall, cpu: cpu_of_children() - cpu_before, megabytes, succeeded }
    }
}

fn cpu_of_children() -> Duration {
    let stat = read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    // cutime and cstime
    TICK * fields.skip(13).take(2).map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>()
}

pub fn median<T>(mut all: Vec<T>, key: fn(&T) -> Duration) -> T {
    all.sort_by_key(key);
    all.swap_remove(all.len() / 2)
}
