title: A blank $what is rejected even when the profile agrees with it
requirements: [R-17, R-20]
# Blank in one place alone would be caught as a mismatch.
variations:
  route: {what: route, set: {/profile/route: " ", /route_policy/route: " "}}
  version: {what: "policy version", set: {/profile/route_policy_version: " ", /route_policy/version: " "}}
set: $set
expect: {rejected: true}
