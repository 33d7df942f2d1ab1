// Tells the app that the user is here, which ends an absence, and that they want to go back.
(() => {
  "use strict";

  /** @param {"present" | "back"} type */
  function tell(type) {
    dispatchEvent(new CustomEvent("to-app", { detail: { type } }));
  }

  addEventListener("pointerdown", () => tell("present"));

  addEventListener("keydown", (event) => {
    if (event.repeat) return;
    tell("present");
    if (event.key === "Escape" && !event.isComposing && !event.defaultPrevented) tell("back");
  });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) tell("present");
  });
})();
