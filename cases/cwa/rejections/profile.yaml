title: "An invalid profile is rejected: $what"
requirements: [R-17, R-19, R-20]
variations:
  no-spec: {what: "no spec", set: {}, remove: [/profile/spec]}
  no-id: {what: "no id", set: {}, remove: [/profile/id]}
  no-version: {what: "no version", set: {}, remove: [/profile/version]}
  no-route: {what: "no route", set: {}, remove: [/profile/route]}
  no-model-family: {what: "no model family", set: {}, remove: [/profile/model_family]}
  no-route-policy-version: {what: "no route policy version", set: {}, remove: [/profile/route_policy_version]}
  no-placement: {what: "no placement", set: {}, remove: [/profile/placement]}
  unknown-field: {what: "unknown field", set: {/profile/extra: 1}, remove: []}
  blank-id: {what: "blank id", set: {/profile/id: " \ufeff"}, remove: []}
  blank-model-family: {what: "blank model family", set: {/profile/model_family: " \ufeff"}, remove: []}
  other-spec: {what: "other spec", set: {/profile/spec: cwa/1}, remove: []}
  version-zero: {what: "version zero", set: {/profile/version: 0}, remove: []}
  fractional-version: {what: "fractional version", set: {/profile/version: 1.5}, remove: []}
  text-version: {what: "text version", set: {/profile/version: "1"}, remove: []}
  other-route: {what: "other route", set: {/profile/route: Front-desk}, remove: []}
  other-policy-version: {what: "other policy version", set: {/profile/route_policy_version: another}, remove: []}
  instructions-unplaced: {what: "instructions unplaced", set: {}, remove: [/profile/placement/0]}
  query-unplaced: {what: "query unplaced", set: {}, remove: [/profile/placement/10]}
  placement-without-slot: {what: "placement without slot", set: {}, remove: [/profile/placement/2/slot]}
  placement-without-wrap: {what: "placement without wrap", set: {}, remove: [/profile/placement/2/wrap]}
  placement-unknown-slot: {what: "placement unknown slot", set: {/profile/placement/2/slot: governance}, remove: []}
  placement-unknown-field: {what: "placement unknown field", set: {/profile/placement/2/extra: 1}, remove: []}
set: $set
remove: $remove
expect: {rejected: true}
