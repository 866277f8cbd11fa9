title: A budget, margin, version and priority written as doubles keep their values
requirements: [R-2, R-16, R-20]
# One of the two fits: 21 tokens and a tenth round up to 24, and 27 to 30.
snapshot:
  budget: {input: {raw: "2.9e1"}, reserved_output: {raw: "5E+2"}, margin_percent: {raw: "10.0"}}
  profile: {version: {raw: "2.0"}}
  route_policy: {slots: {evidence.tool_results: {priority: {raw: "-1.0"}}}}
items:
  - {id: passage}
  - {id: result, slot: evidence.tool_results}
expect: {omitted: [result]}
