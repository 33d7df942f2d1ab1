// Runs in the page. It prints what is on the screen as one line of HTML, with no script and only the styles that apply.
/* global dioxus */
setTimeout(() => {
  "use strict";

  /**
   * @param {CSSRule} rule
   * @returns {string}
   */
  function used(rule) {
    if (rule instanceof CSSStyleRule) {
      const isUnusedScene = rule.style[0]?.startsWith("--scene-") && !document.querySelector(".scene");
      return !isUnusedScene && document.querySelector(rule.selectorText.replace(/::[\w-]+/g, ":is(*)")) ? rule.cssText : "";
    }
    if (!(rule instanceof CSSConditionRule)) return rule.cssText;
    const inner = [...rule.cssRules].map(used).join("");
    return inner && `${rule.cssText.split("{")[0]}{${inner}}`;
  }

  const css = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map(used)).join("");
  const rowsBelow = [...document.querySelectorAll(".row")].filter((row) => row.getBoundingClientRect().top > innerHeight);
  for (const unseen of [...rowsBelow, ...document.querySelectorAll(".app style")]) unseen.remove();
  // @ts-expect-error The page's evaluator provides it.
  dioxus.send(`still <style>${css}</style>${document.querySelector(".app")?.outerHTML}`.replaceAll("\n", " "));
}, 1000);
