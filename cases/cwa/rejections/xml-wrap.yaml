title: "A wrap that the XML renderer cannot realise is rejected: $what"
requirements: [R-17, R-20]
variations:
  system: {what: system, set: {/profile/placement/0/wrap: system}}
  tools: {what: tools, set: {/profile/placement/1/wrap: tools}}
  no-prefix: {what: "no prefix", set: {/profile/placement/2/wrap: example}}
  upper-prefix: {what: "upper prefix", set: {/profile/placement/2/wrap: "XML:example"}}
  empty-tag: {what: "empty tag", set: {/profile/placement/2/wrap: "xml:"}}
  leading-digit: {what: "leading digit", set: {/profile/placement/2/wrap: "xml:1a"}}
  leading-hyphen: {what: "leading hyphen", set: {/profile/placement/2/wrap: "xml:-a"}}
  space: {what: space, set: {/profile/placement/2/wrap: "xml:a b"}}
  colon: {what: colon, set: {/profile/placement/2/wrap: "xml:a:b"}}
  non-ascii: {what: "non ascii", set: {/profile/placement/2/wrap: "xml:caf\u00e9"}}
  trailing-newline: {what: "trailing newline", set: {/profile/placement/2/wrap: "xml:a\n"}}
set: $set
expect: {rejected: true}
