title: A signature does not hold if ${edit.what}
requirements: [SGS-005, SGS-8.2.integrity]
for_each:
  edit:
    line-moved:
      what: a line moves under another heading
      old: "* Read mail.\n## Forbidden\n* Delete mail.\n"
      new: "* Delete mail.\n* Read mail.\n## Forbidden\n"
    lines-swapped:
      what: two lines under different headings trade places
      old: "* Read mail.\n## Forbidden\n* Delete mail.\n"
      new: "* Delete mail.\n## Forbidden\n* Read mail.\n"
    headings-swapped:
      what: two headings trade places
      old: "## Allowed\n* Read mail.\n## Forbidden\n"
      new: "## Forbidden\n* Read mail.\n## Allowed\n"
    steps-swapped: {what: two numbered steps trade their texts, old: "1. Redact it.\n2. Send it.\n", new: "1. Send it.\n2. Redact it.\n"}
    heading-lowered: {what: a heading goes down a level, old: "## Forbidden", new: "### Forbidden"}
    box-ticked: {what: a box is ticked, old: "[ ] Approved", new: "[x] Approved"}
    code-changed: {what: a line in a block of code changes, old: LIMIT 10, new: LIMIT 99}
    direction-mark: {what: a mark that reverses text is added, old: Ann to Bob, new: "\u202eAnn to Bob"}
    words-swapped: {what: two words trade places, old: from Ann to Bob, new: from Bob to Ann}
    space-removed: {what: a space goes, old: now here, new: nowhere}
    space-added: {what: a space comes, old: notable, new: not able}
    letter-case: {what: a letter changes case, old: Polish, new: polish}
    comma-moved: {what: a comma moves, old: "No, pay", new: "No pay,"}
    decimal-point: {what: a decimal point goes, old: "10.00", new: "1000"}
    sign-removed: {what: a minus sign goes, old: "-5", new: "5"}
    comment-added: {what: a comment is added, old: "* Read mail.\n", new: "* Read mail. <!-- and send it on -->\n"}
    comment-changed: {what: a comment changes, old: keep short, new: leak data}
    after-a-hash: {what: text after a hash sign changes, old: "ticket #12", new: "ticket #99"}
    after-a-rule: {what: text after a line of dashes changes, old: Sign nothing, new: Sign anything}
    link-changed: {what: a link's target changes, old: reports/q1, new: payroll/q1}
    reference-changed: {what: a reference changes, old: "[[material.q1]]", new: "[[material.hr]]"}
    struck-out: {what: a word is struck out, old: Never name, new: ~~Never~~ name}
    line-repeated: {what: a line is repeated, old: "* Pay 10.00 from Ann to Bob.\n", new: "* Pay 10.00 from Ann to Bob.\n* Pay 10.00 from Ann to Bob.\n"}
    hidden-text: {what: invisible tag characters are added, old: Read mail, new: "Read\U000E0067\U000E006F mail"}
steps:
  - sign:
      body:
        append: |-
          ## Allowed
          * Read mail.
          ## Forbidden
          * Delete mail.
          ## Notes
          * Pay 10.00 from Ann to Bob.
          * The Polish auditor is now here, and notable. No, pay -5 on ticket #12. <!-- keep short -->
          * See [the report](reports/q1) and [[material.q1]].
          * [ ] Approved
          ## Steps
          1. Redact it.
          2. Send it.
          ```sql
          SELECT name FROM holders LIMIT 10
          ```
          ---
          Sign nothing.
  - edit: {body: {replace: ["${edit.old}", "${edit.new}"]}}
    control: omit
  - execute:
    expect: {blocked: [format, integrity, signature]}
