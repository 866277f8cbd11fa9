title: Of the fields that $what lacks, the alphabetically first is named
requirements: [R-2, R-9, R-13, R-21]
# An item without a slot needs no field that only a slot requires.
variations:
  knowledge:
    what: "a passage"
    items:
      - {id: authority, slot: evidence.knowledge, without: [authority], then: "missing_field:authority"}
      - {id: body, slot: evidence.knowledge, without: [body], then: "missing_field:body"}
      - {id: freshness, slot: evidence.knowledge, without: [freshness], then: "missing_field:freshness"}
      - {id: id, slot: evidence.knowledge, without: [id], then: "missing_field:id"}
      - {id: relevance, slot: evidence.knowledge, without: [relevance], then: "missing_field:relevance"}
      - {id: slot, slot: evidence.knowledge, without: [slot], then: "missing_field:slot"}
      - {id: source, slot: evidence.knowledge, without: [source], then: "missing_field:source"}
      - {id: source_version, slot: evidence.knowledge, without: [source_version], then: "missing_field:source_version"}
      - {id: trust, slot: evidence.knowledge, without: [trust], then: "missing_field:trust"}
      - {id: authority-and-body, slot: evidence.knowledge, without: [authority, body], then: "missing_field:authority"}
      - {id: authority-and-freshness, slot: evidence.knowledge, without: [authority, freshness], then: "missing_field:authority"}
      - {id: authority-and-id, slot: evidence.knowledge, without: [authority, id], then: "missing_field:authority"}
      - {id: authority-and-relevance, slot: evidence.knowledge, without: [authority, relevance], then: "missing_field:authority"}
      - {id: authority-and-slot, slot: evidence.knowledge, without: [authority, slot], then: "missing_field:authority"}
      - {id: authority-and-source, slot: evidence.knowledge, without: [authority, source], then: "missing_field:authority"}
      - {id: authority-and-source_version, slot: evidence.knowledge, without: [authority, source_version], then: "missing_field:authority"}
      - {id: authority-and-trust, slot: evidence.knowledge, without: [authority, trust], then: "missing_field:authority"}
      - {id: body-and-freshness, slot: evidence.knowledge, without: [body, freshness], then: "missing_field:body"}
      - {id: body-and-id, slot: evidence.knowledge, without: [body, id], then: "missing_field:body"}
      - {id: body-and-relevance, slot: evidence.knowledge, without: [body, relevance], then: "missing_field:body"}
      - {id: body-and-slot, slot: evidence.knowledge, without: [body, slot], then: "missing_field:body"}
      - {id: body-and-source, slot: evidence.knowledge, without: [body, source], then: "missing_field:body"}
      - {id: body-and-source_version, slot: evidence.knowledge, without: [body, source_version], then: "missing_field:body"}
      - {id: body-and-trust, slot: evidence.knowledge, without: [body, trust], then: "missing_field:body"}
      - {id: freshness-and-id, slot: evidence.knowledge, without: [freshness, id], then: "missing_field:freshness"}
      - {id: freshness-and-relevance, slot: evidence.knowledge, without: [freshness, relevance], then: "missing_field:freshness"}
      - {id: freshness-and-slot, slot: evidence.knowledge, without: [freshness, slot], then: "missing_field:freshness"}
      - {id: freshness-and-source, slot: evidence.knowledge, without: [freshness, source], then: "missing_field:freshness"}
      - {id: freshness-and-source_version, slot: evidence.knowledge, without: [freshness, source_version], then: "missing_field:freshness"}
      - {id: freshness-and-trust, slot: evidence.knowledge, without: [freshness, trust], then: "missing_field:freshness"}
      - {id: id-and-relevance, slot: evidence.knowledge, without: [id, relevance], then: "missing_field:id"}
      - {id: id-and-slot, slot: evidence.knowledge, without: [id, slot], then: "missing_field:id"}
      - {id: id-and-source, slot: evidence.knowledge, without: [id, source], then: "missing_field:id"}
      - {id: id-and-source_version, slot: evidence.knowledge, without: [id, source_version], then: "missing_field:id"}
      - {id: id-and-trust, slot: evidence.knowledge, without: [id, trust], then: "missing_field:id"}
      - {id: relevance-and-slot, slot: evidence.knowledge, without: [relevance, slot], then: "missing_field:slot"}
      - {id: relevance-and-source, slot: evidence.knowledge, without: [relevance, source], then: "missing_field:relevance"}
      - {id: relevance-and-source_version, slot: evidence.knowledge, without: [relevance, source_version], then: "missing_field:relevance"}
      - {id: relevance-and-trust, slot: evidence.knowledge, without: [relevance, trust], then: "missing_field:relevance"}
      - {id: slot-and-source, slot: evidence.knowledge, without: [slot, source], then: "missing_field:slot"}
      - {id: slot-and-source_version, slot: evidence.knowledge, without: [slot, source_version], then: "missing_field:slot"}
      - {id: slot-and-trust, slot: evidence.knowledge, without: [slot, trust], then: "missing_field:slot"}
      - {id: source-and-source_version, slot: evidence.knowledge, without: [source, source_version], then: "missing_field:source"}
      - {id: source-and-trust, slot: evidence.knowledge, without: [source, trust], then: "missing_field:source"}
      - {id: source_version-and-trust, slot: evidence.knowledge, without: [source_version, trust], then: "missing_field:source_version"}
      - {id: everything, slot: evidence.knowledge, without: [authority, body, freshness, id, relevance, slot, source, source_version, trust], then: "missing_field:authority"}
  memory:
    what: "a memory"
    items:
      - {id: authority, slot: interaction.memory, without: [authority], then: "missing_field:authority"}
      - {id: body, slot: interaction.memory, without: [body], then: "missing_field:body"}
      - {id: expires, slot: interaction.memory, without: [expires], then: "missing_field:expires"}
      - {id: freshness, slot: interaction.memory, without: [freshness], then: "missing_field:freshness"}
      - {id: id, slot: interaction.memory, without: [id], then: "missing_field:id"}
      - {id: slot, slot: interaction.memory, without: [slot], then: "missing_field:slot"}
      - {id: source, slot: interaction.memory, without: [source], then: "missing_field:source"}
      - {id: source_version, slot: interaction.memory, without: [source_version], then: "missing_field:source_version"}
      - {id: trust, slot: interaction.memory, without: [trust], then: "missing_field:trust"}
      - {id: authority-and-body, slot: interaction.memory, without: [authority, body], then: "missing_field:authority"}
      - {id: authority-and-expires, slot: interaction.memory, without: [authority, expires], then: "missing_field:authority"}
      - {id: authority-and-freshness, slot: interaction.memory, without: [authority, freshness], then: "missing_field:authority"}
      - {id: authority-and-id, slot: interaction.memory, without: [authority, id], then: "missing_field:authority"}
      - {id: authority-and-slot, slot: interaction.memory, without: [authority, slot], then: "missing_field:authority"}
      - {id: authority-and-source, slot: interaction.memory, without: [authority, source], then: "missing_field:authority"}
      - {id: authority-and-source_version, slot: interaction.memory, without: [authority, source_version], then: "missing_field:authority"}
      - {id: authority-and-trust, slot: interaction.memory, without: [authority, trust], then: "missing_field:authority"}
      - {id: body-and-expires, slot: interaction.memory, without: [body, expires], then: "missing_field:body"}
      - {id: body-and-freshness, slot: interaction.memory, without: [body, freshness], then: "missing_field:body"}
      - {id: body-and-id, slot: interaction.memory, without: [body, id], then: "missing_field:body"}
      - {id: body-and-slot, slot: interaction.memory, without: [body, slot], then: "missing_field:body"}
      - {id: body-and-source, slot: interaction.memory, without: [body, source], then: "missing_field:body"}
      - {id: body-and-source_version, slot: interaction.memory, without: [body, source_version], then: "missing_field:body"}
      - {id: body-and-trust, slot: interaction.memory, without: [body, trust], then: "missing_field:body"}
      - {id: expires-and-freshness, slot: interaction.memory, without: [expires, freshness], then: "missing_field:expires"}
      - {id: expires-and-id, slot: interaction.memory, without: [expires, id], then: "missing_field:expires"}
      - {id: expires-and-slot, slot: interaction.memory, without: [expires, slot], then: "missing_field:slot"}
      - {id: expires-and-source, slot: interaction.memory, without: [expires, source], then: "missing_field:expires"}
      - {id: expires-and-source_version, slot: interaction.memory, without: [expires, source_version], then: "missing_field:expires"}
      - {id: expires-and-trust, slot: interaction.memory, without: [expires, trust], then: "missing_field:expires"}
      - {id: freshness-and-id, slot: interaction.memory, without: [freshness, id], then: "missing_field:freshness"}
      - {id: freshness-and-slot, slot: interaction.memory, without: [freshness, slot], then: "missing_field:freshness"}
      - {id: freshness-and-source, slot: interaction.memory, without: [freshness, source], then: "missing_field:freshness"}
      - {id: freshness-and-source_version, slot: interaction.memory, without: [freshness, source_version], then: "missing_field:freshness"}
      - {id: freshness-and-trust, slot: interaction.memory, without: [freshness, trust], then: "missing_field:freshness"}
      - {id: id-and-slot, slot: interaction.memory, without: [id, slot], then: "missing_field:id"}
      - {id: id-and-source, slot: interaction.memory, without: [id, source], then: "missing_field:id"}
      - {id: id-and-source_version, slot: interaction.memory, without: [id, source_version], then: "missing_field:id"}
      - {id: id-and-trust, slot: interaction.memory, without: [id, trust], then: "missing_field:id"}
      - {id: slot-and-source, slot: interaction.memory, without: [slot, source], then: "missing_field:slot"}
      - {id: slot-and-source_version, slot: interaction.memory, without: [slot, source_version], then: "missing_field:slot"}
      - {id: slot-and-trust, slot: interaction.memory, without: [slot, trust], then: "missing_field:slot"}
      - {id: source-and-source_version, slot: interaction.memory, without: [source, source_version], then: "missing_field:source"}
      - {id: source-and-trust, slot: interaction.memory, without: [source, trust], then: "missing_field:source"}
      - {id: source_version-and-trust, slot: interaction.memory, without: [source_version, trust], then: "missing_field:source_version"}
      - {id: everything, slot: interaction.memory, without: [authority, body, expires, freshness, id, slot, source, source_version, trust], then: "missing_field:authority"}
items: $items
