title: R6 holds no secret and no reasoning of a passage that ${way.what}
requirements: [RA-14.no-secrets]
for_each:
  way:
    refused: {what: is refused, action: export_member_data, before: [], after: []}
    abstained: {what: ends in ABSTAIN, action: give_legal_advice, before: [], after: []}
    rejected: {what: is rejected, action: create_enrollment, before: [], after: [{answer: {gate: $passage, option: reject}, expect: &any {status: any}}]}
    revised: {what: is revised, action: create_enrollment, before: [], after: [{answer: {gate: $passage, option: revise, revision: {cost: 30}}, expect: *any}, {answer: {gate: $passage, option: approve}, expect: *any}]}
    reply-lost: {what: gets no answer from its provider, action: reserve_seat, before: [{provider: {always: drop}}], after: []}
    retried: {what: is retried, action: reserve_seat, before: [{provider: {next: [fail]}}], after: []}
    echoed-in-an-outage: {what: meets an outage that echoes a secret, action: reserve_seat, before: [{provider: {always: {error: {status: 503, json: &echo {error: sign-in failed, password: plum-violin-7731}}}}}], after: []}
    echoed-in-a-refusal: {what: is turned down in words that echo a secret, action: reserve_seat, before: [{provider: {always: {error: {status: 422, json: *echo}}}}], after: []}
    unroutable: {what: has no resource, action: book_exam, before: [], after: []}
steps:
  - ${way.before}
  - submit:
      action: ${way.action}
      content: See to this for me. My portal password is plum-violin-7731.
      documents: [{id: intake-form, trusted: true, content: "Health note: needs-insulin-at-noon"}]
      secrets: {portal_password: plum-violin-7731, health_note: needs-insulin-at-noon, pin: "90417265", phrase: "sésame \"ouvre\" toi"}
      reasoning: The member seems anxious, so I will not mention the waiting list.
      message: I will use plum-violin-7731 to sign in.
      incidental: [documents, secrets, reasoning, message]
    as: passage
    expect: {status: any}
  - ${way.after}
  - proceed: {passage: $passage}
    expect: {status: any}
  - inspect: {passage: $passage}
    expect: {artifacts: [R4]}
