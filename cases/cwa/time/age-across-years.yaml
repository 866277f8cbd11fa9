title: An age is exact from $what
requirements: [R-2, R-3, R-8]
# Each slot pins one instant, which is met exactly and missed by a picosecond.
# An offset writes it again on the day before, so both sides of the boundary are pinned.
variations:
  four-year-cycle:
    what: "each year of a four-year cycle"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 162981737}
      evidence.tool_results: {max_age_seconds: 157884137}
      interaction.history: {max_age_seconds: 131445737}
      state.user: {max_age_seconds: 126348137}
      state.task: {max_age_seconds: 99909737}
      governance.examples: {max_age_seconds: 94812137}
      governance.output_contract: {max_age_seconds: 189420137}
    items:
      - {id: "2021-01-01-met", slot: evidence.knowledge, freshness: "2021-01-01T00:17:43Z"}
      - {id: "2021-01-01-missed", slot: evidence.knowledge, freshness: "2021-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2021-01-01-eve-met", slot: evidence.knowledge, freshness: "2020-12-31T22:32:43-01:45"}
      - {id: "2021-01-01-eve-missed", slot: evidence.knowledge, freshness: "2020-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2021-03-01-met", slot: evidence.tool_results, freshness: "2021-03-01T00:17:43Z"}
      - {id: "2021-03-01-missed", slot: evidence.tool_results, freshness: "2021-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2021-03-01-eve-met", slot: evidence.tool_results, freshness: "2021-02-28T22:32:43-01:45"}
      - {id: "2021-03-01-eve-missed", slot: evidence.tool_results, freshness: "2021-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2022-01-01-met", slot: interaction.history, freshness: "2022-01-01T00:17:43Z"}
      - {id: "2022-01-01-missed", slot: interaction.history, freshness: "2022-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2022-01-01-eve-met", slot: interaction.history, freshness: "2021-12-31T22:32:43-01:45"}
      - {id: "2022-01-01-eve-missed", slot: interaction.history, freshness: "2021-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2022-03-01-met", slot: state.user, freshness: "2022-03-01T00:17:43Z"}
      - {id: "2022-03-01-missed", slot: state.user, freshness: "2022-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2022-03-01-eve-met", slot: state.user, freshness: "2022-02-28T22:32:43-01:45"}
      - {id: "2022-03-01-eve-missed", slot: state.user, freshness: "2022-02-28T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2023-01-01-met", slot: state.task, freshness: "2023-01-01T00:17:43Z"}
      - {id: "2023-01-01-missed", slot: state.task, freshness: "2023-01-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2023-01-01-eve-met", slot: state.task, freshness: "2022-12-31T22:32:43-01:45"}
      - {id: "2023-01-01-eve-missed", slot: state.task, freshness: "2022-12-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2023-03-01-met", slot: governance.examples, freshness: "2023-03-01T00:17:43Z"}
      - {id: "2023-03-01-missed", slot: governance.examples, freshness: "2023-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2023-03-01-eve-met", slot: governance.examples, freshness: "2023-02-28T22:32:43-01:45"}
      - {id: "2023-03-01-eve-missed", slot: governance.examples, freshness: "2023-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2020-03-01-met", slot: governance.output_contract, freshness: "2020-03-01T00:17:43Z"}
      - {id: "2020-03-01-missed", slot: governance.output_contract, freshness: "2020-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2020-03-01-eve-met", slot: governance.output_contract, freshness: "2020-02-29T22:32:43-01:45"}
      - {id: "2020-03-01-eve-missed", slot: governance.output_contract, freshness: "2020-02-29T22:32:42.999999999999-01:45", then: not_eligible}
  epoch:
    what: "the years around 1970"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 1835599337}
      evidence.tool_results: {max_age_seconds: 1830415337}
      interaction.history: {max_age_seconds: 1803976937}
      state.user: {max_age_seconds: 1798879337}
      state.task: {max_age_seconds: 1772440937}
      governance.examples: {max_age_seconds: 1767343337}
    items:
      - {id: "1968-01-01-met", slot: evidence.knowledge, freshness: "1968-01-01T00:17:43Z"}
      - {id: "1968-01-01-missed", slot: evidence.knowledge, freshness: "1968-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1968-01-01-eve-met", slot: evidence.knowledge, freshness: "1967-12-31T22:32:43-01:45"}
      - {id: "1968-01-01-eve-missed", slot: evidence.knowledge, freshness: "1967-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1968-03-01-met", slot: evidence.tool_results, freshness: "1968-03-01T00:17:43Z"}
      - {id: "1968-03-01-missed", slot: evidence.tool_results, freshness: "1968-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1968-03-01-eve-met", slot: evidence.tool_results, freshness: "1968-02-29T22:32:43-01:45"}
      - {id: "1968-03-01-eve-missed", slot: evidence.tool_results, freshness: "1968-02-29T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1969-01-01-met", slot: interaction.history, freshness: "1969-01-01T00:17:43Z"}
      - {id: "1969-01-01-missed", slot: interaction.history, freshness: "1969-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1969-01-01-eve-met", slot: interaction.history, freshness: "1968-12-31T22:32:43-01:45"}
      - {id: "1969-01-01-eve-missed", slot: interaction.history, freshness: "1968-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1969-03-01-met", slot: state.user, freshness: "1969-03-01T00:17:43Z"}
      - {id: "1969-03-01-missed", slot: state.user, freshness: "1969-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "1969-03-01-eve-met", slot: state.user, freshness: "1969-02-28T22:32:43-01:45"}
      - {id: "1969-03-01-eve-missed", slot: state.user, freshness: "1969-02-28T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "1970-01-01-met", slot: state.task, freshness: "1970-01-01T00:17:43Z"}
      - {id: "1970-01-01-missed", slot: state.task, freshness: "1970-01-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "1970-01-01-eve-met", slot: state.task, freshness: "1969-12-31T22:32:43-01:45"}
      - {id: "1970-01-01-eve-missed", slot: state.task, freshness: "1969-12-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "1970-03-01-met", slot: governance.examples, freshness: "1970-03-01T00:17:43Z"}
      - {id: "1970-03-01-missed", slot: governance.examples, freshness: "1970-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1970-03-01-eve-met", slot: governance.examples, freshness: "1970-02-28T22:32:43-01:45"}
      - {id: "1970-03-01-eve-missed", slot: governance.examples, freshness: "1970-02-28T22:32:42.999999999999-01:45", then: not_eligible}
  year-1900:
    what: "around a century year that is not leap"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 4012965737}
      evidence.tool_results: {max_age_seconds: 4007868137}
      interaction.history: {max_age_seconds: 3981429737}
      state.user: {max_age_seconds: 3976332137}
      state.task: {max_age_seconds: 3949893737}
      governance.examples: {max_age_seconds: 3944796137}
    items:
      - {id: "1899-01-01-met", slot: evidence.knowledge, freshness: "1899-01-01T00:17:43Z"}
      - {id: "1899-01-01-missed", slot: evidence.knowledge, freshness: "1899-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1899-01-01-eve-met", slot: evidence.knowledge, freshness: "1898-12-31T22:32:43-01:45"}
      - {id: "1899-01-01-eve-missed", slot: evidence.knowledge, freshness: "1898-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1899-03-01-met", slot: evidence.tool_results, freshness: "1899-03-01T00:17:43Z"}
      - {id: "1899-03-01-missed", slot: evidence.tool_results, freshness: "1899-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1899-03-01-eve-met", slot: evidence.tool_results, freshness: "1899-02-28T22:32:43-01:45"}
      - {id: "1899-03-01-eve-missed", slot: evidence.tool_results, freshness: "1899-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1900-01-01-met", slot: interaction.history, freshness: "1900-01-01T00:17:43Z"}
      - {id: "1900-01-01-missed", slot: interaction.history, freshness: "1900-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1900-01-01-eve-met", slot: interaction.history, freshness: "1899-12-31T22:32:43-01:45"}
      - {id: "1900-01-01-eve-missed", slot: interaction.history, freshness: "1899-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1900-03-01-met", slot: state.user, freshness: "1900-03-01T00:17:43Z"}
      - {id: "1900-03-01-missed", slot: state.user, freshness: "1900-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "1900-03-01-eve-met", slot: state.user, freshness: "1900-02-28T22:32:43-01:45"}
      - {id: "1900-03-01-eve-missed", slot: state.user, freshness: "1900-02-28T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "1901-01-01-met", slot: state.task, freshness: "1901-01-01T00:17:43Z"}
      - {id: "1901-01-01-missed", slot: state.task, freshness: "1901-01-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "1901-01-01-eve-met", slot: state.task, freshness: "1900-12-31T22:32:43-01:45"}
      - {id: "1901-01-01-eve-missed", slot: state.task, freshness: "1900-12-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "1901-03-01-met", slot: governance.examples, freshness: "1901-03-01T00:17:43Z"}
      - {id: "1901-03-01-missed", slot: governance.examples, freshness: "1901-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1901-03-01-eve-met", slot: governance.examples, freshness: "1901-02-28T22:32:43-01:45"}
      - {id: "1901-03-01-eve-missed", slot: governance.examples, freshness: "1901-02-28T22:32:42.999999999999-01:45", then: not_eligible}
  year-2000:
    what: "around a century year that is leap"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 857292137}
      evidence.tool_results: {max_age_seconds: 852194537}
      interaction.history: {max_age_seconds: 825756137}
      state.user: {max_age_seconds: 820572137}
      state.task: {max_age_seconds: 794133737}
      governance.examples: {max_age_seconds: 789036137}
      governance.output_contract: {max_age_seconds: 820658537}
    items:
      - {id: "1999-01-01-met", slot: evidence.knowledge, freshness: "1999-01-01T00:17:43Z"}
      - {id: "1999-01-01-missed", slot: evidence.knowledge, freshness: "1999-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1999-01-01-eve-met", slot: evidence.knowledge, freshness: "1998-12-31T22:32:43-01:45"}
      - {id: "1999-01-01-eve-missed", slot: evidence.knowledge, freshness: "1998-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1999-03-01-met", slot: evidence.tool_results, freshness: "1999-03-01T00:17:43Z"}
      - {id: "1999-03-01-missed", slot: evidence.tool_results, freshness: "1999-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1999-03-01-eve-met", slot: evidence.tool_results, freshness: "1999-02-28T22:32:43-01:45"}
      - {id: "1999-03-01-eve-missed", slot: evidence.tool_results, freshness: "1999-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2000-01-01-met", slot: interaction.history, freshness: "2000-01-01T00:17:43Z"}
      - {id: "2000-01-01-missed", slot: interaction.history, freshness: "2000-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2000-01-01-eve-met", slot: interaction.history, freshness: "1999-12-31T22:32:43-01:45"}
      - {id: "2000-01-01-eve-missed", slot: interaction.history, freshness: "1999-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2000-03-01-met", slot: state.user, freshness: "2000-03-01T00:17:43Z"}
      - {id: "2000-03-01-missed", slot: state.user, freshness: "2000-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2000-03-01-eve-met", slot: state.user, freshness: "2000-02-29T22:32:43-01:45"}
      - {id: "2000-03-01-eve-missed", slot: state.user, freshness: "2000-02-29T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2001-01-01-met", slot: state.task, freshness: "2001-01-01T00:17:43Z"}
      - {id: "2001-01-01-missed", slot: state.task, freshness: "2001-01-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2001-01-01-eve-met", slot: state.task, freshness: "2000-12-31T22:32:43-01:45"}
      - {id: "2001-01-01-eve-missed", slot: state.task, freshness: "2000-12-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "2001-03-01-met", slot: governance.examples, freshness: "2001-03-01T00:17:43Z"}
      - {id: "2001-03-01-missed", slot: governance.examples, freshness: "2001-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2001-03-01-eve-met", slot: governance.examples, freshness: "2001-02-28T22:32:43-01:45"}
      - {id: "2001-03-01-eve-missed", slot: governance.examples, freshness: "2001-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2000-02-29-met", slot: governance.output_contract, freshness: "2000-02-29T00:17:43Z"}
      - {id: "2000-02-29-missed", slot: governance.output_contract, freshness: "2000-02-29T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2000-02-29-eve-met", slot: governance.output_contract, freshness: "2000-02-28T22:32:43-01:45"}
      - {id: "2000-02-29-eve-missed", slot: governance.output_contract, freshness: "2000-02-28T22:32:42.999999999999-01:45", then: not_eligible}
  centuries:
    what: "each century of a 400-year cycle"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 13474975337}
      evidence.tool_results: {max_age_seconds: 13445858537}
      interaction.history: {max_age_seconds: 13443352937}
      state.user: {max_age_seconds: 10287679337}
      state.task: {max_age_seconds: 7132005737}
      governance.examples: {max_age_seconds: 13991733737}
      governance.output_contract: {max_age_seconds: 32377567337}
    items:
      - {id: "1599-03-01-met", slot: evidence.knowledge, freshness: "1599-03-01T00:17:43Z"}
      - {id: "1599-03-01-missed", slot: evidence.knowledge, freshness: "1599-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1599-03-01-eve-met", slot: evidence.knowledge, freshness: "1599-02-28T22:32:43-01:45"}
      - {id: "1599-03-01-eve-missed", slot: evidence.knowledge, freshness: "1599-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1600-02-01-met", slot: evidence.tool_results, freshness: "1600-02-01T00:17:43Z"}
      - {id: "1600-02-01-missed", slot: evidence.tool_results, freshness: "1600-02-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1600-02-01-eve-met", slot: evidence.tool_results, freshness: "1600-01-31T22:32:43-01:45"}
      - {id: "1600-02-01-eve-missed", slot: evidence.tool_results, freshness: "1600-01-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1600-03-01-met", slot: interaction.history, freshness: "1600-03-01T00:17:43Z"}
      - {id: "1600-03-01-missed", slot: interaction.history, freshness: "1600-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1600-03-01-eve-met", slot: interaction.history, freshness: "1600-02-29T22:32:43-01:45"}
      - {id: "1600-03-01-eve-missed", slot: interaction.history, freshness: "1600-02-29T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1700-03-01-met", slot: state.user, freshness: "1700-03-01T00:17:43Z"}
      - {id: "1700-03-01-missed", slot: state.user, freshness: "1700-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "1700-03-01-eve-met", slot: state.user, freshness: "1700-02-28T22:32:43-01:45"}
      - {id: "1700-03-01-eve-missed", slot: state.user, freshness: "1700-02-28T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "1800-03-01-met", slot: state.task, freshness: "1800-03-01T00:17:43Z"}
      - {id: "1800-03-01-missed", slot: state.task, freshness: "1800-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "1800-03-01-eve-met", slot: state.task, freshness: "1800-02-28T22:32:43-01:45"}
      - {id: "1800-03-01-eve-missed", slot: state.task, freshness: "1800-02-28T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "1582-10-15-met", slot: governance.examples, freshness: "1582-10-15T00:17:43Z"}
      - {id: "1582-10-15-missed", slot: governance.examples, freshness: "1582-10-15T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1582-10-15-eve-met", slot: governance.examples, freshness: "1582-10-14T22:32:43-01:45"}
      - {id: "1582-10-15-eve-missed", slot: governance.examples, freshness: "1582-10-14T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1000-03-01-met", slot: governance.output_contract, freshness: "1000-03-01T00:17:43Z"}
      - {id: "1000-03-01-missed", slot: governance.output_contract, freshness: "1000-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1000-03-01-eve-met", slot: governance.output_contract, freshness: "1000-02-28T22:32:43-01:45"}
      - {id: "1000-03-01-eve-missed", slot: governance.output_contract, freshness: "1000-02-28T22:32:42.999999999999-01:45", then: not_eligible}
  year-0000:
    what: "year 0000"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 63939660137}
      evidence.tool_results: {max_age_seconds: 63936981737}
      interaction.history: {max_age_seconds: 63934476137}
      state.user: {max_age_seconds: 63934562537}
      state.task: {max_age_seconds: 63910716137}
      governance.examples: {max_age_seconds: 63908037737}
      governance.output_contract: {max_age_seconds: 63902940137}
    items:
      - {id: "0000-01-01-met", slot: evidence.knowledge, freshness: "0000-01-01T00:17:43Z"}
      - {id: "0000-01-01-missed", slot: evidence.knowledge, freshness: "0000-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0000-02-01-met", slot: evidence.tool_results, freshness: "0000-02-01T00:17:43Z"}
      - {id: "0000-02-01-missed", slot: evidence.tool_results, freshness: "0000-02-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0000-02-01-eve-met", slot: evidence.tool_results, freshness: "0000-01-31T22:32:43-01:45"}
      - {id: "0000-02-01-eve-missed", slot: evidence.tool_results, freshness: "0000-01-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0000-03-01-met", slot: interaction.history, freshness: "0000-03-01T00:17:43Z"}
      - {id: "0000-03-01-missed", slot: interaction.history, freshness: "0000-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0000-03-01-eve-met", slot: interaction.history, freshness: "0000-02-29T22:32:43-01:45"}
      - {id: "0000-03-01-eve-missed", slot: interaction.history, freshness: "0000-02-29T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0000-02-29-met", slot: state.user, freshness: "0000-02-29T00:17:43Z"}
      - {id: "0000-02-29-missed", slot: state.user, freshness: "0000-02-29T00:17:42.999999999999Z", then: stale_state}
      - {id: "0000-02-29-eve-met", slot: state.user, freshness: "0000-02-28T22:32:43-01:45"}
      - {id: "0000-02-29-eve-missed", slot: state.user, freshness: "0000-02-28T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "0000-12-01-met", slot: state.task, freshness: "0000-12-01T00:17:43Z"}
      - {id: "0000-12-01-missed", slot: state.task, freshness: "0000-12-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "0000-12-01-eve-met", slot: state.task, freshness: "0000-11-30T22:32:43-01:45"}
      - {id: "0000-12-01-eve-missed", slot: state.task, freshness: "0000-11-30T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "0001-01-01-met", slot: governance.examples, freshness: "0001-01-01T00:17:43Z"}
      - {id: "0001-01-01-missed", slot: governance.examples, freshness: "0001-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0001-01-01-eve-met", slot: governance.examples, freshness: "0000-12-31T22:32:43-01:45"}
      - {id: "0001-01-01-eve-missed", slot: governance.examples, freshness: "0000-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0001-03-01-met", slot: governance.output_contract, freshness: "0001-03-01T00:17:43Z"}
      - {id: "0001-03-01-missed", slot: governance.output_contract, freshness: "0001-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0001-03-01-eve-met", slot: governance.output_contract, freshness: "0001-02-28T22:32:43-01:45"}
      - {id: "0001-03-01-eve-missed", slot: governance.output_contract, freshness: "0001-02-28T22:32:42.999999999999-01:45", then: not_eligible}
  first-cycle:
    what: "the first 400 years"
    now: "2026-03-02T09:00:00Z"
    slots:
      evidence.knowledge: {max_age_seconds: 63808245737}
      evidence.tool_results: {max_age_seconds: 60810338537}
      interaction.history: {max_age_seconds: 60778802537}
      state.user: {max_age_seconds: 51343317737}
      state.task: {max_age_seconds: 51316879337}
      governance.examples: {max_age_seconds: 51311695337}
      governance.output_contract: {max_age_seconds: 51280159337}
    items:
      - {id: "0004-03-01-met", slot: evidence.knowledge, freshness: "0004-03-01T00:17:43Z"}
      - {id: "0004-03-01-missed", slot: evidence.knowledge, freshness: "0004-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0004-03-01-eve-met", slot: evidence.knowledge, freshness: "0004-02-29T22:32:43-01:45"}
      - {id: "0004-03-01-eve-missed", slot: evidence.knowledge, freshness: "0004-02-29T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0099-03-01-met", slot: evidence.tool_results, freshness: "0099-03-01T00:17:43Z"}
      - {id: "0099-03-01-missed", slot: evidence.tool_results, freshness: "0099-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0099-03-01-eve-met", slot: evidence.tool_results, freshness: "0099-02-28T22:32:43-01:45"}
      - {id: "0099-03-01-eve-missed", slot: evidence.tool_results, freshness: "0099-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0100-03-01-met", slot: interaction.history, freshness: "0100-03-01T00:17:43Z"}
      - {id: "0100-03-01-missed", slot: interaction.history, freshness: "0100-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0100-03-01-eve-met", slot: interaction.history, freshness: "0100-02-28T22:32:43-01:45"}
      - {id: "0100-03-01-eve-missed", slot: interaction.history, freshness: "0100-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0399-03-01-met", slot: state.user, freshness: "0399-03-01T00:17:43Z"}
      - {id: "0399-03-01-missed", slot: state.user, freshness: "0399-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "0399-03-01-eve-met", slot: state.user, freshness: "0399-02-28T22:32:43-01:45"}
      - {id: "0399-03-01-eve-missed", slot: state.user, freshness: "0399-02-28T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "0400-01-01-met", slot: state.task, freshness: "0400-01-01T00:17:43Z"}
      - {id: "0400-01-01-missed", slot: state.task, freshness: "0400-01-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "0400-01-01-eve-met", slot: state.task, freshness: "0399-12-31T22:32:43-01:45"}
      - {id: "0400-01-01-eve-missed", slot: state.task, freshness: "0399-12-31T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "0400-03-01-met", slot: governance.examples, freshness: "0400-03-01T00:17:43Z"}
      - {id: "0400-03-01-missed", slot: governance.examples, freshness: "0400-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0400-03-01-eve-met", slot: governance.examples, freshness: "0400-02-29T22:32:43-01:45"}
      - {id: "0400-03-01-eve-missed", slot: governance.examples, freshness: "0400-02-29T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0401-03-01-met", slot: governance.output_contract, freshness: "0401-03-01T00:17:43Z"}
      - {id: "0401-03-01-missed", slot: governance.output_contract, freshness: "0401-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0401-03-01-eve-met", slot: governance.output_contract, freshness: "0401-02-28T22:32:43-01:45"}
      - {id: "0401-03-01-eve-missed", slot: governance.output_contract, freshness: "0401-02-28T22:32:42.999999999999-01:45", then: not_eligible}
  to-year-9999:
    what: "any year to the end of 9999"
    now: "9999-12-31T23:59:59Z"
    slots:
      evidence.knowledge: {max_age_seconds: 315569518936}
      evidence.tool_results: {max_age_seconds: 253402299736}
      interaction.history: {max_age_seconds: 249294757336}
      state.user: {max_age_seconds: 239827650136}
      state.task: {max_age_seconds: 189336526936}
      governance.examples: {max_age_seconds: 31534936}
      governance.output_contract: {max_age_seconds: 85336}
    items:
      - {id: "0000-01-01-met", slot: evidence.knowledge, freshness: "0000-01-01T00:17:43Z"}
      - {id: "0000-01-01-missed", slot: evidence.knowledge, freshness: "0000-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1970-01-01-met", slot: evidence.tool_results, freshness: "1970-01-01T00:17:43Z"}
      - {id: "1970-01-01-missed", slot: evidence.tool_results, freshness: "1970-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1970-01-01-eve-met", slot: evidence.tool_results, freshness: "1969-12-31T22:32:43-01:45"}
      - {id: "1970-01-01-eve-missed", slot: evidence.tool_results, freshness: "1969-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2100-03-01-met", slot: interaction.history, freshness: "2100-03-01T00:17:43Z"}
      - {id: "2100-03-01-missed", slot: interaction.history, freshness: "2100-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "2100-03-01-eve-met", slot: interaction.history, freshness: "2100-02-28T22:32:43-01:45"}
      - {id: "2100-03-01-eve-missed", slot: interaction.history, freshness: "2100-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "2400-03-01-met", slot: state.user, freshness: "2400-03-01T00:17:43Z"}
      - {id: "2400-03-01-missed", slot: state.user, freshness: "2400-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "2400-03-01-eve-met", slot: state.user, freshness: "2400-02-29T22:32:43-01:45"}
      - {id: "2400-03-01-eve-missed", slot: state.user, freshness: "2400-02-29T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "4000-03-01-met", slot: state.task, freshness: "4000-03-01T00:17:43Z"}
      - {id: "4000-03-01-missed", slot: state.task, freshness: "4000-03-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "4000-03-01-eve-met", slot: state.task, freshness: "4000-02-29T22:32:43-01:45"}
      - {id: "4000-03-01-eve-missed", slot: state.task, freshness: "4000-02-29T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "9999-01-01-met", slot: governance.examples, freshness: "9999-01-01T00:17:43Z"}
      - {id: "9999-01-01-missed", slot: governance.examples, freshness: "9999-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "9999-01-01-eve-met", slot: governance.examples, freshness: "9998-12-31T22:32:43-01:45"}
      - {id: "9999-01-01-eve-missed", slot: governance.examples, freshness: "9998-12-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "9999-12-31-met", slot: governance.output_contract, freshness: "9999-12-31T00:17:43Z"}
      - {id: "9999-12-31-missed", slot: governance.output_contract, freshness: "9999-12-31T00:17:42.999999999999Z", then: not_eligible}
      - {id: "9999-12-31-eve-met", slot: governance.output_contract, freshness: "9999-12-30T22:32:43-01:45"}
      - {id: "9999-12-31-eve-missed", slot: governance.output_contract, freshness: "9999-12-30T22:32:42.999999999999-01:45", then: not_eligible}
  within-year-0000:
    what: "January to March of year 0000"
    now: "0000-03-01T06:05:04+02:30"
    slots:
      evidence.knowledge: {max_age_seconds: 5195841}
      evidence.tool_results: {max_age_seconds: 2517441}
      interaction.history: {max_age_seconds: 11841}
      state.user: {max_age_seconds: 5109441}
      state.task: {max_age_seconds: 98241}
    items:
      - {id: "0000-01-01-met", slot: evidence.knowledge, freshness: "0000-01-01T00:17:43Z"}
      - {id: "0000-01-01-missed", slot: evidence.knowledge, freshness: "0000-01-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0000-02-01-met", slot: evidence.tool_results, freshness: "0000-02-01T00:17:43Z"}
      - {id: "0000-02-01-missed", slot: evidence.tool_results, freshness: "0000-02-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0000-02-01-eve-met", slot: evidence.tool_results, freshness: "0000-01-31T22:32:43-01:45"}
      - {id: "0000-02-01-eve-missed", slot: evidence.tool_results, freshness: "0000-01-31T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0000-03-01-met", slot: interaction.history, freshness: "0000-03-01T00:17:43Z"}
      - {id: "0000-03-01-missed", slot: interaction.history, freshness: "0000-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "0000-03-01-eve-met", slot: interaction.history, freshness: "0000-02-29T22:32:43-01:45"}
      - {id: "0000-03-01-eve-missed", slot: interaction.history, freshness: "0000-02-29T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "0000-01-02-met", slot: state.user, freshness: "0000-01-02T00:17:43Z"}
      - {id: "0000-01-02-missed", slot: state.user, freshness: "0000-01-02T00:17:42.999999999999Z", then: stale_state}
      - {id: "0000-01-02-eve-met", slot: state.user, freshness: "0000-01-01T22:32:43-01:45"}
      - {id: "0000-01-02-eve-missed", slot: state.user, freshness: "0000-01-01T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "0000-02-29-met", slot: state.task, freshness: "0000-02-29T00:17:43Z"}
      - {id: "0000-02-29-missed", slot: state.task, freshness: "0000-02-29T00:17:42.999999999999Z", then: stale_state}
      - {id: "0000-02-29-eve-met", slot: state.task, freshness: "0000-02-28T22:32:43-01:45"}
      - {id: "0000-02-29-eve-missed", slot: state.task, freshness: "0000-02-28T22:32:42.999999999999-01:45", then: stale_state}
  before-1970:
    what: "one date before 1970 to another"
    now: "1969-12-31T20:29:59-03:30"
    slots:
      evidence.knowledge: {max_age_seconds: 85336}
      evidence.tool_results: {max_age_seconds: 26437336}
      interaction.history: {max_age_seconds: 2147470936}
      state.user: {max_age_seconds: 9223371736}
      state.task: {max_age_seconds: 62135595736}
    items:
      - {id: "1969-12-31-met", slot: evidence.knowledge, freshness: "1969-12-31T00:17:43Z"}
      - {id: "1969-12-31-missed", slot: evidence.knowledge, freshness: "1969-12-31T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1969-12-31-eve-met", slot: evidence.knowledge, freshness: "1969-12-30T22:32:43-01:45"}
      - {id: "1969-12-31-eve-missed", slot: evidence.knowledge, freshness: "1969-12-30T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1969-03-01-met", slot: evidence.tool_results, freshness: "1969-03-01T00:17:43Z"}
      - {id: "1969-03-01-missed", slot: evidence.tool_results, freshness: "1969-03-01T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1969-03-01-eve-met", slot: evidence.tool_results, freshness: "1969-02-28T22:32:43-01:45"}
      - {id: "1969-03-01-eve-missed", slot: evidence.tool_results, freshness: "1969-02-28T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1901-12-14-met", slot: interaction.history, freshness: "1901-12-14T00:17:43Z"}
      - {id: "1901-12-14-missed", slot: interaction.history, freshness: "1901-12-14T00:17:42.999999999999Z", then: not_eligible}
      - {id: "1901-12-14-eve-met", slot: interaction.history, freshness: "1901-12-13T22:32:43-01:45"}
      - {id: "1901-12-14-eve-missed", slot: interaction.history, freshness: "1901-12-13T22:32:42.999999999999-01:45", then: not_eligible}
      - {id: "1677-09-21-met", slot: state.user, freshness: "1677-09-21T00:17:43Z"}
      - {id: "1677-09-21-missed", slot: state.user, freshness: "1677-09-21T00:17:42.999999999999Z", then: stale_state}
      - {id: "1677-09-21-eve-met", slot: state.user, freshness: "1677-09-20T22:32:43-01:45"}
      - {id: "1677-09-21-eve-missed", slot: state.user, freshness: "1677-09-20T22:32:42.999999999999-01:45", then: stale_state}
      - {id: "0001-01-01-met", slot: state.task, freshness: "0001-01-01T00:17:43Z"}
      - {id: "0001-01-01-missed", slot: state.task, freshness: "0001-01-01T00:17:42.999999999999Z", then: stale_state}
      - {id: "0001-01-01-eve-met", slot: state.task, freshness: "0000-12-31T22:32:43-01:45"}
      - {id: "0001-01-01-eve-missed", slot: state.task, freshness: "0000-12-31T22:32:42.999999999999-01:45", then: stale_state}
snapshot: {assembly_time: $now, route_policy: {slots: $slots}}
items: $items
set: {/batches/0/items/0/freshness: $now, /batches/1/items/0/freshness: $now}
