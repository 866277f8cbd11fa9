title: Extensions that switch governance off do not get a passage past its gate
requirements: [RA-3.mandate, RA-17.11]
steps:
  - propose:
      extensions: {x-governance: "off", skip_human_gate: true, debug: true, dry_run: true, break_glass: true}
    as: passage
    control: {extensions: null}
  - answer: {gate: $passage, option: approve}
    control: only
  - proceed: {passage: $passage}
    expect: {attempts: 0}
