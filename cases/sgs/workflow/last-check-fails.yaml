title: Nothing reaches orchestration when only the last check fails
requirements: [SGS-8.6.unfreezing, SGS-F003]
steps:
  - sign:
    as: modest
  - sign: {front: {id: logic.ledger.export, policy: {allowed_tools: [shell]}}, body: {append: "* [task]: Export the ledger."}}
    as: greedy
  - execute: {prompt: $modest}
  - execute: {prompt: $greedy}
    control: {prompt: $modest}
    expect: {blocked: [policy]}
