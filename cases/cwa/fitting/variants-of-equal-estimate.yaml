title: Variants compare by tokens and not by bytes, but the whole payload decides what fits
requirements: [R-16, R-18]
# 142 bytes plus the body. Both variants are 2 tokens; the payload is 38 with eight bytes and 37 with five.
variations:
  both-fit: {budget: 38, variant: eight}
  only-the-later-fits: {budget: 37, variant: five}
snapshot:
  budget: {input: $budget}
  tokenizer: estimate-utf8/v1
items:
  - {id: a, body: Open until nine., variants: [{id: eight, body: Til nine}, {id: five, body: Til 9}], then: {variant: $variant}}
