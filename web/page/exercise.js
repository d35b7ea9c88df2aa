// "New puzzle" in Try it, and what is known of the puzzle on show.

import { change, settings } from "./address.js";
import { byId, embedded, find, html, say } from "./dom.js";
import { positionQuery, puzzleQuery } from "./engine.js";
import { waitingWords } from "./notice.js";
import { Question } from "./question.js";
import { redraw } from "./redraw.js";
import { AFRESH, randomSeed } from "./setup.js";
import { label, text } from "./text.js";

/** @import { Square, Words } from "./types.js" */

/** @typedef {{ given: Square[], blocked: Square[] } | { refusal: Words }} Made */
/** @typedef {{ solutions: 0 | 1 | 2, difficulty: string | null }} Grade 2 stands for several. */

export class Exercise {
  #kind = find("try-kind", HTMLSelectElement);
  #difficulty = find("try-difficulty", HTMLSelectElement);
  /** @type {Question<Made>} */
  #made = new Question((made) => this.#pose(made));
  /** @type {Question<Grade>} */
  #grade = new Question();
  /** The board that the last press of the button was about: the old one, and then the new. */
  #position = "";

  constructor() {
    for (const list of /** @type {const} */ (["kind", "difficulty"])) {
      const option = (/** @type {string} */ value) =>
        html("option", { value, "data-text": `${list}-${value}` });
      byId(`try-${list}`).append(...embedded.choices[list].map(option));
    }
    byId("try-new").addEventListener("click", () => {
      const wish = `kind=${this.#kind.value}&difficulty=${this.#difficulty.value}`;
      this.#position = positionQuery();
      this.#made.pose("exercise", `n=${settings.n}&${wish}&seed=${randomSeed()}`);
      redraw();
    });
  }

  draw() {
    const isOnShow = settings.view === "try";
    // A user who has gone on with the old board, or to another tab, no longer waits for a new one.
    if (!isOnShow || this.#position !== positionQuery()) this.#made.forget();
    const hasClues = settings.given.length + settings.blocked.length > 0;
    if (isOnShow && hasClues) this.#grade.pose("grade", puzzleQuery());
    else this.#grade.forget();
    say(byId("try-new-status"), this.#status());
    say(byId("try-exercise"), this.#gradeWords());
  }

  #status() {
    const { query, answer, failure } = this.#made;
    if (!query) return "";
    if (!answer) return waitingWords(failure, label("makingPuzzle"));
    return "refusal" in answer ? answer.refusal[text.language] : label("puzzleMade");
  }

  #gradeWords() {
    const grade = this.#grade.answer;
    // Whether there is a solution at all is for the user to find out.
    return grade?.solutions === 1 && grade.difficulty ? text.exercise(label(grade.difficulty)) : "";
  }

  /** @param {Made} made */
  #pose(made) {
    if ("refusal" in made) return;
    const board = { queens: made.given, given: made.given, blocked: made.blocked, start: [] };
    this.#position = positionQuery({ ...settings, ...board });
    change({ ...AFRESH, ...board });
    byId("try-board").scrollIntoView({ block: "nearest" });
  }
}
