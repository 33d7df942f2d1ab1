// Tells the app that the user is here, which ends an absence, that they have left, and that they want to go back or undo.
(() => {
  "use strict";

  /** @param {"present" | "away" | "hidden" | "back" | "undo"} type */
  function tell(type) {
    dispatchEvent(new CustomEvent("to-app", { detail: { type } }));
  }

  /** In milliseconds. A moving picture keeps the engine awake, so the figures stand still after this long untouched. */
  const UNTIL_RESTING = 30_000;
  let timer = 0;

  function stir() {
    document.documentElement.classList.remove("resting");
    clearTimeout(timer);
    timer = setTimeout(() => document.documentElement.classList.add("resting"), UNTIL_RESTING);
  }

  stir();
  for (const type of ["pointerdown", "keydown", "focus"]) addEventListener(type, stir);

  addEventListener("pointerdown", () => tell("present"));

  addEventListener("keydown", (event) => {
    if (event.repeat) return;
    tell("present");
    if (event.key === "Escape" && !event.isComposing && !event.defaultPrevented) tell("back");
    // A text field has an undo of its own.
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) tell("undo");
  });

  document.addEventListener("visibilitychange", () => tell(document.hidden ? "hidden" : "present"));
  addEventListener("blur", () => tell("away"));
})();
