title: A budget of zero is refused and not rejected
requirements: [R-16, R-17]
snapshot: {budget: {input: 0}}
expect: {refused: protected_content_over_budget}
