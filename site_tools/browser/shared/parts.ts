/** Finds the parts of an element that the build or a page's Markdown has written. */

export function closest<T extends Element>(event: Event, selector: string): T | null {
  return (event.target as Element).closest<T>(selector);
}

export const field = (root: Element, name: string) =>
  root.querySelector(`[name=${name}]`) as HTMLInputElement;

export const slot = <T extends HTMLElement>(root: Element, name: string) =>
  root.querySelector(`[data-slot=${name}]`) as T;

/** Each button calls the action of its name. A demo's buttons are its own, whatever their names. */
export function listenToButtons(
  root: HTMLElement,
  actions: Record<string, (button: HTMLButtonElement) => void>,
): void {
  root.addEventListener("click", (event) => {
    const button = closest<HTMLButtonElement>(event, "button[name]:not(nn-demo *)");
    if (button) actions[button.name]?.(button);
  });
}
