/** The arguments of each call of a method, while `work` runs. */
export async function callsOf(owner, method: string, work) {
  const [original, seen] = [owner[method], []];
  owner[method] = (...args) => (seen.push(args), original.apply(owner, args));
  await work().finally(() => (owner[method] = original));
  return seen;
}
