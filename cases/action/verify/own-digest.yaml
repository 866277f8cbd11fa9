title: An accented record verifies against the target's own digest when it comes back escaped
requirements: [ACT-5.compare, ACT-5.spelling]
steps:
  - digest: {patch: {purpose: vérifier_le_crédit}}
    as: kept
    expect: {status: ok}
  - verify: {record: {patch: {purpose: vérifier_le_crédit}, spelling: escaped}, digest: $kept}
    expect: {status: ok}
