// Hands the app what is typed in its forms, and keeps text areas as tall as their text.
(() => {
  "use strict";

  /**
   * @param {HTMLFormElement} form
   * @param {boolean} submitted
   * @param {HTMLElement | null} [button] The button that submitted it, which may add a field.
   */
  function send(form, submitted, button) {
    /** @type {Record<string, string>} */
    const fields = {};
    for (const field of [...form.querySelectorAll("input, textarea"), button]) {
      if (isField(field) || field instanceof HTMLButtonElement) {
        // Half of a surrogate pair would make the whole message unreadable.
        fields[field.name] = field.value.replace(/\p{Surrogate}/gu, "\ufffd");
      }
    }
    const detail = { type: "form", form: form.dataset.form, submitted, fields };
    dispatchEvent(new CustomEvent("to-app", { detail }));
  }

  /**
   * @param {unknown} element
   * @returns {element is HTMLInputElement | HTMLTextAreaElement}
   */
  function isField(element) {
    return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  }

  /** @param {HTMLTextAreaElement} area */
  function fit(area) {
    area.style.height = "auto";
    area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
    area.dataset.fitted = "true";
  }

  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) fit(target);
    if (isField(target) && target.form) send(target.form, false);
  });

  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    send(form, true, event.submitter);
    if (form.dataset.clears) {
      for (const field of form.querySelectorAll("input")) field.value = "";
    }
  });

  addEventListener("keydown", (event) => {
    const area = event.target;
    if (event.key === "Enter" && !event.isComposing && area instanceof HTMLTextAreaElement && area.dataset.oneLine) {
      event.preventDefault();
      if (area.form) send(area.form, true);
    }
  });

  // A tap on the add bar's buttons leaves the keyboard up for the next task.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-clears] button")) event.preventDefault();
  });

  addEventListener("fill-field", (event) => {
    const { id, value } = /** @type {CustomEvent<{id: string, value: string}>} */ (event).detail;
    const field = document.getElementById(id);
    if (isField(field)) field.value = value;
  });

  addEventListener("resize", () => document.querySelectorAll("textarea").forEach(fit));

  new MutationObserver(() => {
    for (const area of document.querySelectorAll("textarea")) {
      if (!area.dataset.fitted) fit(area);
    }
  }).observe(document.documentElement, { childList: true, subtree: true });
})();
