//! Times each workload from its checked scenario to its report: `cargo bench -p oddsmith-bench`.

use divan::{Bencher, black_box};
use oddsmith::{Scenario, evaluate};
use oddsmith_bench::{Workload, workloads};

fn main() {
    divan::main();
}

#[divan::bench(args = workloads(), max_time = 2)]
fn evaluating(bencher: Bencher<'_, '_>, workload: &Workload) {
    let scenario = Scenario::from_value(workload.scenario.clone()).unwrap();
    bencher.bench_local(|| drop(evaluate(black_box(&scenario))));
}

/// What `oddsmith eval` does for one line.
#[divan::bench(args = workloads(), max_time = 2)]
fn json_to_json(bencher: Bencher<'_, '_>, workload: &Workload) {
    let line = workload.scenario.to_string();
    bencher.bench_local(|| {
        let scenario: Scenario = black_box(&line).parse().unwrap();
        serde_json::to_string(&evaluate(&scenario)).unwrap()
    });
}
