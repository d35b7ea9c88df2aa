// Local search, the quiz, exercises and reasons.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAddress, expectStep, exported, sentences, square, test, trace } from "./fixtures.js";

for (const method of ["hill-climbing", "min-conflicts", "annealing"]) {
  test(`${method} shows what the command line says`, async ({ page }) => {
    const words = `8 --method ${method} --seed 7 --by rows --place b4 --block a1`;
    const said = sentences(`${words} --settings lang=zh`);
    await page.goto(`?n=8&method=${method}&seed=7&by=rows&queens=b4&blocked=a1&lang=zh&details=1`);
    for (const step of [1, 2, 3, said.length >> 1, said.length - 1, said.length]) {
      await page.getByRole("slider").fill(String(step - 1));
      await expect(page.locator("#caption")).toHaveText(said[step - 1]);
      // The slide's numbers, counters and queens come from the engine, and the page's from its clips.
      const slide = trace(`${words} --steps ${step} -f svg`);
      const numbers = [...slide.matchAll(/fill="#1d2330">(\d+)</g)].map((match) => match[1]);
      const board = (await page.locator("#board .board").getAttribute("aria-label")) ?? "";
      // Hill climbing numbers only moves: none stays in place, and the given queen has none.
      const isNumbered = (/** @type {string} */ name) =>
        method !== "hill-climbing" || !(board.includes(name) || name.endsWith("4"));
      const names = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));
      const free = names.filter((name) => name !== "a1");
      await expect(page.locator("#board .count")).toHaveText(
        free.flatMap((name, index) => (isNumbered(name) ? [numbers[index]] : [])),
      );
      const [, ...work] = /moves (\d+) · sideways (\d+) · restarts (\d+)/.exec(slide) ?? [];
      const shown = await page.locator("#counters dd").allInnerTexts();
      expect(shown.slice(1).map((count) => count.replace(",", ""))).toEqual(work);
      await expect(page.locator("#code [aria-current]")).toHaveCount(1);
    }
  });
}

test("a local search is chosen, restarted, compared and exported @both", async ({ page }) => {
  await page.goto("?n=8&method=hill-climbing&seed=2");
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("button", { name: "Next restart" }).click();
  await expect(page.locator("#caption")).toContainText("Restart with new random queens");
  await expect(page.locator("#tree .stuck")).toHaveCount(1);
  await page.getByLabel("Sideways moves in a row").selectOption("100");
  await expectAddress(page, "?n=8&method=hill-climbing&seed=2&sideways=100");
  await page.getByRole("button", { name: "New random start" }).click();
  const seed = new URL(page.url()).searchParams.get("seed");
  const runs = ["hill-climbing --sideways 100", "min-conflicts", "annealing"].map((method) =>
    sentences(`8 --seed ${seed} --method ${method}`),
  );

  await page.getByRole("button", { name: "Export" }).click();
  await page.getByLabel("Kind of picture").selectOption("TikZ");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Slide" }).click();
  const command = (await page.locator("#export-command").innerText()).split(" ").slice(2, -2);
  expect(readFileSync(await (await download).path(), "utf8")).toBe(
    trace(`${command.join(" ")} -f tikz`),
  );
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Compare" }).click();
  const totals = runs.map((run) => run.length.toLocaleString("en"));
  await expect(page.locator(".total strong")).toHaveText(totals);
  for (const total of new Set(runs.map((run) => run.length).sort((a, b) => a - b))) {
    await page.getByRole("button", { name: "Next solution" }).click();
    await expect(page.locator("#jump")).toHaveValue(total.toLocaleString("en"));
  }
  await expect(page.locator(".lane .is-solved")).toHaveCount(3);
  await page.locator("#family").selectOption("Backtracking");
  await expect(page.locator(".lane h2").first()).toHaveText("Textbook backtracking");
});

test("an exported local search plays, far into a long run", async ({ page }) => {
  const words = "3 --method annealing --steps 2000..4500";
  await page.goto(`${exported(words)}#step=4000`);
  await expect(page.locator("#caption")).toHaveText(sentences(words)[2000]);
  await expect(page.locator("#tree .plot [text-anchor=end]").last()).toHaveText("4,000");
  await page.keyboard.press("s");
  await expect(page.locator("#caption")).toContainText("Restart");
});

test("the quiz explains each kind of miss, and keeps score", async ({ page }) => {
  await page.goto("?quiz=1");
  await expect(page.getByRole("button", { name: "Play" })).toBeHidden();
  for (const [guess, verdict] of [
    ["a3", "Not a3: it is safe, but a4 comes first."],
    ["b3", "Not b3: same diagonal as the queen on a4."],
    ["a4", "Not a4: only the newest queen comes off, and that was b2."],
    ["b2", "Not b2: the search had tried it already, with these same queens."],
    ["b1", "Not b1: column c still had a safe square, so no queen came off."],
    ["a1", "Not a1: the search was filling column d."],
    ...["b1", "a4", "a3", "b1", "c4", "d2"].map((right) => [right, "Right!"]),
  ]) {
    await expect(page.locator("#quiz-question")).toContainText("Pick the square");
    await square(page, guess).click();
    await expect(page.locator("#quiz-verdict")).toHaveText(verdict);
  }
  await expectStep(page, "32 / 32");
  await expect(page.locator("#quiz-score")).toHaveText("Score: 6 of 12");
  await expect(page.locator("#quiz-question")).toHaveText("Nothing is left to predict.");
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(page.locator("#quiz-score")).toHaveText("Score: 0 of 0");
});

test("the quiz works by keyboard, and a question counts once", async ({ page }) => {
  await page.goto("?all=1&step=32");
  await expectStep(page, "32 / 80");
  await page.getByRole("checkbox", { name: "Predict the next step" }).press("Space");
  await expect(square(page, "a4")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("#quiz-verdict")).toContainText("the board was full");
  await page.getByRole("button", { name: "Back" }).click();
  await square(page, "a4").focus();
  for (const key of [...Array(3).fill("ArrowRight"), "ArrowDown", "ArrowDown", " "])
    await page.keyboard.press(key);
  await expect(page.locator("#quiz-verdict")).toHaveText("Right!");
  await expect(page.locator("#quiz-score")).toHaveText("Score: 0 of 1");
  await expectAddress(page, "?all=1&step=33&quiz=1");
});

test("a double click answers one question, and a reload keeps the score", async ({ page }) => {
  await page.goto("?n=5&quiz=1");
  await expect(page.locator("#quiz-question")).toContainText("Pick the square");
  await square(page, "a5").dblclick();
  await square(page, "b1").click();
  await expect(page.locator("#quiz-score")).toHaveText("Score: 1 of 2");
  await expectAddress(page, "?n=5&step=5&quiz=1");
  await page.reload();
  await expect(page.locator("#quiz-score")).toHaveText("Score: 1 of 2");
  await page.goto("?n=5&quiz=1");
  await expect(page.locator("#quiz-score")).toHaveText("Score: 0 of 0");
});

test("a quiz that met no backtrack goes on to one", async ({ page }) => {
  await page.goto("?n=5&quiz=1");
  for (const right of ["a5", "b3", "c1", "d4", "e2"]) {
    await expect(page.locator("#quiz-question")).toContainText("Pick the square");
    await square(page, right).click();
  }
  await page.getByRole("button", { name: "Go on" }).click();
  await expect(page.locator("#quiz-question")).toContainText("Pick the square");
  await square(page, "e2").click();
  await expect(page.locator("#caption")).toContainText("Remove the queen from e2");
  await expect(page.locator("#quiz-score")).toHaveText("Score: 6 of 6");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });
  test("the quiz works by touch, and the board stays still", async ({ page }) => {
    await page.goto("?n=8&step=40&quiz=1");
    await expect(page.locator("#quiz-question")).toContainText("Pick");
    await page.waitForTimeout(300);
    const before = await page.locator("#board .board").boundingBox();
    await square(page, "h1").tap();
    await expect(page.locator("#quiz-score")).toHaveText("Score: 0 of 1");
    await page.waitForTimeout(300);
    expect(await page.locator("#board .board").boundingBox()).toEqual(before);
    expect(before?.width).toBeGreaterThan(200);
  });
});

for (const kind of ["with given queens", "with blocked squares"]) {
  test(`a new puzzle ${kind} keeps its clues, and hints solve it @both`, async ({ page }) => {
    await page.goto("?view=try&n=7");
    await page.getByLabel("Kind of puzzle").selectOption(kind);
    await page.getByRole("button", { name: "New puzzle" }).click();
    await expect(page.locator("#try-exercise")).toContainText("exactly one solution. Easy");
    const question = page.url();
    await page
      .getByRole("gridcell", { name: /given|blocked/ })
      .first()
      .click();
    expect(page.url()).toBe(question);
    while (!(await page.locator("#try-progress").innerText()).includes("Solved")) {
      await page.getByRole("button", { name: "hint" }).click();
      await expect(page.locator("#try-answer")).toContainText("Try ");
      await square(page, (await page.locator("#try-answer").innerText()).slice(4, 6)).click();
    }
    await page.getByRole("button", { name: "Clear the board" }).click();
    await expect(page).toHaveURL(question);
    await page.getByRole("link", { name: "Gallery" }).click();
    await expect(page.locator("#gallery-totals")).toContainText("1 solution");
  });
}

test("a position that cannot be finished says why, and shows it", async ({ page }) => {
  for (const [query, words, marks, count] of /** @type {const} */ ([
    ["n=8&queens=a1,h8", "the queens on h8 and a1 share a diagonal.", ".doubt", 2],
    ["n=4&queens=a4,c3", "row 2 has no open square.", ".reject", 4],
    ["n=6&queens=a6,d1", "the queen on a6 already leaves no way to finish.", ".doubt", 1],
    ["n=4&blocked=a4,b4,c4,a2,b2,c2", "need 2 queens, but are open in only 1 column", ".open", 2],
    ["n=4&blocked=b4&queens=b4", "b4 stands on a forbidden square", ".doubt", 1],
    ["n=8&queens=c2,d7,g5", "column e is open only in", ".needed", 1],
    ["n=3&queens=a1,b1", "no solution at all. The reason: a complete search", ".doubt", 0],
    ["n=8&queens=c2,d7,g5&lang=zh", "于是，第 4 行", ".needed", 1],
    ["n=4&queens=a4,c3&lang=zh", "没有可用格", ".reject", 4],
  ])) {
    await page.goto(`?view=try&${query}`);
    await page.locator("#try-ask").click();
    await expect(page.locator("#try-answer")).toContainText(words);
    await expect(page.locator(`#try-board ${marks}`)).toHaveCount(count);
  }
  await page.goto("?view=try&n=8&given=b4,d5&queens=a1,c8,e2");
  await page.getByRole("button", { name: "hint" }).click();
  await expect(page.locator("#try-answer")).toContainText("Clear");
  await expect(page.locator("#try-answer")).not.toContainText(/b4|d5/);
});

test("a new puzzle has the difficulty that was asked for, or says why not", async ({ page }) => {
  await page.goto("?view=try&n=8");
  await page.getByLabel("Kind of puzzle").selectOption("blocked");
  for (const difficulty of ["Medium", "Hard"]) {
    await page.getByLabel("Difficulty").selectOption(difficulty);
    await page.getByRole("button", { name: "New puzzle" }).click();
    await expect(page.locator("#try-exercise")).toContainText(`${difficulty}:`);
    await expect(page.locator("#try-new-status")).toContainText("Undo brings back");
  }
  await page.locator("#size").selectOption("3");
  await page.getByRole("button", { name: "New puzzle" }).click();
  await expect(page.locator("#try-new-status")).toContainText("no solution");
  await expectAddress(page, "?view=try&n=3");
});

test("a new puzzle that comes late does not replace a board that is in use", async ({ page }) => {
  const request = new Promise((hold) => void page.route("**/api/exercise?*", hold));
  await page.goto("?view=try&n=8");
  await page.getByRole("button", { name: "New puzzle" }).click();
  await expect(page.locator("#try-new-status")).toContainText("Making a puzzle");
  await square(page, "a1").click();
  await expect(page.locator("#try-new-status")).toBeEmpty();
  await Promise.all([page.waitForEvent("requestfinished"), (await request).continue()]);
  await square(page, "b3").click();
  await expectAddress(page, "?view=try&n=8&queens=a1,b3");
});

test("a puzzle that cannot be made leaves the board, and says what to try", async ({ page }) => {
  const query = "?view=try&n=5&queens=a1,c2&given=a1";
  await page.goto(query);
  await page.getByLabel("Difficulty").selectOption("Expert");
  await page.getByRole("button", { name: "New puzzle" }).click();
  await expect(page.locator("#try-new-status")).toContainText("Blocked squares give harder ones");
  await expect(page.locator("#try-board .queen")).toHaveCount(2);
  await expectAddress(page, query);
});

test("a board of one's own gets the seed of a lesson too", async ({ page }) => {
  await page.goto("?view=try&n=4&queens=a1,b1,c1,d1");
  const asked = page.waitForResponse(/api\/lesson/);
  await page.locator("#try-repair").click();
  expect((await asked).status()).toBe(200);
});
