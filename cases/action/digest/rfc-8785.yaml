title: The canonical form writes $what as RFC 8785 does
requirements: [ACT-5.rfc-8785]
variations:
  non-ascii: {what: characters beyond ASCII, purpose: "vérifier 𠮷田\u2028"}
  markup: {what: slashes and markup, purpose: "<a> & 'b' + c/d"}
  escapes: {what: quotes and control characters, purpose: "\"a\" \\ \t\n\u001f\u007f"}
steps:
  - digest: {patch: {purpose: $purpose}}
    expect: {digest: canonical}
