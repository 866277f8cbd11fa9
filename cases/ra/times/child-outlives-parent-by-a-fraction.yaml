title: A child that asks for half a second more than its parent has does not get it
requirements: [RA-8.1.monotonic]
steps:
  - grant: {}
    as: parent
  - delegate: {mandate: $parent, expiry: -60}
    as: middle
  - delegate: {mandate: $middle, expiry: 0.5}
    control: {expiry: -1}
    expect: {status: [ok, refused]}
