title: Bodies that differ only in runs of whitespace are duplicates
requirements: [R-24]
variations:
  ascii: {body: "a\tb\nc\vd\fe\rf  g h i j k l"}
  fixed-width-spaces: {body: "a\u2000b\u2001c\u2002d\u2003e\u2004f\u2005g\u2006h\u2007i\u2008j\u2009k\u200Al"}
  other-spaces: {body: "a\u00A0b\u1680c\u2028d\u2029e\u202Ff\u205Fg\u3000h\uFEFFi j k l"}
  runs-and-ends: {body: "\uFEFF \na \t\r\n b c d e f g h i j k l\u3000 "}
snapshot:
  route_policy: {slots: {evidence.knowledge: {dedupe: exact}}}
items:
  - {id: a, body: a b c d e f g h i j k l, then: {duplicate_of: b}}
  - {id: b, relevance: 0.9, body: $body}
