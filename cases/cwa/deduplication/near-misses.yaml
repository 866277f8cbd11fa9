title: Bodies that differ in anything but whitespace runs all stay
requirements: [R-24]
variations:
  control-characters:
    bodies:
      - {id: a, body: "x\by"}
      - {id: b, body: "x\x0Ey"}
      - {id: c, body: "x\x1Cy"}
      - {id: d, body: "x\x1Fy"}
      - {id: e, body: "x\x85y"}
      - {id: f, body: "x y\x85"}
      - {id: plain, body: x y}
  invisible-characters:
    bodies:
      - {id: a, body: "x\u180Ey"}
      - {id: b, body: "x\u200By"}
      - {id: c, body: "x\u2060y"}
      - {id: d, body: "x\u1FFFy"}
      - {id: joined, body: xy}
      - {id: plain, body: x y}
  case-and-normalization:
    bodies:
      - {id: a, body: "caf\u00E9"}
      - {id: b, body: "cafe\u0301"}
      - {id: c, body: "Caf\u00E9"}
      - {id: d, body: "\uFF43af\u00E9"}
  escapes-and-word-order:
    bodies: [{id: a, body: "x & y"}, {id: b, body: "x &amp; y"}, {id: c, body: "y & x"}, {id: d, body: "x &"}]
snapshot:
  route_policy: {slots: {evidence.knowledge: {dedupe: exact}}}
items: $bodies
