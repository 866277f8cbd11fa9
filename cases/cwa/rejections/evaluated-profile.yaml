title: "An evaluated profile that lacks its evidence is rejected: $what"
requirements: [R-17, R-19]
variations:
  no-evaluation: {what: "no evaluation", set: {}, remove: [/profile/evaluation]}
  no-status: {what: "no status", set: {}, remove: [/profile/evaluation/status]}
  null-model-family: {what: "null model family", set: {/profile/model_family: null}, remove: []}
  null-suite: {what: "null suite", set: {/profile/evaluation/suite: null}, remove: []}
  null-date: {what: "null date", set: {/profile/evaluation/date: null}, remove: []}
  null-result: {what: "null result", set: {/profile/evaluation/result: null}, remove: []}
  null-artifact: {what: "null artifact", set: {/profile/evaluation/artifact: null}, remove: []}
snapshot:
  profile:
    model_family: model-7
    evaluation: {status: evaluated, suite: desk/1, date: "2024-02-29", result: passed, artifact: runs/1}
set: $set
remove: $remove
expect: {rejected: true}
