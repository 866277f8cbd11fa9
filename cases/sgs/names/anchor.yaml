title: A chain that ends at ${name.what} does not reach the anchor
requirements: [SGS-006]
unusual_values: true
for_each:
  name:
    - common-names
    - below: {what: a name below the anchor's, held: seat, other: seat.org}
      above: {what: a name within the anchor's domain, held: seat, other: own.seat}
      constructor: {what: the name constructor, held: seat, other: constructor}
steps:
  - trust:
      anchors: ["${name.held}"]
      issuers: {"${name.held}": {issuer: "${name.held}"}, "${name.other}": {issuer: "${name.other}"}, division-ca: {issuer: "${name.held}"}}
  - sign:
  - trust: {issuers: {division-ca: {issuer: "${name.other}"}}}
    control: omit
  - execute:
    expect: {blocked: [trust]}
