title: "An invalid evaluation is rejected: $what"
requirements: [R-17, R-19]
variations:
  no-suite: {what: "no suite", set: {}, remove: [/profile/evaluation/suite]}
  no-date: {what: "no date", set: {}, remove: [/profile/evaluation/date]}
  no-result: {what: "no result", set: {}, remove: [/profile/evaluation/result]}
  no-artifact: {what: "no artifact", set: {}, remove: [/profile/evaluation/artifact]}
  unknown-field: {what: "unknown field", set: {/profile/evaluation/extra: 1}, remove: []}
  blank-suite: {what: "blank suite", set: {/profile/evaluation/suite: " \ufeff"}, remove: []}
  blank-result: {what: "blank result", set: {/profile/evaluation/result: " \ufeff"}, remove: []}
  blank-artifact: {what: "blank artifact", set: {/profile/evaluation/artifact: " \ufeff"}, remove: []}
  unknown-status: {what: "unknown status", set: {/profile/evaluation/status: draft}, remove: []}
  no-such-date: {what: "no such date", set: {/profile/evaluation/date: "2100-02-29"}, remove: []}
  date-with-time: {what: "date with time", set: {/profile/evaluation/date: "2026-03-02T09:00:00Z"}, remove: []}
  date-with-newline: {what: "date with newline", set: {/profile/evaluation/date: "2026-03-02\n"}, remove: []}
  short-date: {what: "short date", set: {/profile/evaluation/date: "2026-3-2"}, remove: []}
  date-with-slash: {what: "date with slash", set: {/profile/evaluation/date: "2026-03/02"}, remove: []}
set: $set
remove: $remove
expect: {rejected: true}
