title: Of $passages retrieved passages, $what
requirements: [R-16, R-18, R-23]
variations:
  shed:
    what: the least relevant three quarters are shed
    passages: 400
    keep: 100
    summaries: null
    snapshot: {}
  shed-by-estimate:
    what: the least relevant half is shed under the byte estimate and the message renderer
    passages: 300
    keep: 150
    summaries: null
    snapshot: {tokenizer: estimate-utf8/v1, renderer: cwa-messages/v1}
  summarised:
    what: the least relevant are summarised, and no more of them than is needed
    passages: 300
    keep: 300
    summaries: 180
    snapshot: {}
  summarised-then-shed:
    what: all are summarised before any is shed
    passages: 300
    keep: 120
    summaries: 300
    snapshot: {tokenizer: estimate-utf8/v1, renderer: cwa-message-blocks/v1}
snapshot: $snapshot
generate: {seed: 11, passages: $passages, words: 80, keep: $keep, summaries: $summaries}
