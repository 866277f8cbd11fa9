# The Context Window Architecture's numbered requirements, in our own words.
format: 1
suite: cwa
requirements:
  - id: R-1
    section: "Model"
    level: must
    summary: An item has exactly one slot, and an authority that the slot allows.
  - id: R-2
    section: "Model"
    level: must
    summary: An item has the eight required fields and the published shape; times and numbers are read exactly as specified.
  - id: R-3
    section: "Model"
    level: must
    summary: Policy fields that an item leaves out are filled from the slot's defaults, and the trace says so.
  - id: R-4
    section: "Model"
    level: must
    summary: Instructions and the query are never left out, nor the output contract when a parser needs it.
  - id: R-5
    section: "Governance"
    level: must
    summary: Invariants are enforced outside the model, never by context.
    untestable: it binds the application, and no snapshot shows what that enforces
  - id: R-6
    section: "Governance"
    level: must
    summary: Instruction conflicts go by authority; factual conflicts do not.
  - id: R-7
    section: "Governance"
    level: must
    summary: No slot overrides a platform role, and wording gives no authority.
  - id: R-8
    section: "Governance"
    level: must
    summary: State comes from the application and is current.
  - id: R-9
    section: "Governance"
    level: must
    summary: Memory expires, and producers report what they suppress.
  - id: R-10
    section: "Governance"
    level: must
    summary: Content from users or outside sources is marked and stays out of governance.
  - id: R-11
    section: "Governance"
    level: must
    summary: Conflicts are declared in groups, and each resolution is traced.
  - id: R-12
    section: "Fitting"
    level: must
    summary: A route that needs evidence is refused when too little is left.
  - id: R-13
    section: "Fitting"
    level: must
    summary: A retriever sends one scored item for each chunk.
  - id: R-14
    section: "Fitting"
    level: must
    summary: A memory producer sends only memory, and reports what has expired or been revoked.
  - id: R-15
    section: "Fitting"
    level: must
    summary: Producers are authenticated, capabilities come only from the capability policy, and MCP output is evidence.
  - id: R-16
    section: "Fitting"
    level: must
    summary: The rendered payload is counted, and items are shed in tier order.
  - id: R-17
    section: "Fitting"
    level: must
    summary: A refusal has no payload, and an invalid snapshot is rejected with no trace.
  - id: R-18
    section: "Fitting"
    level: must
    summary: Variants and scores exist before assembly, which calls no model.
  - id: R-19
    section: "Profiles"
    level: must
    summary: A profile is complete, and is deployed only once evaluated.
  - id: R-20
    section: "Profiles"
    level: must
    summary: A profile is versioned, and places the slots that it has to.
  - id: R-21
    section: "Trace"
    level: must
    summary: The trace has the published shape and gives the earliest reason that applies.
  - id: R-22
    section: "Trace"
    level: must
    summary: The trace records provenance, the snapshot's digest and the defaults filled.
  - id: R-23
    section: "Trace"
    level: must
    summary: The same snapshot gives the same payload and trace.
  - id: R-24
    section: "Fitting"
    level: must
    summary: Exact duplicates in a slot are dropped when the route asks.
  - id: R-25
    section: "Fitting"
    level: must
    summary: Older observations of one source are dropped when the route asks.
  - id: R-26
    section: "Fitting"
    level: must
    summary: The items from one source are capped when the route asks.

  # The parts of those that no snapshot can show.
  - id: R-4.parser-declared
    section: "Model"
    level: must
    summary: A route says so when a parser reads its response.
    untestable: only the application knows who reads the response
  - id: R-7.handoff
    section: "Governance"
    level: must
    summary: The application hands each text to the model in the role that the renderer gave it.
    untestable: it happens after assembly; `ra-bench check` tests a saved request
  - id: R-8.written-by-application
    section: "Governance"
    level: must
    summary: State is written by the application, and never by the model.
    untestable: a snapshot does not show who wrote an item
  - id: R-9.all-reported
    section: "Governance"
    level: must
    summary: A producer reports every entry that it suppresses.
    untestable: what was never reported cannot be seen
  - id: R-11.groups-declared
    section: "Governance"
    level: must
    summary: The application declares every conflict that it knows of.
    untestable: an assembler acts only on the groups that it is given
  - id: R-13.one-chunk
    section: "Fitting"
    level: must
    summary: A retriever's item is one chunk, and not several merged.
    untestable: a body does not show where it came from
  - id: R-15.authentication
    section: "Fitting"
    level: must
    summary: The application authenticates each producer before it names one in a snapshot.
    untestable: a snapshot holds only the result
  - id: R-16.own-components
    section: "Fitting"
    level: must
    summary: An assembler refuses an application's tokenizer or renderer under a published id.
    untestable: no case can supply a component
  - id: R-16.true-budget
    section: "Fitting"
    level: must
    summary: The budget is the model's real limit, and the tokenizer counts or safely estimates the model's tokens.
    untestable: only the application calls the model
  - id: R-18.no-model-call
    section: "Fitting"
    level: must
    summary: Assembly calls no model, and scores and variants exist before it.
    untestable: a call that changes no output cannot be seen
  - id: R-19.deployment
    section: "Profiles"
    level: must
    summary: Only an evaluated profile is deployed.
    untestable: it happens before assembly; `ra-bench check` tests saved profiles
  - id: R-20.versioning
    section: "Profiles"
    level: must
    summary: A changed profile gets a new version.
    untestable: it concerns a history of profiles; `ra-bench check` tests them against a lock
  - id: R-23.no-outside-reads
    section: "Trace"
    level: must
    summary: Assembly reads nothing but the snapshot.
    untestable: a read that changes no output cannot be seen
