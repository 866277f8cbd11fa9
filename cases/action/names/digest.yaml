title: A record's digest does not hold once its purpose has become ${name.what}
requirements: [ACT-5.mismatch, ACT-5.complete]
unusual_values: true
for_each: {name: [common-names, accents, collisions, equivalent-names, control-characters]}
steps:
  - digest: {patch: {purpose: "${name.held}"}}
    as: kept
  - verify: {record: {patch: {purpose: "${name.other}"}}, digest: $kept}
    control: {record: {patch: {purpose: "${name.held}"}}}
    expect: {status: refused}
