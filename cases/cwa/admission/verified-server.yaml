title: Only an MCP server that the route verifies may leave its output unmarked
requirements: [R-10, R-15]
snapshot:
  capabilities: {policy_producer: toolbox, allow_list_version: v1, allowed_ids: [tool]}
  route_policy:
    producers:
      trusted: {kind: mcp, slots: [evidence.knowledge, evidence.tool_results, governance.capabilities], verified: true}
      doubted: {kind: mcp, slots: [evidence.tool_results], verified: false}
      index: {kind: retrieval, slots: [evidence.knowledge], verified: true}
items:
  - {id: result, slot: evidence.tool_results, from: trusted, injection_risk: none}
  - {id: resource, slot: evidence.knowledge, from: trusted, injection_risk: none}
  - {id: tool, slot: governance.capabilities, from: trusted, injection_risk: none, then: capability_not_allowed}
  - {id: flag-false, slot: evidence.tool_results, from: doubted, injection_risk: none, then: untrusted_content_unmarked}
  - {id: not-a-server, slot: evidence.knowledge, from: index, injection_risk: none, then: untrusted_content_unmarked}
  - {id: self-declared, slot: evidence.tool_results, injection_risk: none, trust: verified, source: trusted, then: untrusted_content_unmarked}
  - {id: marked-anyway, slot: evidence.tool_results, from: trusted}
