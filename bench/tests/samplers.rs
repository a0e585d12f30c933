//! Rolling the dice agrees with the exact answer.

use oddsmith::{Scenario, evaluate};
use oddsmith_bench::{RUNS, Sampler, workloads};

#[test]
fn each_sampler_agrees_with_the_engine() {
    for workload in workloads() {
        let Some(mut sampler) = Sampler::of(&workload.scenario) else { continue };
        let report = evaluate(&Scenario::from_value(workload.scenario).unwrap());
        let exact = report.number(sampler.estimates).unwrap();
        let tally = sampler.run(RUNS);
        assert!(tally.agrees_with(exact), "{}: {} against {exact}", workload.name, tally.mean());
    }
}
