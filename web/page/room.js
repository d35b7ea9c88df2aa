// The sizes that the style sheets cannot work out by themselves.

import { byId } from "./dom.js";

/** Tells the style sheets how much of the window is left for a board. */
export function measureRoom() {
  const views = byId("views");
  const dock = byId("dock");
  const boardNotes = [...document.querySelectorAll(".board-panel > :not(.board-box)")];
  const measure = () => {
    const notes = boardNotes.reduce((height, note) => height + note.clientHeight, 0);
    views.style.setProperty("--above", `${views.getBoundingClientRect().top + scrollY}px`);
    views.style.setProperty("--dock", `${dock.offsetHeight}px`);
    views.style.setProperty("--notes", `${notes}px`);
  };
  // Sizes may not change while the browser is reporting them.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  const above = document.querySelectorAll("header, #goal, .setup, #notice-bar, #own-report");
  for (const element of [dock, ...above, ...boardNotes]) observer.observe(element);
  measure();
}
