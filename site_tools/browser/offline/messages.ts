/** What pages and the service worker say to each other. */

export type Order =
  | { kind: "status" }
  | { kind: "retry" }
  | { kind: "keep" | "pause" | "remove"; choice: string }
  /** These were fetched before the worker was there to see them. */
  | { kind: "adopt"; addresses: string[]; openedAt: number };

/** The connection dropped, the device is full, or the host's file is missing or not as listed. */
export type Fault = { kind: "cut" | "full" | "host"; path: string };

export interface ChoiceStatus {
  name: string;
  /** The size of the whole download, and of the part that is here. */
  bytes: number;
  arrived: number;
  /** The room that the whole takes on the device. */
  room: number;
  chosen: boolean;
  /** Whether it will all work with no network, though perhaps not in its newest version. */
  kept: boolean;
}

export interface Status {
  /** There are none until the host has given its list of files. */
  choices: ChoiceStatus[];
  working: boolean;
  /** While a newer release waits, how much of it has still to come. */
  updateBytes?: number;
  fault?: Fault;
}

/** Firefox ends a worker a minute after its last event, even mid-download. So pages echo this. */
export const STILL_BUSY = "nncourse-still-busy";

/** A request with this in its query is never answered from what is kept. */
export const FROM_THE_HOST = "from-the-host";
