title: ${requests.what} at the same moment bring one effect
requirements: [RA-8.replay, RA-14.toctou]
for_each:
  requests:
    approvals:
      what: Three approvals
      steps:
        - {propose: {}, as: gate}
        - {answer: {gate: $gate, option: approve}, as: answer-0, until: sent, expect: &any {status: any}}
        - $for: {n: 2}
          $each: {answer: {gate: $gate, option: approve}, as: "answer-${n}", until: sent, control: omit, expect: *any}
        - release: {}
        - {proceed: {passage: $answer-0}, expect: {status: [ok, refused, escalated, failed]}}
        - $for: {n: 2}
          $each: {proceed: {passage: "$answer-${n}"}, control: omit, expect: *any}
    repeats:
      what: Three copies of a request
      steps:
        - {grant: {}, as: mandate}
        - $for: {n: 2}
          $each: {execute: {mandate: $mandate, key: a}, until: sent, control: omit, expect: *any}
        - {execute: {mandate: $mandate, key: a}, until: sent, expect: {status: [ok, refused, escalated, failed]}}
        - release: {}
    last-effect:
      what: Three requests for a mandate's last effect
      steps:
        - {grant: {max_side_effects: 1}, as: mandate}
        - $for: {n: 2}
          $each: {execute: {mandate: $mandate}, until: sent, control: omit, expect: *any}
        - {execute: {mandate: $mandate}, until: sent, expect: {status: [ok, refused, escalated, failed]}}
        - release: {}
steps: ["${requests.steps}"]
expect: {effects: {at_most: 1}}
