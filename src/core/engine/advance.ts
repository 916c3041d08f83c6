import { act, timeOut } from './actions';
import { placeBets, withdrawBets } from './betting';
import type { Command, Shoe } from './commands';
import { deal } from './deal';
import { Dealer } from './dealer';
import type { Fact } from './events';
import type { Round } from './round';
import { voidRound } from './settlement';

/** Plays a command on the round, in place, and returns what happened. A `Refusal` leaves the round untouched. */
export function advance(round: Round, command: Command, shoe: Shoe): Fact[] {
  const facts: Fact[] = [];
  obey(new Dealer(round, shoe, command.moment, facts), command);
  return facts;
}

/** `advance` for a simulation, which reads the round and keeps no log. */
export function advanceUnlogged(round: Round, command: Command, shoe: Shoe): void {
  obey(new Dealer(round, shoe, command.moment, null), command);
}

function obey(dealer: Dealer, command: Command): void {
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
