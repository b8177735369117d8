//! Results as JUnit XML, with one test case for each rule.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{plain, snippets, text, wording};
use crate::run::{Results, RuleResult};

pub(super) fn junit(results: &Results) -> String {
    let mut suite = TestSuite::new("arch-tests");
    let summary = results.summary();
    for (name, number) in [
        ("waived", summary.waived),
        ("baselined", summary.baselined),
        ("fixed", summary.fixed),
    ] {
        suite.add_property((name, number.to_string().as_str()));
    }
    suite.add_test_cases(results.rules.iter().map(test_case));
    suite.set_system_out(wording::totals(results));
    let mut report = Report::new("arch-tests");
    report.add_test_suite(suite);
    report.to_string().expect("writing to memory does not fail")
}

fn test_case(result: &RuleResult) -> TestCase {
    let findings = &result.outcome.findings;
    let status = findings
        .first()
        .map_or_else(TestCaseStatus::success, |first| {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            let shown: String = findings
                .iter()
                .map(|finding| snippets::finding(result, finding))
                .collect();
            status
                .set_type(result.verdict().to_string())
                .set_message(wording::one_line(&first.message))
                .set_description(plain(&shown));
            status
        });
    let mut case = TestCase::new(&result.id, status);
    case.set_classname(format!("arch-tests.{}", result.kind));
    case.set_system_out(plain(&text::rule_lines(result).join("\n")).trim());
    case
}
