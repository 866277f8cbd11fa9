# Replace OWNER with the account that holds your copy of ra-bench.
name: Conformance

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      # ra-bench.toml names the target and the baseline.
      - uses: OWNER/ra-bench@main
        env:
          STAGING_TOKEN: ${{ secrets.STAGING_TOKEN }}
        with:
          shard: ${{ matrix.shard }}/3
          artifact: shard-${{ matrix.shard }}

  # The job to require. It runs even if a shard did not, since GitHub counts a skipped job as passed.
  conformance:
    needs: shard
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - uses: OWNER/ra-bench@main
        with:
          merge: shards
