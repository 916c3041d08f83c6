import { bodyOf, type Casino, describeOnServer, useCasino, waitFor } from '../support';
import { whileLocked } from './helpers';

describeOnServer("another operator's play goes on", () => {
  const casino = useCasino();
  let neighbour: Casino;
  beforeAll(async () => void (neighbour = await casino.neighbour()));

  // It watches the database, since a request would itself make the table act.
  const statusOf = async ({ id }) =>
    (await casino.sql('SELECT status FROM rounds WHERE id = $1', [id]))[0].status;

  it('while overdue rounds cannot be paid, and those are paid once they can be', async () => {
    const seats = await casino.sitMany(await casino.table({ decisionSeconds: 100 }), 8);
    const stuck = await Promise.all(seats.map((seat) => seat.deal('TS 9H KD 9C')));
    const [bettor] = await neighbour.sitMany(await neighbour.sharedTable({ bettingSeconds: 200 }), 2);
    const undealt = await bettor.deal('AS 9H KD 9C');

    const players = seats.map(({ playerId }) => playerId);
    await whileLocked(
      casino,
      'SELECT FROM wallets WHERE player_id = ANY ($1) FOR UPDATE',
      [players],
      async () => {
        await casino.passTime(200);
        await waitFor('the deal', async () => (await statusOf(undealt)) === 'settled');
        for (const round of stuck) expect(await statusOf(round)).not.toBe('settled');
      },
    );
    for (const round of stuck)
      await waitFor('the pay-out', async () => (await statusOf(round)) === 'settled');
    expect(await seats[0].balance()).toBe(101_000);
  });

  it("while a move waits for its round's row", async () => {
    const seat = await casino.sit();
    const round = await seat.deal('TS 9H KD 9C');
    const others = await neighbour.sitMany(await neighbour.table(), 4);
    const stand = () => seat.tryAct(round, 'stand').set('Idempotency-Key', 'stand');
    let firstTry;
    await whileLocked(casino, 'SELECT FROM rounds WHERE id = $1 FOR UPDATE', [round.id], async () => {
      // Sent together, so that they share a statement.
      firstTry = stand().then();
      await Promise.all(others.map((other) => other.playRound()));
      expect(await statusOf(round)).not.toBe('settled');
    });
    await firstTry;
    expect((await bodyOf(stand(), 201)).balance).toBe(101_000);
  });
});
