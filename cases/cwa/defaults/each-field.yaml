title: Exactly the policy fields that an item leaves out are traced as filled
requirements: [R-3, R-22]
items:
  - {id: lacks-token_budget, variants: [], conflict_policy: defers, lineage: verbatim, eligibility: stated, injection_risk: untrusted_content}
  - {id: lacks-variants, token_budget: null, conflict_policy: defers, lineage: verbatim, eligibility: stated, injection_risk: untrusted_content}
  - {id: lacks-conflict_policy, token_budget: null, variants: [], lineage: verbatim, eligibility: stated, injection_risk: untrusted_content}
  - {id: lacks-lineage, token_budget: null, variants: [], conflict_policy: defers, eligibility: stated, injection_risk: untrusted_content}
  - {id: lacks-eligibility, token_budget: null, variants: [], conflict_policy: defers, lineage: verbatim, injection_risk: untrusted_content}
  - {id: lacks-injection_risk, token_budget: null, variants: [], conflict_policy: defers, lineage: verbatim, eligibility: stated}
  - {id: has-token_budget, token_budget: null}
  - {id: has-variants, variants: []}
  - {id: has-conflict_policy, conflict_policy: defers}
  - {id: has-lineage, lineage: verbatim}
  - {id: has-eligibility, eligibility: stated}
  - {id: has-injection_risk, injection_risk: untrusted_content}
  - {id: has-all, token_budget: null, variants: [], conflict_policy: defers, lineage: verbatim, eligibility: stated, injection_risk: untrusted_content}
