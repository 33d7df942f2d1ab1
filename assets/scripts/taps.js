// Decides which presses count as taps, for every control. A double tap acts once, what has just appeared under a
// finger ignores it, and a slow press or a second finger's is a tap all the same.
//
// `data-repeats` marks a control whose purpose is to be tapped again and again, and `data-costs` one for which even a
// slow double tap is one tap. `data-opens` marks a button that only opens a sheet or a tab, and so acts at the lift.
// A script that makes a gesture of a press says so with a `claim-press` event.
(() => {
  "use strict";

  const BUTTONS = "button, [role=button]";
  const CONTROLS = `${BUTTONS}, input, select, textarea, label, .scrim`;
  const OVERLAYS = "[role=dialog], .scrim, .banner";

  /** In pixels. Neighbouring controls have their middles further apart than this. */
  const SAME_PLACE = 32;
  /** In pixels. A finger that goes further is not tapping. */
  const SLOP = 12;
  /** The rest, in milliseconds. */
  const DOUBLE_TAP = 350;
  const SLOW_DOUBLE_TAP = 600;
  /** Nobody can aim at something sooner than this. */
  const REACTION = 250;
  /** Some engines send no click after a press as long as this. */
  const SLOW_PRESS = 350;
  const CLICK_COMES_WITHIN = 400;
  /** A slow phone may take this long to show what a tap did. */
  const REMEMBERED = 1500;
  const ONCE_PAINTED = 80;
  /** A finger that lands this soon after a scroll may only be stopping it. */
  const SCROLL_SETTLES = 200;

  /** @typedef {{x: number, y: number, control: Element | null, under: Element | null, at: number}} Touch */

  /** @type {Map<number, Touch & {counts: boolean, hasCompany: boolean, hasMoved: boolean}>} */
  const presses = new Map();
  /** @type {(Touch & {changedAt: number})[]} Where fingers have lifted lately, and when something else came to be there. */
  let lifts = [];
  /** @type {WeakMap<Element, number>} */
  const appearedAt = new WeakMap();
  /** Until then, the engine's own click belongs to a press that was ignored, or has acted already. */
  let mutedUntil = 0;
  /** @type {{control: Element | null, at: number}} */
  let lastByKey = { control: null, at: 0 };
  /** When the page changed, if the last lift's place has not been looked at since. */
  let redrawnAt = 0;
  /** Since when nothing has scrolled, and the timer and the frame that will next find that. */
  const rest = { since: 0, timer: 0, frame: 0 };

  /** @param {EventTarget | null} target */
  function controlOf(target) {
    return target instanceof Element ? target.closest(CONTROLS) : null;
  }

  /** @param {{x: number, y: number}} point */
  function controlAt({ x, y }) {
    return controlOf(document.elementFromPoint(x, y));
  }

  /**
   * @param {{x: number, y: number}} one
   * @param {{x: number, y: number}} other
   */
  function distance(one, other) {
    return Math.hypot(one.x - other.x, one.y - other.y);
  }

  function lookUnderTheLift() {
    const lift = lifts[lifts.length - 1];
    if (redrawnAt && lift?.changedAt === 0 && redrawnAt - lift.at < REMEMBERED && controlAt(lift) !== lift.under) lift.changedAt = redrawnAt;
    redrawnAt = 0;
  }

  /** @param {Touch} press */
  function isMeant(press) {
    const { control, at } = press;
    const overlay = control?.closest(OVERLAYS);
    if (overlay && at - (appearedAt.get(overlay) ?? 0) < REACTION) return false;
    return !lifts.some((lift) => {
      const isAgain = control !== null && control === lift.control;
      if (isAgain && control.matches("[data-repeats], input, textarea")) return false;
      const isCostly = [control, lift.control].some((own) => own?.hasAttribute("data-costs"));
      const since = isAgain ? lift.at : Math.max(lift.at, lift.changedAt);
      return (isAgain || distance(press, lift) < SAME_PLACE) && at - since < (isCostly ? SLOW_DOUBLE_TAP : DOUBLE_TAP);
    });
  }

  /**
   * The engine's click comes a frame later on a slow phone. It is left to tell a tap from a stop, and to blur a field.
   * @param {Touch} press
   */
  function actsAtTheLift({ control, at }) {
    return control?.hasAttribute("data-opens") && at > rest.since && !document.activeElement?.matches("input, textarea");
  }

  /** A busy page hears of a scroll only with its next frame, so a timer alone could take a moving list for a still one. */
  function awaitRest() {
    rest.since = Infinity;
    clearTimeout(rest.timer);
    cancelAnimationFrame(rest.frame);
    rest.timer = setTimeout(() => (rest.frame = requestAnimationFrame(() => (rest.since = performance.now()))), SCROLL_SETTLES);
  }

  for (const type of ["scroll", "pointercancel"]) addEventListener(type, awaitRest, { capture: true, passive: true });

  addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    lookUnderTheLift();
    // A lift can go unheard, as outside the window.
    if (event.isPrimary) presses.clear();
    const press = { x: event.clientX, y: event.clientY, control: controlOf(event.target), under: controlAt(event), at: event.timeStamp };
    for (const other of presses.values()) other.hasCompany = true;
    const counts = isMeant(press);
    presses.set(event.pointerId, { ...press, counts, hasCompany: presses.size > 0, hasMoved: false });
    mutedUntil = counts ? 0 : Infinity;
  }, { capture: true });

  addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (press && distance(press, event) > SLOP) press.hasMoved = true;
  }, { capture: true });

  addEventListener("claim-press", (event) => {
    const press = presses.get(/** @type {CustomEvent<number>} */ (event).detail);
    if (press) press.counts = false;
  });

  addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    const { control } = press;
    const at = event.timeStamp;
    lifts = lifts.filter((lift) => at - lift.at < REMEMBERED && distance(lift, event) > SLOP);
    const under = controlAt(event);
    lifts.push({ x: event.clientX, y: event.clientY, control, under, at, changedAt: 0 });

    const isByFinger = event.pointerType !== "mouse";
    // The engine would click whatever is there now. The tap belongs to what the finger landed on, if that is still in use.
    const hasShifted = isByFinger && (distance(press, event) === 0 ? under : controlAt(press)) !== press.under;
    const mayGetNoClick = isByFinger && (hasShifted || press.hasCompany || at - press.at > SLOW_PRESS);
    const isInUse = control instanceof HTMLElement && control.isConnected && !control.closest("[inert], [data-covered]");
    const own = press.counts && (mayGetNoClick || (isByFinger && actsAtTheLift(press))) && !press.hasMoved && isInUse ? control : null;
    const isButton = own?.matches(BUTTONS);
    mutedUntil = press.counts && !hasShifted && !isButton ? 0 : at + CLICK_COMES_WITHIN;
    if (isButton) own?.click();
    else if (press.hasCompany && own?.matches("input, textarea")) own.focus();
  }, { capture: true });

  addEventListener("pointercancel", (event) => {
    presses.delete(event.pointerId);
    mutedUntil = 0;
  }, { capture: true });

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // A field would take the focus at this event, and a menu would open.
  addEventListener("mousedown", (event) => event.timeStamp < mutedUntil && swallow(event), { capture: true });

  addEventListener("click", (event) => {
    if (!event.isTrusted) return;
    if (event.detail > 0) return event.timeStamp < mutedUntil && swallow(event);
    const [before, control] = [lastByKey, controlOf(event.target)];
    lastByKey = { control, at: event.timeStamp };
    if (control?.hasAttribute("data-costs") && control === before.control && event.timeStamp - before.at < SLOW_DOUBLE_TAP) swallow(event);
  }, { capture: true });

  // Two Enters with typing between them are no double press.
  addEventListener("input", () => (lastByKey = { control: null, at: 0 }), { capture: true });

  // A held Enter is one press too.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !controlOf(event.target)?.matches("[data-repeats], textarea")) swallow(event);
  }, { capture: true });

  addEventListener("page-changed", () => {
    const now = performance.now();
    for (const overlay of document.querySelectorAll(OVERLAYS)) appearedAt.set(overlay, appearedAt.get(overlay) ?? now);
    // Looking now would lay the page out for a change that the next one may outdate before it is painted.
    if (!redrawnAt) requestAnimationFrame(() => setTimeout(lookUnderTheLift, ONCE_PAINTED));
    redrawnAt = now;
  });
})();
