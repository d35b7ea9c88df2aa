import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { everythingShown, expectStep, test, trace } from "./fixtures.js";

/**
 * @param {string} words
 * @returns {string} The address of the file.
 */
function exported(words, name = "search.html") {
  const path = test.info().outputPath(name);
  trace(words, "--output", path);
  return pathToFileURL(path).href;
}

test("a file shows what the server shows, offline", async ({ page, context }) => {
  const file = exported("8 --all");
  const keys = ["s", "s", "n", "ArrowRight", "s", "s", "n", "End", "ArrowLeft"];
  const tour = async () => {
    const shown = [];
    await expectStep(page, "1,000 / 17,870");
    for (const key of keys) {
      const before = await page.locator("#jump").inputValue();
      await page.keyboard.press(key);
      await expect(page.locator("#jump")).not.toHaveValue(before);
      shown.push(await everythingShown(page));
    }
    return shown;
  };
  await page.goto("/?n=8&all=1&step=1000&code=java");
  const served = await tour();

  await context.setOffline(true);
  /** @type {string[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${file}#step=1000&code=java`);
  expect(await tour()).toEqual(served);
  expect(requests).toHaveLength(1);
  await expect(page).toHaveURL(`${file}#step=17869&code=java`);
  await expect(page.getByText("Try it")).toHaveCount(0);
});

test("an excerpt keeps the numbers of its steps, and follows links", async ({ page }) => {
  const file = exported("12 --all --steps 5000000..5002000");
  await page.goto(file);
  await expectStep(page, "5,000,000 / 10,974,258");
  await page.goto(`${file}#step=5001500&lang=en`);
  await expectStep(page, "5,001,500 / 10,974,258");
  await page.goto(`${file}#step=7`);
  await expect(page.getByRole("alert")).toHaveText("Only steps 5,000,000 to 5,002,000 are here.");
  await page.goto(`${file}#code=<i>x</i>`);
  await expect(page.getByRole("alert")).toContainText("code=<i>x</i>");
});

test("a file shows forbidden squares, and plays inside a sandboxed frame", async ({ page }) => {
  const source = readFileSync(new URL(exported("5 --block a5,c3 --place e1")), "utf8");
  await page.setContent('<iframe sandbox="allow-scripts" width="1100" height="650"></iframe>');
  await page
    .locator("iframe")
    .evaluate((frame, html) => frame.setAttribute("srcdoc", html), source);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#board .forbidden")).toHaveCount(2);
  await frame.getByRole("button", { name: "Forward" }).click();
  await expect(frame.locator("#caption")).toContainText("Reject a5");
});

test("the page downloads what the command line writes", async ({ page }) => {
  await page.goto("/?n=5&step=7");
  await expectStep(page, "7 / 17");
  await page.getByRole("button", { name: "Export" }).click();
  await expect(page.getByLabel("to step")).toHaveValue("17");
  await page.getByLabel("to step").fill("3");
  for (const [format, steps] of [
    ["html", "1..3"],
    ["svg", "7"],
    ["gif", "1..3"],
  ]) {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: format }).click();
    const expected = readFileSync(new URL(exported(`5 --steps ${steps}`, `own.${format}`)));
    expect(readFileSync(await (await download).path()).equals(expected)).toBe(true);
  }
});

test("the browser reads a slide and an animation", async ({ page }) => {
  for (const name of ["slide.svg", "run.gif"]) {
    const bytes = readFileSync(new URL(exported("16 --steps 5000", name))).toString("base64");
    const type = name.endsWith("svg") ? "svg+xml" : "gif";
    await page.setContent(`<img src="data:image/${type};base64,${bytes}">`);
    await expect(page.locator("img")).toHaveJSProperty("naturalWidth", 960);
  }
});

test("a downloaded page opens with the settings that were on show", async ({ page }) => {
  await page.goto("/?n=5&code=Python&shade=1");
  await page.getByRole("button", { name: "Export" }).click();
  await expect(page.locator("#export-command")).toContainText('--settings "code=python&shade=1"');
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "html" }).click();
  const path = test.info().outputPath("class.html");
  await (await download).saveAs(path);
  await page.goto(pathToFileURL(path).href);
  await expect(page.locator("#code")).toContainText("def ");
});
