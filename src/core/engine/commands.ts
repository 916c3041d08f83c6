import type { Card } from './cards';
import type { Action, VoidCause } from './events';
import type { SideStakes } from './side-bets/registry';

/** The cards, by shoe position. The engine's only source of chance, and of hidden knowledge. */
export interface Shoe {
  /** `firstCard` is the position of the round's first dealt card; what lies before it is the discards. */
  cardAt(position: number, firstCard: number): Card;
}

/** Stands in before the deal, when a round has no shoe yet. */
export const NO_SHOE: Shoe = {
  cardAt() {
    throw new Error('A card was needed before the round had a shoe.');
  },
};

/** When a command takes effect, and the deadline of any decision that it opens. */
export interface Moment {
  at: string;
  deadline: string;
}

export function momentAt(epochMs: number, decisionSeconds: number): Moment {
  return {
    at: new Date(epochMs).toISOString(),
    deadline: new Date(epochMs + decisionSeconds * 1000).toISOString(),
  };
}

export interface NewBet {
  betId: string;
  box: number;
  behind: boolean;
  amount: number;
  sideBets?: SideStakes;
}

interface CommandFields {
  bet: { sessionId: string; bets: readonly NewBet[]; clientSeed: string | null; cut: number | null };
  withdraw: { sessionId: string };
  deal: { shoeId: string; firstPosition: number; burn: boolean };
  act: { sessionId: string; decisionId: string; action: Action; amount: number | null };
  time_out: object;
  void: { cause: VoidCause };
}

export type CommandType = keyof CommandFields;

export type Command<Type extends CommandType = CommandType> = {
  [T in Type]: { type: T; moment: Moment } & CommandFields[T];
}[Type];
