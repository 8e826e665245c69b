// Runs in the page: lists the ways in which a demo does not fit the screen. Load layout_faults.js too.
(() => {
  const CONTROLS =
    "input, select, textarea, button[name], summary, [data-pick], [data-drag], [data-pen]";
  const SMALLEST_TARGET = 24;
  const LARGEST_STATUS_SHARE = { upright: 0.17, sideways: 0.3 };

  const visible = (root, selector) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const pictureIn = (panel) => panel.querySelector(".nn-figure, .nn-photo") ?? panel;
  const nameOf = ({ name, dataset, textContent }) =>
    name ||
    (dataset.pick ?? dataset.pen) ||
    (dataset.drag ? Object.values(JSON.parse(dataset.drag))[0][0] : textContent);

  /** Whether it is on the screen from top to bottom, with nothing over it. */
  function inSight(part) {
    const { x, width, top, bottom } = part.getBoundingClientRect();
    const panel = part.closest(".nn-panel");
    return [top + 2, bottom - 2].every((y) =>
      panel.contains(document.elementFromPoint(x + width / 2, y)),
    );
  }

  /** Whether some place to scroll to shows them all. */
  function seenTogether(...parts) {
    const places = parts.flatMap((part) => ["end", "start"].map((block) => [part, block]));
    return (
      parts.every(inSight) ||
      places.some(([part, block]) => {
        part.scrollIntoView({ block });
        return parts.every(inSight);
      })
    );
  }

  function inEachTab(demo, look) {
    const tabs = visible(demo, "[role=tab]");
    if (!tabs.length) return look();
    return tabs.flatMap((tab) => {
      tab.click();
      return look();
    });
  }

  function tooTall(demo, most) {
    const { height } = demo.getBoundingClientRect();
    const room = innerHeight - document.querySelector(".md-header").offsetHeight;
    return height > Math.min(most, room) + 0.5 ? [`it is ${Math.round(height)} px tall`] : [];
  }

  function offTheScreen(demo) {
    const { left, top, right, bottom } = demo.getBoundingClientRect();
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return inside ? [] : [`it is ${Math.round(right - left)} × ${Math.round(bottom - top)} px`];
  }

  function onAPhone(demo, changes) {
    const together = new Map();
    const faults = inEachTab(demo, () => {
      const panels = visible(demo, ".nn-panel");
      const main = demo.querySelector("[data-pinned]");
      for (const control of visible(demo, `.nn-panel :is(${CONTROLS})`)) {
        const name = nameOf(control);
        const changed = panels.filter((panel) => changes[name]?.includes(panel.dataset.panel));
        const pictures = changes[name]?.length || !main ? changed : [main];
        const seen = () => pictures.some((panel) => seenTogether(control, pictureIn(panel)));
        together.set(name, together.get(name) || seen());
      }
      return [
        ...(main ? [] : ["no picture is pinned"]),
        ...visible(demo, ".nn-figure")
          .filter((figure) => !seenTogether(figure))
          .map(
            (figure) => `"${figure.closest(".nn-panel").dataset.panel}" is never wholly in sight`,
          ),
        ...layoutFaults(demo),
        ...visible(demo, "button, select, summary, .nn-slider input, .nn-choice input")
          .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < SMALLEST_TARGET)
          .map((each) => `"${nameOf(each)}" is hard to hit`),
      ];
    });
    for (const [name, seen] of together) {
      if (!seen) faults.push(`"${name}" is never on screen with a picture that it changes`);
    }
    const status = demo.querySelector(":scope > [role=status]");
    const share = LARGEST_STATUS_SHARE[innerWidth > innerHeight ? "sideways" : "upright"];
    if (status.offsetHeight > share * innerHeight) faults.push("the status covers too much");
    return faults;
  }

  /** `changes` names the panels whose pictures each control is known to change. */
  window.fitFaults = (demo, { kind, most, changes }) => {
    if (kind === "phone") return onAPhone(demo, changes);
    return inEachTab(demo, () => [
      ...(kind === "full screen" ? offTheScreen(demo) : tooTall(demo, most)),
      ...layoutFaults(demo),
    ]);
  };

  /** Shows a frame that was drawn natively, as it would be in use. */
  window.showFrame = (demo, { html, status, problem, can_undo }) => {
    demo.toggleAttribute("data-used", true);
    demo.querySelector(".nn-panels").innerHTML = html;
    demo.querySelector(":scope > [role=status]").textContent = status;
    demo.querySelector(":scope > [role=alert]").textContent = problem;
    demo.querySelector("[data-history=undo]").hidden = !can_undo;
  };
})();
