// Where the keyboard's focus goes after the mouse has been used.

/**
 * A control that was worked with the mouse gives up the focus. Otherwise the space bar would work
 * it again, where the user means to play.
 */
export function releaseFocusAfterPointer() {
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  for (const [type, controls] of [
    ["click", "button, input[type=checkbox]"],
    ["change", "select"],
  ]) {
    addEventListener(type, () => {
      const focused = document.activeElement;
      if (!byPointer || !(focused instanceof HTMLElement)) return;
      if (focused.matches(`.screen :is(${controls})`)) focused.blur();
    });
  }
}
