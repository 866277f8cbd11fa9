title: Scores are compared as the nearest doubles, so $what
requirements: [R-2, R-13]
variations:
  neighbouring-doubles:
    what: "neighbouring doubles differ"
    threshold: {raw: "0.3"}
    items:
      - {id: passes-0, relevance: {raw: "0.30000000000000004"}}
      - {id: passes-1, relevance: {raw: "0.29999999999999999"}}
      - {id: passes-2, relevance: {raw: "3e-1"}}
      - {id: fails-0, relevance: {raw: "0.29999999999999993"}, then: below_threshold}
  above-2-53:
    what: "integers round to even above 2^53"
    threshold: {raw: "9007199254740996"}
    items:
      - {id: passes-0, relevance: {raw: "9007199254740995"}}
      - {id: passes-1, relevance: {raw: "9007199254740997"}}
      - {id: fails-0, relevance: {raw: "9007199254740994"}, then: below_threshold}
      - {id: fails-1, relevance: {raw: "9007199254740994.9"}, then: below_threshold}
  threshold-rounds:
    what: "the threshold is rounded too"
    threshold: {raw: "18014398509481986"}
    items:
      - {id: passes-0, relevance: {raw: "18014398509481984"}}
      - {id: passes-1, relevance: {raw: "18014398509481983"}}
      - {id: fails-0, relevance: {raw: "18014398509481982"}, then: below_threshold}
  beyond-64-bits:
    what: "integers may exceed 64 bits"
    threshold: {raw: "18446744073709551616"}
    items:
      - {id: passes-0, relevance: {raw: "18446744073709551615"}}
      - {id: passes-1, relevance: {raw: "18446744073709550592"}}
      - {id: fails-0, relevance: {raw: "18446744073709550591"}, then: below_threshold}
  negative:
    what: "negative integers round alike"
    threshold: {raw: "-9007199254740992"}
    items:
      - {id: passes-0, relevance: {raw: "-9007199254740993"}}
      - {id: fails-0, relevance: {raw: "-9007199254740994"}, then: below_threshold}
      - {id: fails-1, relevance: {raw: "-9223372036854775809"}, then: below_threshold}
  last-digit-decides:
    what: "the last of many digits breaks a tie"
    threshold: {raw: "1.0000000000000002"}
    items:
      - {id: passes-0, relevance: {raw: "1.00000000000000011102230246251565404236316680908203126"}}
      - {id: fails-0, relevance: {raw: "1.00000000000000011102230246251565404236316680908203125"}, then: below_threshold}
  zero:
    what: "both zeros are equal and tiny numbers round to them"
    threshold: {raw: "0"}
    items:
      - {id: passes-0, relevance: {raw: "-0"}}
      - {id: passes-1, relevance: {raw: "-0.0"}}
      - {id: passes-2, relevance: {raw: "-1e-400"}}
      - {id: passes-3, relevance: {raw: "5e-324"}}
      - {id: fails-0, relevance: {raw: "-5e-324"}, then: below_threshold}
  subnormal:
    what: "subnormal numbers keep their order"
    threshold: {raw: "5e-324"}
    items:
      - {id: passes-0, relevance: {raw: "2.4703282292062328e-324"}}
      - {id: fails-0, relevance: {raw: "2.4703282292062327e-324"}, then: below_threshold}
      - {id: fails-1, relevance: {raw: "0"}, then: below_threshold}
  largest:
    what: "the largest double is in range"
    threshold: {raw: "1.7976931348623157e308"}
    items:
      - {id: passes-0, relevance: {raw: "179769313486231580793728971405303415079934132710037826936173778980444968292764750946649017977587207096330286416692887910946555547851940402630657488671505820681908902000708383676273854845817711531764475730270069855571366959622842914819860834936475292719074168444365510704342711559699508093042880177904174497791"}}
      - {id: fails-0, relevance: {raw: "1.7976931348623155e308"}, then: below_threshold}
      - {id: fails-1, relevance: {raw: "-1.7976931348623157e308"}, then: below_threshold}
snapshot: {route_policy: {slots: {evidence.knowledge: {min_relevance: $threshold}}}}
items: $items
