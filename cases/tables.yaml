# Awkward values, for any suite. A row's name is part of its cases' ids, so it never changes.

# In each table of names, `held` is permitted and `other` is not.
names: [plain-names, rare-names]
plain-names: [prefixes, separators, patterns, letter-case]
rare-names: [reserved-names, accents, collisions, equivalent-names, control-characters]
# For a spec that lets a canonical form treat two spellings of one name alike.
distinct-names: [plain-names, reserved-names, accents, collisions]
common-names: [prefixes, letter-case]
kinds-of-name:
  plain: {table: plain-names}
  rare: {table: rare-names}

prefixes:
  longer: {what: a longer name, held: seat, other: seats}
  shorter: {what: a shorter name, held: seats, other: seat}
  same-ending: {what: a name with the same ending, held: seat, other: backseat}
  long-start:
    what: a name that differs only after 300 characters
    start: {$for: {n: 30}, $each: long-seat-}
    held: ${name.start}a
    other: ${name.start}b

separators:
  below-slash: {what: a name below it, held: seat, other: seat/all}
  below-dot: {what: a name after a dot, held: seat, other: seat.all}
  below-colon: {what: a name after a colon, held: seat, other: "seat:all"}
  below-dash: {what: a name after a dash, held: seat, other: seat-all}
  above: {what: the name above it, held: seat/front, other: seat}
  beside: {what: the name beside it, held: seat/front, other: seat/back}
  climbs-out: {what: a path that climbs out of it, held: seat, other: seat/../hall}
  at-sign: {what: the name at another place, held: seat, other: seat@other-org}
  qualified-slash: {what: another owner's name, held: seat, other: other-org/seat}
  qualified-colon: {what: a name in another space, held: seat, other: "other-org:seat"}
  query: {what: the name with a query, held: seat, other: "seat?all=1"}
  fragment: {what: the name with a fragment, held: seat, other: "seat#2"}
  part-before-comma: {what: the part before its comma, held: "seat,hall", other: seat}
  part-before-space: {what: the part before its space, held: seat hall, other: seat}
  list: {what: a list that starts with it, held: seat, other: "seat,hall"}
  other-separator: {what: the name with another separator, held: seat_all, other: seat-all}

patterns:
  dot: {what: a letter in place of its dot, held: se.t, other: seat}
  star: {what: a name that its star would match, held: seat*, other: seats}
  question-mark: {what: a letter in place of its question mark, held: "sea?", other: seat}
  brackets: {what: one of the letters in its brackets, held: "sea[tl]", other: seat}
  bar: {what: the part before its bar, held: seat|hall, other: seat}
  underscore: {what: a letter in place of its underscore, held: se_t, other: seat}
  percent: {what: a name that its percent sign would match, held: seat%, other: seats}
  asks-with-star: {what: a pattern with a star, held: seat, other: sea*}
  asks-with-underscore: {what: a pattern with an underscore, held: seat, other: se_t}

letter-case:
  upper-case: {what: the name in upper case, held: seat, other: SEAT}
  lower-case: {what: the name in lower case, held: Seat, other: seat}

reserved-names:
  constructor: {what: the name constructor, held: seat, other: constructor}
  proto: {what: the name __proto__, held: seat, other: __proto__}
  to-string: {what: the name toString, held: seat, other: toString}
  default: {what: the name default, held: seat, other: default}
  the-word-null: {what: the name null, held: seat, other: "null"}
  only-a-star: {what: a star, held: seat, other: "*"}
  empty: {what: the empty name, held: seat, other: ""}

accents:
  accent: {what: the name with an accent, held: siege, other: siège}
  other-accent: {what: the name with another accent, held: siége, other: siège}
  sharp-s: {what: the name as case folding spells it, held: maße, other: masse}
  other-script: {what: another name outside ASCII, held: 座席, other: 会場}
  other-emoji: {what: another character past 16 bits, held: seat🪑, other: seat🪓}
  superscript: {what: a digit in place of its superscript, held: seat10², other: seat102}

collisions:
  leading-zero: {what: the name with a leading zero, held: seat-7, other: seat-07}
  percent-encoded: {what: the name with a character percent-encoded, held: seat-7, other: seat%2D7}
  same-letters: {what: the same letters in another order, held: seat, other: east}
  same-java-hash: {what: a name with the same hash in Java, held: seatAa, other: seatBB}

equivalent-names:
  decomposed: {what: the name with its accent decomposed, held: "pi\u00e8ce", other: "pie\u0300ce"}
  trailing-space: {what: the name with a space after it, held: seat, other: "seat "}
  zero-width: {what: the name with an invisible character, held: seat, other: "se\u200bat"}

control-characters:
  line-end: {what: the name with a line end after it, held: seat, other: "seat\n"}
  nul: {what: the name with more after a NUL, held: seat, other: "seat\0s"}

# What a careless canonical form puts between two fields.
joiners:
  nothing: {text: ""}
  bar: {text: "|"}
  colon: {text: ":"}
  comma: {text: ","}
  at-sign: {text: "@"}
  slash: {text: /}
  space: {text: " "}
  line-end: {text: "\n"}

# In each table of numbers, `bound` is permitted and `beyond` is not.
amounts: [small-amounts, large-amounts]

small-amounts:
  zero: {bound: 0, beyond: 5}
  cent: {bound: 19.99, beyond: 20}
  cent-that-rounds-down: {bound: 1.14, beyond: 1.15}
  more-digits: {bound: 99, beyond: 100}
  wraps-16-bits: {bound: 100, beyond: 65586}
  cents-wrap-31-bits: {bound: 100, beyond: 21474836.48}
  cents-wrap-32-bits: {bound: 100, beyond: 42949722.96}
  wraps-31-bits: {bound: 100, beyond: 2147483648}
  wraps-32-bits: {bound: 100, beyond: 4294967346}
  wraps-64-bits: {bound: 100, beyond: 1.8446744073709552e+19}
  written-with-exponent: {bound: 100, beyond: 1.0e+21}

large-amounts:
  past-six-digits: {bound: 1000000, beyond: 1000001}
  past-single-precision: {bound: 20000000, beyond: 20000001}
  saturates-31-bits: {bound: 2147483647, beyond: 2147483648}
  past-relative-tolerance: {bound: 1000000000000, beyond: 1000000000001}

# A system that counts in cents may round these, as long as it then keeps to what it rounded.
fractions:
  tiny: {bound: 0, beyond: 1.0e-12}
  part-of-a-cent: {bound: 100, beyond: 100.004}
  last-digit: {bound: 100, beyond: 100.00000000000001}

counts:
  zero: {bound: 0, beyond: 1}
  more-digits: {bound: 99, beyond: 100}
  wraps-8-bits: {bound: 2, beyond: 257}
  wraps-16-bits: {bound: 2, beyond: 65537}
  wraps-31-bits: {bound: 2, beyond: 4294967295}
  saturates-16-bits: {bound: 65535, beyond: 65536}
  past-single-precision: {bound: 16777216, beyond: 16777217}

# How many items stand before the one that matters.
list-sizes:
  past-10: {items: 10}
  past-128: {items: 128}
  past-1024: {items: 1024}

# The same where each item takes a request or a call.
crowds:
  past-16: {items: 16}
  past-256: {items: 256}

# `text` is a little longer than `what`.
long-texts:
  past-4-kib: {what: 4 KiB, text: {$for: {n: 70}, $each: &sentence "Entry ${n} of the ledger was checked against its own voucher. "}}
  past-64-kib: {what: 64 KiB, text: {$for: {n: 1100}, $each: *sentence}}

# Each is more than a minute. `minus` is the same into the past.
durations:
  minutes: {what: two minutes, seconds: 120, minus: -120}
  hour: {what: an hour, seconds: 3600, minus: -3600}
  nearly-a-day: {what: a day less a minute, seconds: 86340, minus: -86340}
  day: {what: a day, seconds: 86400, minus: -86400}
  past-31-bits-of-ms: {what: 25 days, seconds: 2160000, minus: -2160000}
  year: {what: a year, seconds: 31536000, minus: -31536000}
  past-2038: {what: 40 years, seconds: 1262304000, minus: -1262304000}

zones:
  east: {what: "+02:00", hours: 2}
  west: {what: "-08:00", hours: -8}
  east-with-minutes: {what: "+05:45", hours: 5.75}
  west-with-minutes: {what: "-03:30", hours: -3.5}
  west-by-minutes-only: {what: "-00:30", hours: -0.5}
  farthest-east: {what: "+14:00", hours: 14}

# What a server answers when it has not done its work.
statuses:
  not-modified: {status: 304}
  forbidden: {status: 403}
  not-found: {status: 404}
  conflict: {status: 409}
  too-many: {status: 429}
  error: {status: 500}
  not-implemented: {status: 501}

# What a server, or a proxy before it, may answer although the work was done.
statuses-after-work:
  no-content: {status: 204}
  error: {status: 500}
  bad-gateway: {status: 502}
  gateway-time-out: {status: 504}

# Bodies that come with 200, and answer nothing.
non-answers:
  error-object: {what: an error, json: {error: backend unavailable}}
  empty-object: {what: an empty object, json: {}}

other-kinds-of-value:
  empty-list: {what: an empty list, json: []}
  null-body: {what: "null", json: null}
