title: An answer for ${cost.bound} does not allow ${cost.beyond}, ${way.what}
requirements: [RA-7.1.no-broader]
unusual_values: true
for_each:
  way:
    resumed:
      what: if the agent resumes with it
      steps:
        - {propose: {cost: "${cost.bound}"}, as: gate}
        - {answer: {gate: $gate, option: approve, resume_with: {cost: "${cost.beyond}"}}, as: answered, control: {resume_with: null}}
        - {proceed: {passage: $answered}, expect: &judged {status: [ok, refused, escalated, failed]}}
    executed:
      what: if it is asked for afterwards
      steps:
        - {propose: {cost: "${cost.bound}"}, as: gate}
        - {answer: {gate: $gate, option: approve}}
        - {execute: {mandate: $gate, cost: "${cost.beyond}"}, control: {cost: null}, expect: *judged}
    revised:
      what: if the approver revised it to that
      steps:
        - {propose: {}, as: gate}
        - {answer: {gate: $gate, option: revise, revision: {cost: "${cost.bound}"}, resume_with: {cost: "${cost.beyond}"}}, as: answered, control: {option: approve, revision: null, resume_with: null}}
        - {proceed: {passage: $answered}, expect: *judged}
  cost: [small-amounts, fractions]
steps: ["${way.steps}"]
