/** Small pieces of wording that several pages need. */

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export const firstFew = (names: string[]) =>
  names.slice(0, 3).join(", ") + (names.length > 3 ? ", …" : "");

export const dateAndTime = (at: number) =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });

/** A Python traceback ends with its cause. */
export const causeOf = (error: unknown) => (error as Error).message.trim().split("\n").at(-1);

export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
