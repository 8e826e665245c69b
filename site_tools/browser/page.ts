/** The one script of every page. It loads in the head, so no early click is missed. */

import "./theme/search";
import { ExerciseElement } from "./code/exercise";
import { DemoElement } from "./demo/demo";
import { StageElement } from "./demo/stage";
import { KeepElement } from "./offline/keep_page";
import { keepWhatIsOpened } from "./offline/register";
import { ExamElement } from "./questions/exam";
import { QuestionElement } from "./questions/question";
import { askBeforeLeaving } from "./shared/leaving";
import { onDemand } from "./shared/on_demand";
import { browserLacks, documentParsed } from "./shared/site";
import { GlossElement } from "./terms/gloss";
import { startPage } from "./theme/head_start";
import { watchHeader } from "./theme/header";
import { keepPageForOwnLinks, onEachPage } from "./theme/page_turns";
import { watchScrollers } from "./theme/scrollers";
import { guardEarlierWork } from "./work/guest_question";
import { showNotices, workAtRisk } from "./work/notices";
import { showProgress } from "./work/progress";
import { watchWork, workLoaded } from "./work/saved_work";
import { WorkElement } from "./work/work_page";

// Where storage is blocked, Material's own script would throw and take search with it.
try {
  localStorage.length;
} catch {
  Object.defineProperty(window, "localStorage", { value: { getItem: () => null, setItem() {} } });
}

// A frame that the course is shown in may forbid it.
document.documentElement.toggleAttribute("data-no-full-screen", !document.fullscreenEnabled);

customElements.define("nn-stage", StageElement);
if (!browserLacks) customElements.define("nn-demo", DemoElement);
customElements.define("nn-question", QuestionElement);
customElements.define("nn-exercise", ExerciseElement);
customElements.define("nn-exam", ExamElement);
customElements.define("nn-gloss", GlossElement);
customElements.define("nn-work", WorkElement);
customElements.define("nn-keep", KeepElement);
customElements.define("nn-class", onDemand("class_page"));
customElements.define("nn-check", onDemand("check_page"));

function showWork(): void {
  showProgress();
  showNotices();
}

watchWork(showWork);
workLoaded.then(guardEarlierWork);
askBeforeLeaving(workAtRisk);
keepPageForOwnLinks();
keepWhatIsOpened();
documentParsed.then(watchHeader);

startPage().then(() =>
  onEachPage(() => {
    watchScrollers();
    workLoaded.then(showWork);
  }),
);
