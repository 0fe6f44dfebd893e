import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import { forgetJob } from "../../jobs/agents.js";
import { alsoGoingJob } from "../../jobs/tracing.js";

/** The core looks for the copies of this many memories in a few frames. */
const many = 1000;

export type AlsoGoing = Awaited<ReturnType<typeof alsoGoingJob.run>>;

export function alsoGoing(lab: LabController, ids: string[]): Promise<AlsoGoing> {
  return withProgress(lab, "task.tracing", ids.length > many, (task) =>
    task.run(alsoGoingJob, lab.agent, ids),
  );
}

/** Gives the number of memories that went. If it rejects, none did. */
export async function forget(lab: LabController, ids: string[]): Promise<number> {
  if (ids.length <= many) {
    const count = lab.agent.longTerm.forget(ids);
    lab.act();
    return count;
  }
  const { journal: id } = lab.work.progress;
  const { count, journal } = await withProgress(lab, "task.forgetting", true, (task) =>
    task.run(forgetJob, lab.work.journals.text(id), ids),
  );
  const work = lab.work.pack();
  await lab.load({ ...work, journals: { ...work.journals, [id]: journal } });
  lab.act();
  return count;
}
