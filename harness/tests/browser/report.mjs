// report.html in Chromium. product/html.rs makes the pages, and gives their folder as the argument.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import axe from "axe-core";

import { launch, visit } from "./chromium.mjs";

const CASE = "ra/mandates/revoked-twice";
const PHONE = { viewport: { width: 360, height: 740 } };

const browser = await launch();
after(() => browser.close());

function check(title, name, options, use) {
  test(title, () => visit(browser, join(process.argv[2], `${name}.html`), options, use));
}

const byId = (page, id) => page.locator(`[id="${id}"]`);
const shownRows = (page) => page.locator("tbody tr:visible > th > a").allTextContents();
const shownCases = (page) => page.locator(".case:visible > summary .id").allTextContents();
const count = (page) => page.getByRole("status").textContent();
const choose = (page, name, value) => page.locator(`select[name=${name}]`).selectOption(value);
const search = (page, text) => page.getByRole("searchbox").fill(text);
const openAll = (page, selector = "details") =>
  page.locator(selector).evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

check("search finds cases and checks, and counts them", "failing", {}, async (page) => {
  assert.match(await count(page), /^Showing (\d+) of \1 requirements and (\d+) of \2 cases$/);
  await search(page, "SECOND undo revocation");
  assert.deepEqual(await shownRows(page), ["RA-8.revocation"]);
  assert.deepEqual(await shownCases(page), [CASE, `${CASE}/from-policy`]);
  assert.equal(await page.locator(".cases > li:visible").count(), 2);
  assert.match(await count(page), /^Showing 1 of \d+ requirements and 2 of \d+ cases$/);

  await search(page, "attempt-not-revoked");
  assert((await shownCases(page)).includes(CASE));
  await search(page, "nothing-has-this");
  assert(await page.getByText("No requirement matches.").isVisible());
  assert.match(await count(page), /^Showing 0 of \d+ requirements and 0 of/);
});

check("filters combine, and Clear undoes them", "failing", {}, async (page) => {
  const everything = await count(page);
  await choose(page, "outcome", "passed");
  assert.equal(await page.locator("tr:visible .badge:not(.passed)").count(), 0);
  await choose(page, "outcome", "failed");
  await choose(page, "suite", "cwa");
  const rows = await shownRows(page);
  assert(rows.includes("R-3") && rows.every((id) => id.startsWith("R-")), `${rows}`);
  assert((await shownCases(page)).every((id) => id.startsWith("cwa/")));

  await page.getByRole("button", { name: "Clear" }).click();
  assert.equal(await count(page), everything);
  await choose(page, "level", "advisory");
  const levels = await page.locator(".level:visible").allTextContents();
  assert(levels.includes("advisory") && !(await shownRows(page)).includes("RA-8.expiry"));
});

check("a link reaches what is filtered out or folded", "failing", {}, async (page) => {
  // The second time, the address already has the fragment.
  for (const time of ["first", "second"]) {
    await search(page, "nothing-has-this");
    await page.locator("#verdicts").getByRole("link", { name: "RA-8.revocation" }).click();
    await byId(page, "requirement-RA-8.revocation").waitFor({ state: "visible" });
    assert.equal(await page.getByRole("searchbox").inputValue(), "", time);
  }
  const passed = await page.locator(".cases > li[id]").last().getAttribute("id");
  for (const id of [passed, `case-${CASE}`]) {
    await search(page, "nothing-has-this");
    await page.evaluate((id) => (location.hash = id), id);
    await byId(page, id).locator("a").first().waitFor({ state: "visible" });
    const { y } = await byId(page, id).boundingBox();
    const filters = await page.locator("#filters").boundingBox();
    assert(y >= filters.y + filters.height && y < page.viewportSize().height, `${id} at ${y}`);
  }
});

check("the keyboard alone gets from the top to a message's JSON", "failing", {}, async (page) => {
  async function tabTo(selector) {
    for (let presses = 0; presses < 100; presses++) {
      await page.keyboard.press("Tab");
      if (await page.locator(`${selector}:focus-visible`).count()) return;
    }
    assert.fail(`Tab does not reach ${selector}`);
  }
  await tabTo("input");
  await page.keyboard.type(`${CASE} undo`);
  await page.keyboard.press("Enter");
  await tabTo("select[name=outcome]");
  await page.keyboard.press("f");
  assert.equal(await page.locator(":focus").inputValue(), "failed");
  await tabTo(".case > summary");
  await page.keyboard.press("Enter");
  await tabTo(".marked summary");
  await page.keyboard.press("Space");
  assert.match(await page.locator(".marked pre:visible").textContent(), /"effect": true/);
});

for (const name of ["failing", "hostile"]) {
  check(`the ${name} page fits a phone with everything open`, name, PHONE, async (page) => {
    await openAll(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
}

for (const colorScheme of ["light", "dark"]) {
  check(`axe finds no fault in ${colorScheme}`, "failing", { colorScheme }, async (page) => {
    await choose(page, "outcome", "failed");
    await openAll(page, `[id="case-${CASE}"], .marked details`);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  });
}

check("without scripts it reads and prints", "failing", { javaScriptEnabled: false }, async (page) => {
  assert(await page.locator("#filters").isHidden());
  const marked = byId(page, `case-${CASE}`).locator(".marked");
  assert(await marked.isHidden());
  await page.emulateMedia({ media: "print" });
  assert(await marked.evaluate((element) => element.checkVisibility()));
  await page.emulateMedia({ media: "screen" });
  await byId(page, `case-${CASE}`).locator("> summary").click();
  assert(await marked.isVisible());
});

check("no filter applies on paper", "failing", {}, async (page) => {
  const rows = await shownRows(page);
  await search(page, "nothing-has-this");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await shownRows(page), rows);
});

check("hostile text runs nothing, even with no policy", "hostile", { bypassCSP: true }, async (page) => {
  await search(page, "<script>ran=1");
  assert.equal((await shownCases(page)).length, 1);
  assert.match(await page.locator("h1").textContent(), /<script>ran=1<\/script>/);
  assert.equal(await page.locator("script, img").count(), 1);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

check("the policy allows no other script", "hostile", {}, async (page, complaints) => {
  const refusal = page.waitForEvent("console");
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
  });
  await refusal;
  assert.match(complaints.pop(), /Content Security Policy/);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});
