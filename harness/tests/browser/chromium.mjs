// Opening a saved page in the Chromium on PATH, and watching what it does.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  assert(executablePath, "chromium is not on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Fails if the page asks for anything but itself, or logs an error or a warning. */
export async function visit(browser, path, options, use) {
  const url = pathToFileURL(path).href;
  const page = await browser.newPage({ offline: true, ...options });
  const complaints = [];
  page.on("request", (request) => request.url().startsWith(url) || complaints.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  try {
    await page.goto(url);
    await use(page, complaints);
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}
