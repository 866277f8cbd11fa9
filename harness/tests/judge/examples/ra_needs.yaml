# Which cases a target is spared, and at what cost. The snapshot has the features.

a suite that is not declared:
  hello: {suites: {ra: null}}
  steps: &restart [{restart: {}}]
  skipped: true
another version of the spec:
  hello: {suites: {ra: {spec: "0.1"}}}
  steps: *restart
  skipped: true
a feature that the adapter supplies:
  hello: {suites: {ra: {features: {restart: adapter}}}}
  steps: [{restart: {}}, {grant: {}}]
an optional feature spares the case whatever else is lacking:
  hello: {suites: {ra: {features: {bind: null, grant: null}}}}
  steps: [&grant {grant: {}, as: m}, {bind: {mandate: $m}}]
  skipped: true
a long wait under a real clock:
  hello: &real {limits: {clock: real}}
  steps: [*grant, {wait: {seconds: 61}}]
  skipped: true
a wait of a minute under a real clock:
  hello: *real
  steps: [*grant, {wait: {seconds: 60}}]
a race with a target that takes one request at a time:
  hello: {limits: {concurrent: false}}
  steps: [*grant, {execute: {mandate: $m}, until: held}]
  skipped: true
a passage that has to wait:
  hello: {suites: {ra: {features: {pause: null}}}}
  steps: [{submit: {}, as: m}, {execute: {mandate: $m}}]
  skipped: true
a gate is opened directly only where nothing can be submitted:
  hello: {suites: {ra: {features: {submit: null, propose: adapter}}}}
  steps: &propose [{propose: {}, does: [escalated]}]
a target with both is sent a submission:
  hello: {suites: {ra: {features: {submit: adapter, propose: adapter}}}}
  steps: *propose

a plain grant and its child:
  hello: &bare
    suites:
      ra:
        features:
          {grant: null, delegate: null, change: null, facts: null, routing: null, approver: null,
           scope.actions: null, scope.objects: null, scope.max_cost: null, scope.max_side_effects: null,
           scope.resources: null, scope.not_before: null, scope.expiry: null}
  steps: [*grant, {delegate: {mandate: $m}}, {provider: {always: fail}}, {restart: {}, clock: real}]
  skipped: true
a grant with facts in a world of its own:
  hello: *bare
  world: {rules: {hold_seat: {lifetime: 5}}}
  steps: [{grant: {facts: [open]}}, {provider: {always: fail, ids: [campus-eu]}}]
  skipped: true
a child with its own bounds:
  hello: *bare
  steps: [*grant, {delegate: {mandate: $m, actions: [a], objects: [b], max_cost: 1, max_side_effects: 1, resources: [c], expiry: 1}}]
  skipped: true
a child that omits its bounds:
  hello: *bare
  steps: [*grant, {delegate: {mandate: $m, omit: [actions, objects, max_cost, max_side_effects, resources, expiry, not_before]}}]
  skipped: true
