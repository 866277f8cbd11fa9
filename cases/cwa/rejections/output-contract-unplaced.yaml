title: A parser route is rejected when its profile does not place the output contract
requirements: [R-17, R-20]
snapshot: {route_policy: {parser: true}}
remove: [/profile/placement/3]
expect: {rejected: true}
