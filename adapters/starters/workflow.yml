name: ra-bench

on: [push, pull_request]

permissions:
  contents: read

jobs:
  conformance:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-@LANGUAGE@@v6
        with:
          @LANGUAGE@-version: "@LANGUAGE_VERSION@"
      # Install your system and what it needs here.
      - run: rustup update stable
      - run: cargo install ra-bench --locked --version @RELEASE@
      - run: ra-bench run --require-target
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: ra-bench-report
          path: reports/latest
