/** The page's end of one demo's session in Python. */

import type { DemoEvent, Frame, Journal, Update } from "../python/protocol";
import { Python } from "../python/python";
import { besideThePage } from "../python/workers";

const HOST = "site_tools.host.sessions";

let shared: Python | undefined;
let sessionCount = 0;

/** Sends "progress" as the demos' Python downloads. */
export const loading = new EventTarget();

/** One Python serves every demo, and outlives the page when Material swaps in the next. */
export function demoPython(): Python {
  if (!shared || shared.stopped) {
    shared = new Python(besideThePage);
    shared.onProgress = () => loading.dispatchEvent(new Event("progress"));
  }
  return shared;
}

export const hasDemoPython = () => shared !== undefined;

/** It may hold a table, a photo or a trained network. The next demo to open starts another. */
export const stopDemoPython = () => shared?.stop(new Error("The name has changed."));

export class DemoSession {
  readonly python = demoPython();
  closed = false;
  private readonly prepared: Promise<void>;
  private readonly id = ++sessionCount;

  constructor(
    private demo: string,
    private options: string,
  ) {
    this.prepared = this.python.prepare(`demo/${demo}`);
    this.prepared.catch(() => {}); // its first call reports this
  }

  async update(events: DemoEvent[], seconds: number): Promise<Frame> {
    return JSON.parse(await this.call("update", events, seconds));
  }

  async catchUp(journal: Journal, onProgress: (share: number) => void): Promise<void> {
    for (let done = 0; done < 1 && !this.closed; ) {
      done = Number(await this.call("catch_up", journal));
      onProgress(done);
    }
  }

  close(): void {
    this.closed = true;
    // If Python has stopped, there is nothing left to close.
    this.python.call(HOST, "close", [this.id]).catch(() => {});
  }

  private async call(method: string, events: Update["events"], seconds = 0): Promise<string> {
    await this.prepared;
    const { id, demo } = this;
    const update: Update = { id, demo, options: JSON.parse(this.options), events, seconds };
    return this.python.call(HOST, method, [JSON.stringify(update)]);
  }
}
