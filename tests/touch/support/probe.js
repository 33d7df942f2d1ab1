// Runs in the page, where it finds controls and judges the layout by what a user can see.
(() => {
  const CONTROLS = "button, [role=button], input, select, textarea";
  const plain = (words) => words.replace(/[\u202a-\u202e\u2066-\u2069]/g, "").replace(/\s+/g, " ").trim();
  const nameOf = (element) => plain(element.getAttribute("aria-label") ?? element.textContent);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const controls = () => [...document.querySelectorAll(CONTROLS)].filter((control) => isShown(control) && !control.closest("[inert], [data-covered]"));

  const isOn = (control) => control.matches("[aria-checked=true], [aria-pressed=true]");

  const intersect = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = (box) => box.right - box.left > 1 && box.bottom - box.top > 1;

  /** What is left of a box once every ancestor has clipped it to its padding box. */
  function visiblePart(box, parent) {
    for (let own = parent; own && own !== document.body; own = own.parentElement) {
      const style = getComputedStyle(own);
      if (style.overflow === "visible" || style.display === "contents") continue;
      const outer = own.getBoundingClientRect();
      const [left, top] = [outer.left + own.clientLeft, outer.top + own.clientTop];
      box = intersect(box, { left, top, right: left + own.clientWidth, bottom: top + own.clientHeight });
    }
    return intersect(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  }

  function texts() {
    const [walker, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
      const [node, range] = [walker.currentNode, document.createRange()];
      if (!node.data.trim() || !isShown(node.parentElement)) continue;
      range.selectNode(node);
      found.push({ name: plain(node.data), element: node.parentElement, box: visiblePart(range.getBoundingClientRect(), node.parentElement) });
    }
    return found;
  }

  const boxes = () => controls().map((element) => ({ name: nameOf(element), element, box: visiblePart(element.getBoundingClientRect(), element.parentElement) }));
  const canScroll = (element, axis) =>
    /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]) &&
    (axis === "Y" ? element.scrollHeight > element.clientHeight + 1 : element.scrollWidth > element.clientWidth + 1);

  function middleOf(element) {
    const { x, y, width, height } = element.getClientRects()[0];
    return { x: x + width / 2, y: y + height / 2 };
  }

  function canBeHit(element) {
    const { x, y } = middleOf(element);
    return element.contains(document.elementFromPoint(x, y));
  }

  function find(source, index = 0) {
    const pattern = new RegExp(source);
    // The pseudo-locale accents its vowels.
    return controls().filter((control) => pattern.test(nameOf(control)) || pattern.test(nameOf(control).replace(/[áéíóú]/g, "")))[index];
  }

  /** The finger's stroke that would bring this control to the middle of its list. */
  function strokeToward(control) {
    const middle = middleOf(control);
    for (let own = control.parentElement; own; own = own.parentElement) {
      const box = visiblePart(own.getBoundingClientRect(), own.parentElement);
      const [x, y, width, height] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2, box.right - box.left, box.bottom - box.top];
      const clamp = (length, room) => Math.sign(length) * Math.min(Math.abs(length) + 16, room * 0.8);
      if (canScroll(own, "X") && hasArea(box) && Math.abs(middle.x - x) > width / 2 - 24) {
        const by = clamp(x - middle.x, width);
        return [{ x: x - by / 2, y }, { x: x + by / 2, y }];
      }
      if (canScroll(own, "Y")) {
        const by = clamp(y - middle.y, height);
        return [{ x: box.left + 6, y: y - by / 2 }, { x: box.left + 6, y: y + by / 2 }];
      }
    }
    return null;
  }

  const isMoving = () =>
    document.getAnimations().some(({ playState, effect }) => playState === "running" && effect.target?.matches("[role=dialog], .scrim, .banner"));

  let pressed = [];
  addEventListener("pointerdown", ({ target }) => (pressed = [...pressed.slice(-2), target.closest(CONTROLS)]), true);

  /** Where a control is, once nothing moves it. */
  async function locate(source, index) {
    const control = find(source, index);
    if (!control || isMoving()) return null;
    const before = JSON.stringify(middleOf(control));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    if (!control.isConnected || !isShown(control) || isMoving() || before !== JSON.stringify(middleOf(control))) return null;
    const canHit = canBeHit(control);
    const repeats = control.matches("[data-repeats], [data-holds], input, textarea, select");
    return { ...middleOf(control), canHit, repeats, costs: control.matches("[data-costs]"), wasPressed: pressed.includes(control), name: nameOf(control), stroke: canHit ? null : strokeToward(control) };
  }

  function outsideTheSafeArea({ top, right, bottom, left }) {
    const isOutside = ({ box }) =>
      hasArea(box) && (box.top < top - 1 || box.left < left - 1 || box.right > innerWidth - right + 1 || box.bottom > innerHeight - bottom + 1);
    return [...texts(), ...boxes()].filter(isOutside).map(({ name }) => `“${name}” lies in an inset`);
  }

  function coveredByNotices() {
    return [...document.querySelectorAll(".toast, .news, .banner")].flatMap((notice) => {
      const box = notice.getBoundingClientRect();
      const covered = boxes().filter((control) => !notice.contains(control.element) && hasArea(intersect(control.box, box)));
      const part = visiblePart(box, notice.parentElement);
      const isCut = part.bottom - part.top < box.height - 1;
      return [...covered.map(({ name }) => `a notice covers “${name}”`), ...(isCut ? ["a notice is out of view"] : [])];
    });
  }

  function unfitControls() {
    const faults = [];
    for (const control of controls()) {
      const [name, { width, height }] = [nameOf(control), control.getBoundingClientRect()];
      if (!name) faults.push(`${control.outerHTML.slice(0, 80)} has no name`);
      // A game's pad has keys of its own.
      if (control.tabIndex < 0 && !control.matches("[data-holds]")) faults.push(`the keyboard cannot reach “${name}”`);
      if (width < 43.5 || height < 43.5) faults.push(`“${name}” is ${width} by ${height}`);
      // The user's own words may be any length.
      const parts = [control, ...control.querySelectorAll("*")].filter((part) => !part.closest("input, textarea, select, .title, .characters"));
      const isCut = (part) =>
        part.textContent.trim() && getComputedStyle(part).overflow !== "visible" && (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2);
      if (parts.some(isCut)) faults.push(`the words of “${name}” are cut`);
      if (control.matches(".noun, :disabled")) continue;
      const isReached = ["center", "end", "start"].some((block) => (control.scrollIntoView({ block, inline: "center", behavior: "instant" }), canBeHit(control)));
      if (!isReached) faults.push(`“${name}” cannot be reached`);
    }
    return faults;
  }

  /** Every fault of the screen as it is, at the top, the middle and the end of each list. */
  function audit(insets) {
    const all = [...document.querySelectorAll("body *")];
    const places = all.map((element) => [element, element.scrollLeft, element.scrollTop]);
    const faults = [0, 0.3, 1].flatMap((share) => {
      for (const list of all.filter((element) => canScroll(element, "Y"))) list.scrollTop = share * list.scrollHeight;
      return [...outsideTheSafeArea(insets), ...coveredByNotices()];
    });
    faults.push(...unfitControls());
    // Only a script can scroll what hides its overflow, so what needed that is out of a finger's reach.
    const isForced = ([element, left, top]) =>
      (Math.abs(element.scrollLeft - left) > 2 && !canScroll(element, "X")) || (Math.abs(element.scrollTop - top) > 2 && !canScroll(element, "Y"));
    faults.push(...places.filter(isForced).map(([element]) => `.${element.className} hides a control`));
    for (const [element, left, top] of places) element.scrollTo({ left, top, behavior: "instant" });
    return [...new Set(faults)];
  }

  function about(source) {
    const control = find(source);
    if (!control) return null;
    const describers = (control.getAttribute("aria-describedby") ?? "").split(" ").map((id) => document.getElementById(id));
    const labelled = (element) => (element.nodeType === Node.TEXT_NODE ? element.data : (element.ariaLabel ?? [...element.childNodes].map(labelled).join("")));
    return {
      ...control.getBoundingClientRect().toJSON(),
      text: control.value,
      description: plain(describers.filter(Boolean).map(labelled).join(" ")),
      isOn: isOn(control),
      isFocused: control === document.activeElement,
    };
  }

  /** Each answer of the app can lead to another request, such as for a page's figures, hence several rounds. */
  async function rest() {
    for (let round = 0; round < 3 && window.ipc?.ws.readyState === WebSocket.OPEN; round += 1) {
      await new Promise((resolve) => {
        addEventListener("caught-up", resolve, { once: true });
        window.ipc.ws.addEventListener("close", resolve, { once: true });
        dispatchEvent(new Event("catch-up"));
        // A test may have stopped the app.
        setTimeout(resolve, 3000);
      });
    }
  }

  const clicks = [];
  document.addEventListener("click", ({ target }) => target.closest(CONTROLS) && clicks.push(nameOf(target.closest(CONTROLS))), true);

  window.probe = {
    about,
    audit,
    chosen: () => controls().filter(isOn).map(nameOf),
    clicks,
    disabled: () => controls().filter((control) => control.disabled).map(nameOf),
    find,
    isMoving,
    locate,
    names: () => controls().map(nameOf),
    rest,
    spoken: () => plain([...document.querySelectorAll("[aria-live], [role=status], [role=alert], [role=log]")].map((region) => region.textContent).join(" ")),
    words: () => plain(`${document.body.innerText} ${[...document.querySelectorAll("[aria-label]")].map(nameOf).join(" ")}`),
    isInView: (words) => texts().some(({ name, box }) => name.includes(words) && box.bottom - box.top > 10 && hasArea(box)),
  };
})();
