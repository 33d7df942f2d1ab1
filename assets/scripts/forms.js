// Hands the app what is typed in its forms, and keeps text areas as tall as their text.
(() => {
  "use strict";

  const FITS_BY_ITSELF = CSS.supports("field-sizing", "content");

  /**
   * @param {HTMLFormElement} form
   * @param {boolean} submitted
   * @param {{name: string, value: string} | null} [cause] What submitted it, which adds a field.
   */
  function send(form, submitted, cause) {
    /** @type {Record<string, string>} */
    const fields = {};
    for (const field of [...form.querySelectorAll("input"), ...form.querySelectorAll("textarea"), cause]) {
      // Half of a surrogate pair would make the whole message unreadable.
      if (field) fields[field.name] = field.value.replace(/\p{Surrogate}/gu, "\ufffd");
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
    if (FITS_BY_ITSELF) return;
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
    send(form, true, event.submitter instanceof HTMLButtonElement ? event.submitter : null);
    if (form.dataset.clears) {
      for (const field of form.querySelectorAll("input")) field.value = "";
    }
  });

  addEventListener("keydown", (event) => {
    const field = event.target;
    if (event.key !== "Enter" || event.isComposing || !isField(field) || !field.form) return;
    if (field.dataset.oneLine || field.dataset.goesOn) {
      event.preventDefault();
      send(field.form, true, field.dataset.goesOn ? { name: "enter-in", value: field.name } : null);
    }
  });

  /**
   * A field of one line would run several together.
   * @param {Event} event
   * @param {string | null | undefined} text
   */
  function takeLines(event, text) {
    const field = event.target;
    if (isField(field) && field.form && field.dataset.takesLines && text && /[\n\r]/.test(text.trim())) {
      event.preventDefault();
      send(field.form, true, { name: "pasted", value: text });
    }
  }

  addEventListener("paste", (event) => takeLines(event, event.clipboardData?.getData("text/plain")));
  // A phone keyboard's own clipboard types its text instead of pasting it.
  addEventListener("beforeinput", (event) => takeLines(event, event.data));

  // A tap on the add bar's buttons leaves the keyboard up for the next task.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-clears] button")) event.preventDefault();
  });

  // Dioxus cancels every context menu that reaches the document, and with it Copy and Paste.
  addEventListener("contextmenu", (event) => {
    if (event.target instanceof Element && event.target.closest("input, textarea, .failure p")) event.stopPropagation();
  }, { capture: true });

  addEventListener("fill-field", (event) => {
    const { id, value } = /** @type {CustomEvent<{id: string, value: string}>} */ (event).detail;
    const field = document.getElementById(id);
    if (isField(field)) field.value = value;
  });

  addEventListener("resize", () => document.querySelectorAll("textarea").forEach(fit));

  if (FITS_BY_ITSELF) return;
  addEventListener("screen-changed", () => {
    for (const area of document.querySelectorAll("textarea")) {
      if (!area.dataset.fitted) fit(area);
    }
  });
})();
