import type { Chance } from '../support/chance';
import type { History } from './history';

export interface Scene<Where> {
  site: Where;
  history: History;
  chance: Chance;
  report: (news: string) => void;
}

/** The fault is over, and all is running again, when its promise settles. */
export type Fault<Where> = (scene: Scene<Where>) => Promise<unknown>;

/** The faults of a run, in their order. */
export type Schedule<Where> = [name: string, fault: Fault<Where>][];
