/** Takes the learner's work out to a file. */

import { offerDownload } from "../shared/site";
import { askWhoseWork } from "./guest_question";
import { mustAsk } from "./guests";
import { savedWork } from "./saved_work";
import { fileText } from "./work_file";

export async function downloadWork(): Promise<void> {
  if (mustAsk(savedWork) && !(await askWhoseWork())) return;
  const [name, items] = [savedWork.profile, savedWork.all()];
  const owner = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "my";
  offerDownload(`${owner}-neural-networks.json`, fileText({ name, items }));
  const sent = [...items].filter(([, { unsent }]) => unsent);
  savedWork.entries.write(
    savedWork.toPut(sent.map(([id, w]) => [id, { ...w, unsent: undefined }])),
  );
}
