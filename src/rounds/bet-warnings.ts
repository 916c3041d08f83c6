import type { UnusedField } from '../games/play/commands';
import type { RequestWarning } from '../platform/warnings';

export const BET_WARNINGS: Record<UnusedField, RequestWarning> = {
  clientSeed: {
    code: 'client_seed_unused',
    detail:
      'clientSeed does not go into the shuffle, since this request placed no bet. A seed counts only with a bet: to have yours come last, bet last.',
  },
  cut: {
    code: 'cut_unused',
    detail: 'cut does not count: a round goes by the first cut that came with a bet which still stands.',
  },
  stack: {
    code: 'stack_unused',
    detail: 'stack is not dealt: this round was given a stack before, and keeps that one.',
  },
  ready: {
    code: 'ready_unused',
    detail: 'ready: false has no effect at a private table, which deals at once.',
  },
};
