// Drags a skill to a slot. A tap is left to the button under it.
(() => {
  "use strict";

  /** In pixels. */
  const SLOP = 8;

  /** @type {{id: number, x: number, y: number, from: HTMLElement, ghost: HTMLElement | null} | null} */
  let drag = null;

  /** @param {PointerEvent} event */
  function slotUnder({ clientX, clientY }) {
    const slot = document.elementFromPoint(clientX, clientY)?.closest("[data-drops]");
    return slot instanceof HTMLElement ? slot : null;
  }

  /** @param {HTMLElement | null} slot */
  function highlight(slot) {
    for (const own of document.querySelectorAll("[data-drops]")) own.toggleAttribute("data-over", own === slot);
  }

  function end() {
    drag?.ghost?.remove();
    drag = null;
    highlight(null);
  }

  addEventListener("pointerdown", (event) => {
    const from = event.target instanceof Element ? event.target.closest("[data-drags]") : null;
    if (drag || event.button !== 0 || !(from instanceof HTMLElement)) return;
    drag = { id: event.pointerId, x: event.clientX, y: event.clientY, from, ghost: null };
  });

  addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId) return;
    if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLOP) return;
    drag.ghost ??= document.body.appendChild(document.createElement("i"));
    drag.ghost.className = `move move-${drag.from.dataset.drags} dragged`;
    drag.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    highlight(slotUnder(event));
  });

  addEventListener("pointerup", (event) => {
    if (drag?.id !== event.pointerId) return;
    const slot = drag.ghost && slotUnder(event);
    const detail = slot && { type: "place", skill: drag.from.dataset.drags, slot: Number(slot.dataset.drops) };
    if (detail) dispatchEvent(new CustomEvent("to-app", { detail }));
    end();
  });

  addEventListener("pointercancel", end);
})();
