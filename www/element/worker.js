/**
 * The search worker. It runs as its own text, so it can refer to nothing outside itself.
 *
 * It is sent the compiled module and the proofs, and then a `Job` or `null` to rest. It posts each `Answer`. See
 * src/web/timed_search.rs.
 * @param {import("gabata:engine").Bindings} bindings
 */
export function serve(bindings) {
  // Short enough for a new job to be taken up at once.
  const SLICE_MS = 20;
  let timer = 0;

  self.onmessage = ({ data: { module, proofs } }) => {
    bindings.initSync({ module });
    const search = new bindings.TimedSearch(proofs);

    const work = () => {
      const answer = search.work(SLICE_MS);
      if (answer) self.postMessage(answer);
      if (!answer?.finished) timer = self.setTimeout(work);
    };

    self.onmessage = ({ data: job }) => {
      clearTimeout(timer);
      if (!job) return;
      search.start(job);
      work();
    };
  };
  self.onmessageerror = () => {
    throw new Error("The worker could not be given the module.");
  };
}
