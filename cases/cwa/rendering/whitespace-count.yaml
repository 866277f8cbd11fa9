title: The fixture tokenizer splits at ECMAScript whitespace and nowhere else
requirements: [R-16]
variations:
  ascii: {body: "a\tb\nc\vd\fe\rf g"}
  fixed-width-spaces: {body: "a\u2000b\u2001c\u2002d\u2003e\u2004f\u2005g\u2006h\u2007i\u2008j\u2009k\u200Al"}
  other-spaces: {body: "a\u00A0b\u1680c\u2028d\u2029e\u202Ff\u205Fg\u3000h\uFEFFi"}
  runs-and-ends: {body: "\uFEFF\n a \r\n\t b\u3000 "}
  control-characters: {body: "a\0b\bc\x0Ed\x1Ce\x1Df\x1Eg\x1Fh\x7Fi\x85j"}
  neighbours:
    body: "a!b\x9Fc\xA1d\u167Fe\u1681f\u180Eg\u1FFFh\u200Bi\u2027j\u202Ak\u202El\u2030m\u205En\u2060o\u2FFFp\u3001q\uFEFEr\uFF00s"
items:
  - {id: a, body: $body}
