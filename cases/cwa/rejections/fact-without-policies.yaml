title: A fact group is rejected on a route that defines no facts
requirements: [R-11, R-17]
snapshot: {conflicts: [{id: g, kind: fact, fact: hours, items: [rule, question]}]}
expect: {rejected: true}
