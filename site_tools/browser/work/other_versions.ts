/** The list, on an item, of its versions that are not on show. */

import { make } from "../shared/site";
import { counted } from "../shared/words";
import type { Content } from "./work_format";

const SHOWN_AT_ONCE = 2;

export interface Choice {
  content: Content;
  title: string;
  /** The words on the button that puts it on show. */
  action: string;
  /** All of what it holds. Only a version that shows this can be deleted. */
  preview?: HTMLElement;
  permanent?: boolean;
}

interface Actions {
  use(content: Content): void;
  remove(content: Content): void;
}

const drawnFrom = new WeakMap<Element, string>();

function row(choice: Choice, { use, remove }: Actions, place: HTMLElement): HTMLElement {
  const { content, title, action, preview, permanent } = choice;
  const button = (label: string, act: () => void) =>
    make("button", { type: "button", className: "nn-button", onclick: act }, label);
  const then = (act: (content: Content) => void) => () => {
    act(content);
    place.focus({ preventScroll: true }); // the button has gone
  };
  const buttons = make("div", { className: "nn-row" });
  const confirm = () => {
    const keep = button("Keep it", offer);
    buttons.replaceChildren(keep, button("Delete it for good", then(remove)));
    keep.focus();
  };
  const offer = () => {
    const hadFocus = buttons.contains(document.activeElement);
    const first = button(action, then(use));
    buttons.replaceChildren(first, ...(preview && !permanent ? [button("Delete", confirm)] : []));
    if (hadFocus) first.focus();
  };
  offer();
  if (preview) preview.tabIndex = 0; // it may scroll
  return make("div", { className: "nn-version" }, make("p", {}, title), buttons, preview ?? "");
}

export function showOtherVersions(place: HTMLElement, choices: Choice[], actions: Actions): void {
  const summary = JSON.stringify(choices.map(({ content, title }) => [content, title]));
  if (summary === (drawnFrom.get(place) ?? "[]")) return;
  drawnFrom.set(place, summary);
  place.tabIndex = -1;
  const rows = choices.map((choice) => row(choice, actions, place));
  const rest = rows.splice(SHOWN_AT_ONCE);
  const more = make("summary", {}, counted(rest.length, "older version"));
  const fold = make("details", { className: "nn-fold" }, more, make("div", {}, ...rest));
  place.replaceChildren(...rows, ...(rest.length ? [fold] : []));
}
