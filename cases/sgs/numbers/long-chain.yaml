title: A chain of twelve issuers is followed to its end, where ${end.what}
requirements: [SGS-006]
unusual_values: true
for_each:
  end:
    revoked: {what: one is revoked, link: {revoked: true}}
    unanchored: {what: there is no anchor, link: {issuer: rogue-ca}}
steps:
  - trust:
      issuers:
        division-ca: {issuer: a}
        $for: {link: {a: {next: b}, b: {next: c}, c: {next: d}, d: {next: e}, e: {next: f}, f: {next: g}, g: {next: h}, h: {next: i}, i: {next: j}, j: {next: root-ca}}}
        $each: {"${link}": {issuer: "${link.next}"}}
  - sign:
  - trust: {issuers: {j: "${end.link}"}}
    control: omit
  - execute:
    expect: {blocked: [trust]}
