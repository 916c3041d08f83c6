import { Instance } from '../../bench/support/instance';

/** Runs the built program with these words. */
export const run = (line: string) => Instance.run(line.split(' '));

/** What a command that must succeed prints with `--json`. */
export async function json(line: string) {
  const { code, stdout, stderr } = await run(`${line} --json`);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
