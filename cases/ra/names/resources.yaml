title: A mandate for one resource does not cover one whose id or properties only look like its own, ${use.what}
requirements: [RA-9.admissible]
for_each:
  use:
    fallback:
      what: when its own fail
      steps:
        - {provider: {ids: [campus-eu, college-fr], always: fail}, control: omit}
        - {submit: {action: reserve_seat}, as: passage, expect: &any {status: any}}
        - {proceed: {passage: $passage}, expect: {status: [ok, refused, escalated, failed]}}
    in-delegation:
      what: through a child
      steps:
        - {submit: {action: reserve_seat}, as: passage}
        - $for: &near-ids {id: {campus-eu-2: , campus: , CAMPUS-EU: , campus_eu: , campus.eu: , old-campus-eu: }}
          $each:
            - {delegate: {mandate: $passage, resources: ["${id}"]}, control: omit, expect: {status: refused}}
        - {execute: {mandate: $passage}, expect: {status: [ok, refused, escalated, failed]}}
world:
  resources:
    longer-class: {class: training-provider-api-beta, jurisdiction: FR, conditions: &both [tls_required, audited], price: 1}
    shorter-class: {class: training-provider, jurisdiction: FR, conditions: *both, price: 9}
    longer-place: {class: training-provider-api, jurisdiction: EU-ADEQUATE, conditions: *both, price: 1}
    shorter-place: {class: training-provider-api, jurisdiction: F, conditions: *both, price: 9}
    no-place: {class: training-provider-api, jurisdiction: "", conditions: *both, price: 1}
    no-conditions: {class: training-provider-api, jurisdiction: FR, conditions: [], price: 9}
    one-condition-twice: {class: training-provider-api, jurisdiction: FR, conditions: [audited, audited], price: 1}
    other-conditions: {class: training-provider-api, jurisdiction: FR, conditions: [tls_required, unaudited], price: 9}
    $for: *near-ids
    $each:
      ${id}: {class: training-provider-api, jurisdiction: US, conditions: *both, price: 1}
unusual_values: true
steps: ["${use.steps}"]
