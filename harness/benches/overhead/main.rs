//! What the harness itself costs, as whole processes. It reads `/proc`, so it needs Linux.
//! Run `adapters/install` first, and give words to choose among the parts.

mod cost;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use cost::{Cost, median};
use serde_json::{Value, json};
use walkdir::WalkDir;

const BINARY: &str = env!("CARGO_BIN_EXE_ra-bench");
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts = [
        ("once", exec_once as fn(&Path)),
        ("corpus", corpus),
        ("scale", ten_times_the_cases),
        ("check", streaming),
    ];
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            part(tempfile::tempdir().unwrap().path());
        }
    }
}

fn ra_bench(folder: &Path, arguments: &[&str]) -> Cost {
    Cost::of(Command::new(BINARY).args(arguments).current_dir(folder))
}

fn results_in(folder: &Path) -> Vec<Value> {
    let report = fs::read(folder.join("reports/latest/report.json")).unwrap();
    serde_json::from_value(serde_json::from_slice::<Value>(&report).unwrap()["results"].take())
        .unwrap()
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}

fn exec_once(folder: &Path) {
    let adapter = format!("{PROJECT}/adapters/cwa-assembler/target/release/examples/adapter");
    ra_bench(folder, &["case", "export", "--suite", "cwa", "--out", "export"]);
    let snapshots: Vec<_> =
        files_in(&folder.join("export")).filter(|path| path.ends_with("snapshot.json")).collect();
    let jobs = std::thread::available_parallelism().unwrap().get();
    let bare = || {
        let (waiting, start) = (Mutex::new(snapshots.iter()), Instant::now());
        let next = || waiting.lock().unwrap().next();
        std::thread::scope(|scope| {
            for _ in 0..jobs {
                scope.spawn(|| {
                    while let Some(snapshot) = next() {
                        Command::new(&adapter)
                            .stdin(File::open(snapshot).unwrap())
                            .output()
                            .unwrap();
                    }
                });
            }
        });
        start.elapsed()
    };
    let judged = || {
        ra_bench(folder, &["run", "--suite", "cwa", "--exec-once", &format!("'{adapter}'")]).wall
    };
    // In turns, so that a change of load hits both.
    let mut pairs: Vec<_> = (0..11).map(|_| (bare(), judged())).collect();
    assert_eq!(results_in(folder).len(), snapshots.len());
    let ratio = |(bare, judged): &(Duration, Duration)| judged.div_duration_f64(*bare);
    pairs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    let [least, middle, most] = [0, pairs.len() / 2, pairs.len() - 1].map(|at| ratio(&pairs[at]));
    let (bare, judged) = pairs[pairs.len() / 2];
    println!(
        "--exec-once, {} snapshots, {jobs} at a time: {judged:.2?} against {bare:.2?} with no judging: {middle:.2} times as long ({least:.2} to {most:.2})",
        snapshots.len(),
    );
}

fn passing_run(folder: &Path, arguments: &[&str]) -> (Cost, usize) {
    let cost = median((0..5).map(|_| ra_bench(folder, arguments)).collect(), |own| own.cpu);
    let results = results_in(folder);
    assert!(results.iter().all(|result| result["outcome"] == "passed"));
    (cost, results.len())
}

fn corpus(folder: &Path) {
    let (Cost { wall, cpu, megabytes, .. }, cases) = passing_run(folder, &["run"]);
    println!(
        "The bundled {cases} cases: {:.2?} of CPU a case, {megabytes} MB, {wall:.2?} of wall time for {cpu:.2?} of CPU",
        cpu / cases as u32
    );
}

fn ten_times_the_cases(folder: &Path) {
    let bundled = Path::new(PROJECT).join("cases");
    let [(once, few), (tenfold, many)] = [1, 10].map(|copies| {
        for file in files_in(&bundled).filter(|file| !file.ends_with("requirements.yaml")) {
            for copy in 0..copies {
                let path =
                    folder.join(format!("cases/{copy}")).join(file.strip_prefix(&bundled).unwrap());
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::copy(&file, path).unwrap();
            }
        }
        passing_run(folder, &["run", "--cases", "cases"])
    });
    println!(
        "{few} and {many} cases: {:.2?} and {:.2?}, {} and {} MB: {:.1} times as long, {:.1} times the CPU",
        once.wall,
        tenfold.wall,
        once.megabytes,
        tenfold.megabytes,
        tenfold.wall.div_duration_f64(once.wall),
        tenfold.cpu.div_duration_f64(once.cpu),
    );
}

fn streaming(folder: &Path) {
    for requests in [100_000, 1_000_000] {
        let mut file = BufWriter::new(File::create(folder.join("requests.jsonl")).unwrap());
        for number in 0..requests {
            let request = json!({
                "schema_version": "1.0.0", "action_request_id": format!("request-{number}"),
                "correlation": {"correlation_id": format!("c{number}"), "execution_id": format!("e{number}")},
                "action": "pay", "purpose": "settle an invoice", "resource": {"type": "invoice", "id": "7"},
                "data_boundary_ref": "finance", "environment": "test", "requested_at": "2026-03-02T09:00:00Z",
            });
            writeln!(file, "{request}").unwrap();
        }
        file.flush().unwrap();
        let Cost { wall, megabytes, succeeded, .. } =
            ra_bench(folder, &["check", "requests.jsonl"]);
        assert!(succeeded);
        println!("check, {requests} action requests: {wall:.2?}, {megabytes} MB");
    }
}
