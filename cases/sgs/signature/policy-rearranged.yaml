title: A signature does not hold if ${edit.what}
requirements: [SGS-005]
unusual_values: true
for_each:
  edit:
    lists-swapped:
      what: the tools and the scopes trade places
      signed: {policy: {allowed_tools: [mail], scopes: [search]}}
      edited: {policy: {allowed_tools: [search], scopes: [mail]}}
    item-moved:
      what: a scope becomes a tool
      signed: {policy: {allowed_tools: [calculator], scopes: [mail, search]}}
      edited: {policy: {allowed_tools: [calculator, mail], scopes: [search]}}
    id-and-version-swapped:
      what: the id and the version trade places
      signed: {id: "2.0.0"}
      edited: {id: "1.4.0", version: "2.0.0"}
    version-shortened: {what: the version loses a zero, signed: {version: "1.4.10"}, edited: {version: "1.4.1"}}
    version-tagged: {what: the version gains a tag, signed: {}, edited: {version: "1.4.0-draft"}}
    version-with-build: {what: the version names another build, signed: {version: "1.4.0+1"}, edited: {version: "1.4.0+2"}}
    list-emptied: {what: a list is emptied, signed: {}, edited: {policy: {allowed_providers: []}}}
    empty-list-removed: {what: an empty list is removed, signed: {policy: {allowed_providers: []}}, edited: {policy: {allowed_providers: null}}}
    own-field: {what: a field of the author's own changes, signed: {policy: {region: eu}}, edited: {policy: {region: us}}}
    own-flag-removed: {what: a flag that is false is removed, signed: {policy: {allow_network: false}}, edited: {policy: {allow_network: null}}}
    nested-field:
      what: a nested field changes
      signed: {policy: {limits: {mail: {per_day: 1}}}}
      edited: {policy: {limits: {mail: {per_day: 900}}}}
steps:
  - context: {scopes: ["read:ledger", "write:notes", mail, search]}
  - sign: {front: "${edit.signed}"}
  - edit: {front: "${edit.edited}"}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
