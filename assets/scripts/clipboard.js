// Copies text, and says whether that worked.
(() => {
  "use strict";

  /** For a web view that keeps the newer way from an app's own pages. @param {string} text */
  function copyBySelecting(text) {
    const [field, focused] = [document.body.appendChild(document.createElement("textarea")), document.activeElement];
    Object.assign(field, { value: text, readOnly: true, className: "unseen" }).select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }

  // At the tap itself, since web views allow copying only then.
  addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-copies]") : null;
    if (!(button instanceof HTMLElement)) return;
    const text = button.dataset.copies ?? "";
    const done = copyBySelecting(text) || (await navigator.clipboard?.writeText(text).then(() => true, () => false));
    dispatchEvent(new CustomEvent("to-app", { detail: { type: "copied", done: done === true } }));
  });
})();
