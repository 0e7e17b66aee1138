/** Waits for work that gives no promise: a worker, a lazy import or IndexedDB. */
export async function until(isDone: () => unknown) {
  while (!(await isDone())) await new Promise((resolve) => setTimeout(resolve));
}
