// Try it, the comparison and the gallery.

import { expect } from "@playwright/test";
import { sentences, test } from "./fixtures.js";

test("conflicts show at once, and hints lead to a solution", async ({ page }) => {
  await page.goto("/?view=try");
  const square = (/** @type {string} */ name) => page.getByRole("gridcell", { name });
  const answer = page.locator("#try-answer");
  await square("a4").click();
  await square("c2").click();
  await expect(page.locator("#try-clashes")).toHaveText(
    "The queens on a4 and c2 share a diagonal.",
  );
  await expect(page.locator("#try-board .attacker")).toHaveCount(2);
  await square("c2").click();
  await page.getByRole("button", { name: "Can it be finished?" }).click();
  await expect(answer).toHaveText("No, no solution keeps all these queens.");
  await page.getByRole("button", { name: "hint" }).click();
  await expect(answer).toContainText("Clear a4");
  await square("a4").click();
  for (let queens = 0; queens < 4; queens++) {
    await page.getByRole("button", { name: "hint" }).click();
    await expect(answer).toContainText("Try ");
    await square((await answer.innerText()).slice(4, 6)).click();
  }
  await expect(page.locator("#try-progress")).toContainText("Solved!");
});

test("queens placed by keyboard start a search, and Back returns to them", async ({ page }) => {
  await page.goto("/?view=try&n=8");
  await page.getByRole("gridcell", { name: "a8" }).focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("gridcell", { name: "b7, queen" })).toBeFocused();
  await page.getByRole("button", { name: "Watch the search from here" }).press("Enter");
  await expect(page.locator("#caption")).toContainText("Start with 1 queen");
  await page.keyboard.press("n");
  await expect(page).toHaveURL(`/?n=8&queens=b7&step=${sentences("8 --place b7").length}`);
  await page.goBack();
  await expect(page.getByRole("gridcell", { name: "b7, queen" })).toBeVisible();
});

test("three methods run side by side", async ({ page }) => {
  const runs = ["textbook", "forward-checking", "fewest-first"].map((method) =>
    sentences(`8 --method ${method}`),
  );
  await page.goto("/?view=compare&n=8");
  await expect(page.locator(".total strong")).toHaveText(runs.map((run) => String(run.length)));
  for (const step of [1, 2, 60, 150]) {
    await page.getByRole("slider").fill(String(step - 1));
    await expect(page.locator(".lane-caption")).toHaveText(
      runs.map((run) => run[Math.min(step, run.length) - 1]),
    );
  }
});

test("the gallery groups solutions by symmetry, page by page", async ({ page }) => {
  await page.goto("/?n=8");
  await page.getByRole("link", { name: "Gallery" }).click();
  await expect(page.locator("#gallery-totals")).toContainText("92 solutions in 12 families");
  await expect(page.locator(".family figure")).toHaveCount(92);
  await expect(page.locator(".family", { hasText: "4 solutions" })).toHaveCount(1);
  await page.locator("#size").selectOption("9");
  await expect(page.locator("#pages")).toHaveText("/ 4");
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await expect(page.locator(".family h2").first()).toContainText("Family 13");
  await expect(page).toHaveURL("/?view=gallery&n=9&page=2");
  await page.locator("#size").selectOption("3");
  await expect(page.locator("#gallery-totals")).toHaveText("There is no solution to show.");
});
