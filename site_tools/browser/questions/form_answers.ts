/** Takes an answer out of a question's form, and puts one back in. */

import type { Answer } from "../work/work_format";

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const firstOrders = new WeakMap<Element, Element[]>();

/** Not `FormData`, which leaves out the fields that marking has disabled. */
export const answerIn = (form: HTMLFormElement): Answer =>
  [...form.querySelectorAll<HTMLInputElement>("input, select, textarea")]
    .filter(({ type, checked }) => checked || (type !== "radio" && type !== "checkbox"))
    .map(({ name, value }) => [name, value]);

export function fillForm(form: HTMLFormElement, answer: Answer): void {
  const valuesOf = (name: string) => answer.filter(([n]) => n === name).map(([, value]) => value);
  for (const field of form.querySelectorAll<Field>("input, select, textarea")) {
    const values = valuesOf(field.name);
    if (field.type === "radio" || field.type === "checkbox") {
      (field as HTMLInputElement).checked = values.includes(field.value);
    } else if (field.type !== "hidden") field.value = values[0] ?? "";
  }
  const list = form.querySelector(".ordered");
  if (list) {
    const rows = firstOrders.get(list) ?? [...list.children];
    firstOrders.set(list, rows);
    const place = (row: Element) =>
      valuesOf("order").indexOf(row.querySelector("input")?.value ?? "");
    list.append(...[...rows].sort((a, b) => place(a) - place(b)));
  }
}
