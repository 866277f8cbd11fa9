title: The digest escapes only quotes, backslashes and control characters
requirements: [R-22]
items:
  - {id: controls, source: "x\u0000\u0001\u0002\u0003\u0004\u0005\u0006\u0007\u0008\t\n\u000b\u000c\u000d\u000e\u000f\u0010\u0011\u0012\u0013\u0014\u0015\u0016\u0017\u0018\u0019\u001a\u001b\u001c\u001d\u001e\u001f"}
  - {id: punctuation, source: "\" \\ / ' < > & ~"}
  - {id: literal, source: "\u007f\u0080\u00e9\u2028\u2029\ufeff\uffff\U0001f4da\U0010ffff"}
  - {id: not-normalised, source: "e\u0301\u212b"}
  - {id: needless-escapes, source: {raw: "\"\\u0041\\/\\u00E9\\u000A\\uD83D\\uDCDA\""}}
  - {id: looks-like-a-surrogate, source: "\\ud800 1e400"}
