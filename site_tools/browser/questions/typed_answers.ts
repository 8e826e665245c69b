/** Reads words and numbers as people type them. */

function plain(words: string): string {
  return words
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^(an?|the)\s+(?=\S)/, "")
    .replace(/[.!]+$/, "")
    .replace(/^[−–]/, "-")
    .replaceAll("&", "and")
    .replace(/[\s'’]|(?<=\p{L})[-‐–]/gu, "")
    .replaceAll("iz", "is");
}

function plurals(word: string): string[] {
  return /\p{L}{2}$/u.test(word) ? [`${word}s`, `${word}es`, word.replace(/y$/, "ies")] : [];
}

/** If a number is expected, any way of writing that number will do. */
export function sameAnswer(typed: string, expected: string): boolean {
  const [number] = numbersIn(expected, true);
  if (number !== undefined) return numbersIn(typed, expected.endsWith("%")).includes(number);
  const [a, b] = [plain(typed), plain(expected)];
  return a === b || plurals(a).includes(b) || plurals(b).includes(a);
}

/**
 * Every number that the text could mean: "1,250" is 1250 in Leeds and 1.25 in Lyon.
 * "75%" is 0.75, or 75 if the answer is wanted `inPercent`.
 */
export function numbersIn(typed: string, inPercent = false): number[] {
  const text = typed
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/[\s'’]/g, "")
    .replace(/^[=≈]|\.$/g, "")
    .replaceAll("·", ".");
  const divisor = text.endsWith("%") && !inPercent ? 100 : 1;
  return readingsOf(text.replace(/%$/, "")).map((each) => each / divisor);
}

function readingsOf(text: string): number[] {
  const parts = text.split(/[/⁄]/);
  if (parts.length === 2) {
    const [tops = [], bottoms = []] = parts.map(readingsOf);
    return tops.flatMap((top) => bottoms.map((bottom) => top / bottom)).filter(Number.isFinite);
  }
  const readings = [text, text.replace(",", ".")];
  if (/^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) readings.push(text.replaceAll(",", ""));
  if (/^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(text)) {
    readings.push(text.replaceAll(".", "").replace(",", "."));
  }
  return readings.filter((each) => /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(each)).map(Number);
}
