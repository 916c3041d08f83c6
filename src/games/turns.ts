import { Problem } from '../platform/problems/problem';

const MOST_WAITING = 64;
const LONGEST_WAIT_MS = 3000;

/**
 * Lets this instance's requests for one game go one at a time, so that they neither conflict with
 * each other nor fill the pool waiting for one lock. It is no lock itself: the commit is.
 */
export class Turns {
  private readonly lines = new Map<string, (() => void)[]>();

  async take<Result>(gameId: string, work: () => Promise<Result>): Promise<Result> {
    const line = this.lines.get(gameId);
    if (line) await this.waitIn(line);
    else this.lines.set(gameId, []);
    try {
      return await work();
    } finally {
      const next = this.lines.get(gameId)?.shift();
      if (next) next();
      else this.lines.delete(gameId);
    }
  }

  private waitIn(line: (() => void)[]): Promise<void> {
    if (line.length >= MOST_WAITING) return Promise.reject(Problem.overloaded());
    return new Promise((resolve, reject) => {
      const go = () => {
        clearTimeout(giveUp);
        resolve();
      };
      const giveUp = setTimeout(() => {
        line.splice(line.indexOf(go), 1);
        reject(Problem.overloaded());
      }, LONGEST_WAIT_MS);
      line.push(go);
    });
  }
}
