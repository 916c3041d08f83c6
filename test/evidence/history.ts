import { bodyOf, type Casino } from '../support';

export const linesOf = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A line that is text already stays as it is. */
export const textOf = (lines: (object | string)[]) =>
  lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');

export async function exportLines(casino: Casino, query = '') {
  return linesOf(await casino.download(`/v1/audit/export${query}`));
}

/** Bets until a round waits for a decision: with real cards, some end at the deal. */
export async function openRound(seat) {
  for (;;) {
    const round = await seat.bet();
    if (round.status === 'playing') return round;
  }
}

export function voidRound(casino: Casino, round, reason = 'Dealer error') {
  return bodyOf(casino.admin.post(`/v1/rounds/${round.id}/void`, { reason }), 200);
}

/** Has every seat stand and decline until a shared round ends. */
export async function finishTogether(seats, round) {
  while (round.status === 'playing') for (const seat of seats) round = await seat.finish(round);
  return round;
}

/** A short evening with one of everything that the log can hold. */
export async function playEvening(casino: Casino) {
  const machine = await casino.table({ currency: 'USD' });
  const ada = await casino.sit(machine);
  const seeded = await ada.playRound(1000, { clientSeed: 'Ada "was" here\\', cut: 40 });
  const voided = await openRound(ada);
  await bodyOf(casino.tryTransfer({ id: ada.playerId }, { currency: 'USD', amount: 700 }), 201);
  await voidRound(casino, voided);
  await casino.changeTable(machine, { maxBet: 20_000 });
  await ada.playRound([{ amount: 20_000 }, { amount: 200 }]);
  await ada.leave();
  await bodyOf(
    casino.tryTransfer({ id: ada.playerId }, { type: 'withdrawal', currency: 'USD', amount: 500 }),
    201,
  );
  await bodyOf(casino.admin.patch(`/v1/players/${ada.playerId}`, { status: 'blocked' }), 200);

  const sandbox = await casino.sit();
  const stacked = await sandbox.act(await sandbox.act(await sandbox.deal('TS 9H 6D TC 4S'), 'hit'), 'stand');
  let split = await sandbox.act(await sandbox.deal('8S AH 8D 6C 3H 9S TC'), 'insure');
  for (const action of ['split', 'double', 'stand']) {
    if (split.status === 'playing' && sandbox.decisionIn(split).actions.includes(action)) {
      split = await sandbox.act(split, action);
    }
  }
  await sandbox.finish(split);
  await sandbox.leave();

  const shoe = await casino.table({ currency: 'USD', preset: 'las-vegas' });
  const bo = await casino.sit(shoe);
  const fromShoe = [
    await bo.playRound(1000, { clientSeed: 'Bo' }),
    await bo.playRound(),
    await bo.playRound(),
  ];
  await casino.changeTable(shoe, { rules: { decks: 8 } });
  const live = await bo.playRound();

  const shared = await casino.sharedTable({ currency: 'USD', preset: 'european' });
  const [cy, di] = await casino.sitMany(shared, 2);
  const takenBack = await cy.bet();
  await bodyOf(cy.delete(`/v1/rounds/${takenBack.id}/bets`), 200);
  await cy.bet({ amount: 1000, box: 3 }, { clientSeed: 'Cy' });
  const together = await finishTogether(
    [cy, di],
    await di.bet({ amount: 500, box: 3, behind: true }, { clientSeed: 'Di' }),
  );
  await cy.leave();
  await di.leave();

  return { machine, ada, bo, rounds: { seeded, voided, stacked, fromShoe, live, takenBack, together } };
}
