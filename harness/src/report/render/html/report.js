// Search, filters and links. The page says everything without this.
"use strict";

const form = document.getElementById("filters");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const textOf = (elements) => elements.map((own) => own.textContent).join(" ").toLowerCase();

function item(element, text) {
  const { outcome, level } = element.dataset;
  const { suite } = element.closest("[data-suite]").dataset;
  return { element, text, suite, outcome, level };
}

function caseItem(element, text) {
  return { ...item(element, text), id: element.querySelector(".id").textContent };
}

const details = all(".case").map((element) =>
  caseItem(element, textOf(all(":scope > summary, :scope > dl > dd:not(:last-child), .finding", element))),
);
const detailTexts = new Map(details.map(({ id, text }) => [id, text]));

const rows = all("tbody tr").map((element) => {
  const text = textOf(all("th, .demand > p", element));
  const cases = all(".cases > li", element).map((line) => {
    const own = caseItem(line, textOf([line]));
    return { ...own, text: `${text} ${own.text} ${detailTexts.get(own.id) ?? ""}` };
  });
  return { ...item(element, text), cases, list: element.querySelector("details") };
});

const openedBySearch = new Set();

function show({ element }, isShown) {
  element.classList.toggle("filtered-out", !isShown);
}

function isShown({ element }) {
  return !element.closest(".filtered-out");
}

function filterRow(row, matches, wanted) {
  const hits = new Set(row.cases.filter(matches));
  // One passed case must not bring a failed requirement in among those that passed.
  const hitsCount = wanted.outcome !== "passed" || [undefined, "passed"].includes(row.outcome);
  const isThroughCases = !matches(row) && hits.size > 0 && hitsCount;
  show(row, matches(row) || isThroughCases);
  row.cases.forEach((own) => show(own, hits.size === 0 || hits.has(own)));
  if (isThroughCases && wanted.text.trim() && !row.list.open) {
    row.list.open = true;
    openedBySearch.add(row.list);
  }
}

function filter() {
  const wanted = Object.fromEntries(new FormData(form));
  const words = wanted.text.toLowerCase().split(/\s+/);
  const matches = (own) =>
    ["suite", "outcome", "level"].every((key) => !wanted[key] || own[key] === wanted[key]) &&
    words.every((word) => own.text.includes(word));

  openedBySearch.forEach((list) => (list.open = false));
  openedBySearch.clear();
  rows.forEach((row) => filterRow(row, matches, wanted));
  details.forEach((own) => show(own, matches(own)));
  for (const group of all("#results table, #results section")) {
    const items = all("tbody tr, .case", group);
    group.classList.toggle("empty", items.every((element) => element.matches(".filtered-out")));
  }
  count();
}

function count() {
  const requirements = rows.filter((row) => row.outcome);
  const cases = [...details, ...rows.flatMap((row) => row.cases)];
  const distinct = (some) => new Set(some.map((own) => own.id)).size;
  document.getElementById("shown").textContent =
    `Showing ${requirements.filter(isShown).length} of ${requirements.length} requirements ` +
    `and ${distinct(cases.filter(isShown))} of ${distinct(cases)} cases`;
}

function clear() {
  all("input, select", form).forEach((field) => (field.value = ""));
  filter();
}

function reveal(fragment) {
  const element = document.getElementById(fragment.slice(1));
  if (!element) return;
  if (!isShown({ element })) clear();
  const fold = element.closest("details") ?? element.querySelector(":scope > td > details");
  if (fold) {
    fold.open = true;
    openedBySearch.delete(fold);
  }
  element.scrollIntoView();
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", clear);
addEventListener("hashchange", () => reveal(location.hash));
// A link to the fragment that is already in the address changes no hash.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.hash === location.hash) reveal(location.hash);
});
// For browsers whose style sheets cannot open a <details>.
addEventListener("beforeprint", () => {
  const closed = all("details.printed:not([open])");
  closed.forEach((fold) => (fold.open = true));
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});

form.hidden = false;
filter();
reveal(location.hash);
