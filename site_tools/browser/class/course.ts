/** The course's questions, from the template that markup/class_questions.py writes. */

export interface Item {
  id: string;
  kind: string;
  /** As on the worksheet, or a letter if it is only on screen. */
  number: string;
  /** Whether it counts towards a learner's progress. Predictions and extensions do not. */
  counted: boolean;
  /** A question's own form. Code has none. */
  form: HTMLFormElement | null;
  /** What it asks. */
  prompt: Node[];
  /** What it is worth on paper. A prediction is worth nothing. */
  marks: number;
  lesson: Lesson;
}

export interface Lesson {
  title: string;
  address: string;
  exam: boolean;
  /** In an exam, the id that its sittings are kept under. */
  paper: string;
  items: Item[];
}

export interface Course {
  /** Pages with something to count: lessons, then exams. */
  lessons: Lesson[];
  items: Map<string, Item>;
}

const NOT_PROMPT =
  ".nn-kind, .nn-items, .nn-partners, .nn-why, .nn-scheme, .nn-actions, .nn-answer, .nn-explanation, input, textarea";

const MATHS: Record<string, (parts: string[]) => string> = {
  mfrac: ([top, bottom]) => `(${top})/(${bottom})`,
  msqrt: (parts) => `√(${parts.join("")})`,
  msub: ([base, below]) => `${base}_${below}`,
  msup: ([base, above]) => `${base}^${above}`,
  msubsup: ([base, below, above]) => `${base}_${below}^${above}`,
};

/** Its bare text would turn a half into 12. */
function flattened(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const written = MATHS[node.localName];
  return (
    written?.([...node.children].map(flattened)) ?? [...node.childNodes].map(flattened).join("")
  );
}

/** Plain words, for a tooltip or a spreadsheet. */
export const textOf = (parts: (Node | string)[], between = "") =>
  parts
    .map((part) => (typeof part === "string" ? part : flattened(part)))
    .join(between)
    .replace(/\s+/g, " ")
    .trim();

export const copies = (nodes: Iterable<Node> = []) =>
  [...nodes].map((each) => each.cloneNode(true));

function promptOf(form: HTMLFormElement): Node[] {
  const copy = form.cloneNode(true) as HTMLElement;
  for (const gap of copy.querySelectorAll(".nn-passage input")) gap.replaceWith("_____");
  for (const part of copy.querySelectorAll(NOT_PROMPT)) part.remove();
  return [...copy.childNodes];
}

function readLesson(section: HTMLElement): Lesson {
  const { title = "", address = "", paper = "" } = section.dataset;
  const lesson: Lesson = { title, address, exam: paper !== "", paper, items: [] };
  lesson.items = ([...section.children] as HTMLElement[]).map((holder) => {
    const { id = "", kind = "", number = "" } = holder.dataset;
    const form = holder.querySelector("form");
    return {
      id,
      kind,
      number,
      counted: "counted" in holder.dataset,
      form,
      prompt: form ? promptOf(form) : [...holder.childNodes],
      marks: Number(form?.dataset.marks ?? kind === "exercise"),
      lesson,
    };
  });
  return lesson;
}

export function readCourse(template: HTMLTemplateElement): Course {
  const pages = ([...template.content.children] as HTMLElement[]).map(readLesson);
  return {
    lessons: pages
      .filter(({ items }) => items.some(({ counted }) => counted))
      .sort((a, b) => Number(a.exam) - Number(b.exam)),
    items: new Map(pages.flatMap(({ items }) => items.map((item) => [item.id, item]))),
  };
}
