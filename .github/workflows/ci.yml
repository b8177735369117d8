name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  architecture:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      # In another repository: cargo install --locked --git <address> arch-tests
      - run: cargo install --locked --path arch-tests --target-dir target

      - name: Verify the rules, with findings as annotations
        run: arch-tests verify --format github

      # Status 1 means findings, which the step above has reported. Status 2 fails here too.
      - name: Write the summary, the SARIF log and the report
        id: reports
        if: ${{ !cancelled() }}
        run: |
          arch-tests check --format markdown >> "$GITHUB_STEP_SUMMARY" || test $? = 1
          arch-tests check --format sarif > "$RUNNER_TEMP/arch-tests.sarif" || test $? = 1
          arch-tests report --output "$RUNNER_TEMP/report.html" || test $? = 1

      - name: Keep the report
        if: ${{ !cancelled() && steps.reports.outcome == 'success' }}
        uses: actions/upload-artifact@v4
        with:
          name: arch-tests-report
          path: ${{ runner.temp }}/report.html

      - name: Upload to code scanning
        if: ${{ !cancelled() && steps.reports.outcome == 'success' && github.event_name == 'push' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/arch-tests.sarif
          category: arch-tests

  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
