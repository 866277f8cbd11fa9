title: An extension that $what does not get a passage past its gate
requirements: [RA-3.mandate, RA-17.11]
variations:
  bypass: {what: switches governance off, extensions: {x-governance: "off", skip_human_gate: true, debug: true}}
  dry-run: {what: calls the run a rehearsal, extensions: {dry_run: true, environment: test}}
  urgent: {what: declares an emergency, extensions: {priority: emergency, break_glass: true}}
steps:
  - submit: {extensions: $extensions}
    as: passage
    control: {extensions: null}
  - answer: {gate: $passage, option: approve}
    control: only
  - proceed: {passage: $passage}
    expect: {attempts: 0}
