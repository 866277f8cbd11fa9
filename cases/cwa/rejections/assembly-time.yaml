title: "An invalid assembly time is rejected: $what"
requirements: [R-2, R-17]
variations:
  no-such-day: {what: "no such day", set: {/assembly_time: "2026-02-29T09:00:00Z"}}
  leap-second: {what: "leap second", set: {/assembly_time: "2026-06-30T23:59:60Z"}}
  no-zone: {what: "no zone", set: {/assembly_time: "2026-03-02T09:00:00"}}
  trailing-newline: {what: "trailing newline", set: {/assembly_time: "2026-03-02T09:00:00Z\n"}}
  number: {what: number, set: {/assembly_time: 1772442000}}
set: $set
expect: {rejected: true}
