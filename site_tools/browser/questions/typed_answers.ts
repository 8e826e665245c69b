/** Reads words and numbers as people type them. */

function plain(words: string): string {
  return words
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^(an?|the)\s+(?=\S)/, "")
    .replace(/[.!]+$/, "")
    .replace(/^[−–]/, "-")
    .replace(/\s|(?<=\p{L})[-‐–]/gu, "")
    .replaceAll("iz", "is");
}

function plurals(word: string): string[] {
  return /\p{L}{2}$/u.test(word) ? [`${word}s`, `${word}es`, word.replace(/y$/, "ies")] : [];
}

export function sameWords(typed: string, expected: string): boolean {
  const [a, b] = [plain(typed), plain(expected)];
  return a === b || plurals(a).includes(b) || plurals(b).includes(a);
}

/** Every number that the text could mean: "1,250" is 1250 in Leeds and 1.25 in Lyon. */
export function numbersIn(typed: string): number[] {
  const text = typed
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/[\s'’]/g, "")
    .replace(/^[=≈]|[%.]$/g, "")
    .replaceAll("·", ".");
  const parts = text.split(/[/⁄]/);
  if (parts.length === 2) {
    const [tops = [], bottoms = []] = parts.map(numbersIn);
    return tops.flatMap((top) => bottoms.map((bottom) => top / bottom)).filter(Number.isFinite);
  }
  const readings = [text, text.replace(",", ".")];
  if (/^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) readings.push(text.replaceAll(",", ""));
  if (/^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(text)) {
    readings.push(text.replaceAll(".", "").replace(",", "."));
  }
  return readings.filter((each) => /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(each)).map(Number);
}
