/** What comes back from the sandbox, checked until it is only numbers and plain text. */

const LONGEST_REPLY = 4_000_000;
/** As in runtime/grading/live.py. */
const MOST_NUMBERS = 20_000;
const DEEPEST = 6;
/** As in runtime/grading/environment.py. */
export const MOST_PRINTED = 100_000;

export type Numbers = number | Numbers[];

export interface Series {
  x: number[];
  y: number[];
  label: string;
  dots: boolean;
}

export interface Report {
  /** A run that was "stopped" never came to a verdict on the code. */
  verdict: "ran" | "passed" | "failed" | "stopped";
  message: string;
  details: [string, string][];
  line: number | null;
  output: string;
  series: Series[];
}

export function checkedText(reply: unknown): string {
  if (typeof reply === "string" && reply.length <= LONGEST_REPLY) return reply;
  throw new Error("The reply is too long, or is not text.");
}

function drawable(value: unknown): number {
  if (typeof value === "number" && Math.abs(value) < 1e12) return value;
  throw new Error("That is not a number that can be drawn.");
}

export function checkedNumbers(reply: string): Numbers {
  let room = MOST_NUMBERS;
  const checked = (value: unknown, depth: number): Numbers => {
    if (Array.isArray(value) && depth) return value.map((each) => checked(each, depth - 1));
    if (--room < 0) throw new Error("There are too many numbers to draw.");
    return drawable(value);
  };
  return checked(JSON.parse(checkedText(reply)), DEEPEST);
}

export function checkedReport(reply: string): Report {
  const raw = JSON.parse(checkedText(reply));
  const numbers = (list: unknown[]) => list.slice(0, 5000).map(drawable);
  return {
    verdict: raw.verdict === "passed" || raw.verdict === "ran" ? raw.verdict : "failed",
    message: String(raw.message).slice(0, 1000),
    details: Object.entries(raw.details)
      .slice(0, 5)
      .map(([label, text]) => [label.slice(0, 40), String(text).slice(0, 4000)]),
    line: Number.isInteger(raw.line) && raw.line > 0 ? raw.line : null,
    output: String(raw.output).slice(0, MOST_PRINTED),
    series: raw.series.slice(0, 6).map(({ x, y, label, dots }: Series) => ({
      x: numbers(x),
      y: numbers(y),
      label: String(label).slice(0, 40),
      dots: dots === true,
    })),
  };
}
