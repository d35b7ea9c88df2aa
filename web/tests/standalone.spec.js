// What only the page without a server has to show.

import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectStep, site, test } from "./fixtures.js";

test("the file is small, and works with no network @file", async ({ page, context }) => {
  expect(statSync(join(site, "queens.html")).size).toBeLessThan(2e6);
  await context.setOffline(true);
  await page.goto("?n=8");
  await expectStep(page, "1 / 983");
});

test("the site works in a folder of a static host @file", async ({ page }) => {
  const host = createServer(({ url = "" }, response) => {
    const isThere = url.startsWith("/course/week-3/?");
    response.writeHead(isThere ? 200 : 404, { "content-type": "text/html" });
    response.end(isThere ? readFileSync(join(site, "index.html")) : "");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  const folder = `http://127.0.0.1:${port}/course/week-3/`;
  await page.goto(`${folder}?n=8`);
  await page.keyboard.press("n");
  await expect(page).toHaveURL(`${folder}?n=8&step=983`);
  host.close();
});

for (const [trouble, request, workers] of /** @type {const} */ ([
  ["a refused request is reported, and the engine stays", ["no such route", ""], 1],
  ["an engine that fails is reported, and the next move gets a new one", null, 2],
])) {
  test(`${trouble} @file`, async ({ page }) => {
    await page.addInitScript((spoiled) => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
        const isSpoiled = Array.isArray(message) && message[0] === "skip-subtree";
        post.call(this, isSpoiled ? spoiled : message);
      };
    }, request);
    let started = 0;
    page.on("worker", () => (started += 1));
    await page.goto("?n=8");
    await expectStep(page, "1 / 983");
    await page.keyboard.press("s");
    await expect(page.locator("#wait")).toContainText("The engine failed");
    await page.keyboard.press("n");
    await expect(page.locator("#caption")).toContainText("Solved");
    expect(started).toBe(workers);
  });
}
