# ra-bench.toml names the target and the baseline. The image needs whatever the adapter does.
conformance:
  image: rust:1.95
  variables:
    CARGO_INSTALL_ROOT: $CI_PROJECT_DIR/.ra-bench
  cache:
    key: ra-bench
    paths: [.ra-bench]
    when: always
  script:
    - cargo install ra-bench --locked --version 0.2.0
    - .ra-bench/bin/ra-bench run --require-target
  artifacts:
    when: always
    paths: [reports/latest]
    reports:
      junit: reports/latest/junit.xml
