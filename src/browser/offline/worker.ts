export type Ask<Question> = <Answer>(question: Question) => Promise<Answer>;

/** Starts a worker that answers in the order asked. */
export function startWorker<Question>(url: string): Ask<Question> {
  const worker = new Worker(url, { type: "module" });
  const waiting: ((answer: never) => void)[] = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data as never);
  const failed = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  // Avoid an unhandled rejection: a failure is reported only when the worker is asked something.
  failed.catch(() => {});

  return <Answer>(question: Question) => {
    worker.postMessage(question);
    return Promise.race([failed, new Promise<Answer>((resolve) => waiting.push(resolve))]);
  };
}
