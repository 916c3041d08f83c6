import { act, timeOut } from './actions';
import { placeBets, withdrawBets } from './betting';
import type { Command, RoundCommand, Shoe } from './commands';
import { deal } from './deal';
import { Dealer } from './dealer';
import { ENGINE_VERSION, stamp, type Fact, type RoundEvent, type RoundTerms } from './events';
import { copyRound, type Round } from './round';
import { voidRound } from './settlement';

/** The events that a command causes, or a thrown `Refusal`. Pure: `round` is left as it was. */
export function decide(round: Round | null, command: Command, shoe: Shoe): RoundEvent[] {
  const { at } = command.moment;
  if (command.type === 'open') {
    if (round) throw new Error('A round opens once.');
    return stamp([roundOpened(command.terms)], command.roundId, 1, at);
  }
  if (!round) throw new Error('A round must be opened first.');
  return stamp(advance(copyRound(round), command, shoe), round.id, round.lastSeq + 1, at);
}

/**
 * `decide` and `evolve` in one step, for a caller that owns the round and can spare the copies:
 * the round is changed in place. A `Refusal` leaves it untouched.
 */
export function advance(round: Round, command: RoundCommand, shoe: Shoe): Fact[] {
  const facts: Fact[] = [];
  obey(new Dealer(round, shoe, command.moment, facts), command);
  return facts;
}

/** `advance` for a simulation, which reads the round and keeps no log. */
export function advanceUnlogged(round: Round, command: RoundCommand, shoe: Shoe): void {
  obey(new Dealer(round, shoe, command.moment, null), command);
}

function obey(dealer: Dealer, command: RoundCommand): void {
  switch (command.type) {
    case 'act':
      act(dealer, command);
      break;
    case 'bet':
      placeBets(dealer, command);
      break;
    case 'deal':
      deal(dealer, command);
      break;
    case 'withdraw':
      withdrawBets(dealer, command);
      break;
    case 'time_out':
      timeOut(dealer);
      break;
    case 'void':
      voidRound(dealer, command.cause);
      break;
  }
}

export function roundOpened(terms: RoundTerms): Fact<'round_opened'> {
  return { type: 'round_opened', ...terms, engineVersion: ENGINE_VERSION };
}
