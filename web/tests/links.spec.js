// The address, the history, and what is remembered.

import { expect } from "@playwright/test";
import { expectAddress, expectStep, exported, test } from "./fixtures.js";

test("a link reads the same after a chat program or a person has been at it", async ({ page }) => {
  for (const [given, read] of [
    ["code=python.", "code=python"],
    ["n=8&queens=b4,d5.", "n=8&queens=b4,d5"],
    ["n=8&queens=B4;%20d5)", "n=8&queens=b4,d5"],
    ["n=9&all=true&step=1,282", "n=9&all=1&step=1282"],
    ["lang=zh-CN", "lang=zh"],
    ["N=8x8&amp;step=40%E3%80%82", "n=8&step=40"],
    ["n%3D6%26by%3Drow&utm_source=chat", "n=6&by=rows"],
    ["method=MRV&by=col&code=C++", "method=fewest-first&code=cpp"],
    ["method=Simulated_Annealing&code=golang&lang=中文", "method=annealing&code=go&lang=zh"],
    ["n=5#step=3", "n=5&step=3"],
  ]) {
    await page.goto(`?${given}`);
    await expect(page.locator("#caption")).not.toBeEmpty();
    await expectAddress(page, `?${read}`);
    await expect(page.getByRole("alert")).toBeEmpty();
  }
});

test("what cannot be used is named in the reader's language, and the rest is used", async ({
  page,
}) => {
  await page.goto("?n=8&queens=b4,z9&code=cobol&step=5&step=6&lang=zh_TW");
  await expectAddress(page, "?n=8&queens=b4&step=6&lang=zh");
  await expect(page.getByRole("alert")).toContainText("已忽略：queens=z9、step=5、code=cobol");
  await page.locator("[data-setting=lang]").selectOption("en");
  await expect(page.getByRole("alert")).toContainText("queens=z9, step=5 and code=cobol");
});

test("the address has the step at once", async ({ page }) => {
  await page.goto("?n=8");
  await expectStep(page, "1 / 983");
  for (let step = 2; step < 12; step++) {
    await page.keyboard.press("ArrowRight");
    expect(await page.evaluate(() => location.search)).toBe(`?n=8&step=${step}`);
  }
  // More changes than a browser takes in a row.
  await page.evaluate(() => {
    for (let press = 0; press < 300; press++)
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }),
      );
  });
  await expectAddress(page, "?n=8&step=311");
});

test("the step outlasts a visit to any tab", async ({ page }) => {
  await page.goto("?n=8&step=500");
  for (const name of ["Watch", "Gallery", "Try it", "Compare"]) {
    await page.getByRole("link", { name }).click();
    await page.getByRole("link", { name: "Watch" }).click();
    await expectStep(page, "500 / 983");
  }
});

test("Back undoes a change of search, but not of language or theme @both", async ({ page }) => {
  await page.goto("?n=8&step=500");
  await page.locator("#size").selectOption("6");
  await page.getByRole("button", { name: "Options" }).click();
  await page.locator("#by").selectOption("rows");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language", { exact: true }).selectOption("zh");
  await page.goBack();
  await page.goBack();
  await expectAddress(page, "?n=8&step=500&lang=zh&theme=dark");
  await expect(page.locator("#jump")).toHaveValue("500");
  await page.goForward();
  await expectAddress(page, "?n=6&lang=zh&theme=dark");

  await page.goto("?n=5");
  await expect(page.locator("#caption")).toContainText("棋盘");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(17, 21, 28)");
  await page.goto("?lang=en");
  await page.reload();
  await expect(page.locator("#caption")).toContainText("Start");
});

test("annealing plays faster, unless the link names a speed", async ({ page }) => {
  for (const [query, speed] of [
    ["?n=8&method=annealing", "8"],
    ["?n=8&method=annealing&speed=2", "2"],
    ["?n=8&method=hill-climbing", "2"],
  ]) {
    await page.goto(query);
    await expect(page.locator("#speed")).toHaveValue(speed);
    await expectAddress(page, query);
  }
});

test("a quiz on a method that has none is named", async ({ page }) => {
  const method = "forward-checking";
  for (const link of [`?method=${method}&quiz=1`, `${exported(`4 --method ${method}`)}#quiz=1`]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText("quiz=1. Only textbook backtracking");
  }
});

test("a method may have its short name, and a wrong one is told the choices", async ({ page }) => {
  await page.goto("?n=6&method=forward");
  await expect(page).toHaveURL(/method=forward-checking/);
  await page.goto("?n=6&method=genetic");
  await expect(page.locator("#notice")).toContainText(/method=genetic.*hill-climbing/);
});
