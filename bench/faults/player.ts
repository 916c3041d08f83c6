import { setTimeout as sleep } from 'node:timers/promises';
import type { RoundDto } from '../../src/rounds/round.dto';
import type { Chance } from '../support/chance';
import type { Answer, Caller, Request } from './caller';
import { topUp, type Floor, type FloorTable } from './floor';
import { Follower } from './follower';
import type { Span } from './history';

const LOOK_AGAIN_MS = 250;
/** What other players, the staff, the clock, the wallet or an earlier copy of the request can cause. */
const EXPECTED = new Set(
  `insufficient_funds bet_out_of_limits decision_closed round_in_progress round_finished betting_closed
   box_taken box_full no_front_bet already_bet table_full too_many_bets not_found wallet_refused`.split(
    /\s+/,
  ),
);

interface Session {
  id: string;
  token: string;
  streamToken: string;
}

/** A rewind may have taken the player's session or token away, so the player sits down anew. */
class SeatInDoubt extends Error {}

/** Sits down, follows the stream, bets, acts at random, now and then walks away from a hand, and changes tables. */
export class Player {
  private table!: FloorTable;
  private session!: Session;
  private satAt = Infinity;
  private readonly followers: Follower[] = [];

  constructor(
    private readonly id: string,
    private readonly tables: FloorTable[],
    private readonly floor: Floor,
    private readonly caller: Caller,
    private readonly chance: Chance,
  ) {}

  async play(): Promise<void> {
    while (!this.floor.closing) {
      await this.visit(this.chance.pick(this.tables)).catch((error: unknown) => {
        if (!(error instanceof SeatInDoubt)) throw error;
      });
    }
  }

  /** Ends its last session, once all rounds are over, and waits until its streams have told all. */
  async goHome(): Promise<void> {
    await this.sit(this.table);
    await this.leave();
    await Promise.all(this.followers.map((follower) => follower.ended));
  }

  stopFollowing(): void {
    for (const follower of this.followers) follower.stop();
  }

  private async visit(table: FloorTable): Promise<void> {
    await this.sit(table);
    for (let left = this.chance.between(1, 200); left > 0; left--) {
      // At closing time the hands at private tables are left to their deadlines.
      if (this.floor.closing) return;
      if (this.chance.percent(0.3)) await this.sit(this.table);
      await this.playRound();
    }
    await this.leave();
  }

  /** At the same table, this renews the token. */
  private async sit(table: FloorTable): Promise<void> {
    const { history, adminKey: secret } = this.floor;
    const askedAt = performance.now();
    const walletToken = this.floor.operator && this.caller.unique();
    const body = { playerId: this.id, tableId: table.id, walletToken };
    const answer = await this.caller.send<Session>({ method: 'POST', path: '/v1/sessions', secret, body });
    if (!answer.ok) {
      // The wallet refuses an instance whose clock is stepped. Any other bad signature is in its own complaints.
      if (answer.code === 'wallet_refused' && answer.problem.reason === 'bad_signature') {
        await sleep(LOOK_AGAIN_MS);
        return this.sit(table);
      }
      // A rewind can bring back a session that had ended.
      if (answer.code !== 'player_already_seated' || !history.mayBeLostSince(this.satAt))
        throw new Error(`POST /v1/sessions was refused: ${JSON.stringify(answer.problem)}`);
      return this.sit(this.chance.pick(this.tables));
    }
    [this.table, this.session, this.satAt] = [table, answer.body, askedAt];
    const { id } = this.session;
    const doubtful = answer.doubtful && (history.sessions.get(id)?.doubtful ?? true);
    history.sessions.set(id, { playerId: this.id, ended: false, doubtful });
    await this.follow();
  }

  private async follow(): Promise<void> {
    const { id, streamToken } = this.session;
    const known = this.followers.find((follower) => follower.sessionId === id && !follower.isOver);
    if (known) return known.renew(streamToken);
    const follower = new Follower(id, streamToken, this.floor, this.chance.between(0, 5));
    this.followers.push(follower);
    await follower.started;
  }

  private async leave(): Promise<void> {
    const { id } = this.session;
    const told = () =>
      this.floor.history.sessions.set(id, { playerId: this.id, ended: true, doubtful: false });
    while (!(await this.call({ method: 'DELETE', path: `/v1/sessions/${id}`, told })).ok) await this.rejoin();
  }

  private async playRound(): Promise<void> {
    const { chance, floor, table } = this;
    const clientSeed = this.caller.unique();
    const { version } = table;
    const answer = await this.move(
      `/v1/sessions/${this.session.id}/rounds`,
      { bets: this.chooseBets(), clientSeed },
      `bet ${clientSeed}`,
    );
    if (answer.ok) {
      const round = answer.body;
      if (round.events[0]?.type === 'round_opened') floor.history.tableVersions.set(round.id, version);
      if (round.status === 'betting' && chance.percent(10)) await this.takeBack(round);
      await this.playOut(round);
    } else if (answer.code === 'insufficient_funds') await topUp(floor, this.caller, chance, this.id);
    else if (answer.code === 'round_in_progress') await this.rejoin();
    else if (table.shared) await sleep(LOOK_AGAIN_MS);
  }

  private chooseBets(): object[] {
    const bet = () => ({ amount: 100 * this.chance.between(1, 30) });
    if (this.table.shared && this.chance.percent(25)) return [{ ...bet(), box: 1, behind: true }];
    return this.chance.percent(10) ? [bet(), bet()] : [bet()];
  }

  private async takeBack({ id }: RoundDto): Promise<void> {
    const told = (round: RoundDto, span: Span) => this.floor.history.noteMove(round, span, this.id);
    await this.call({ method: 'DELETE', path: `/v1/rounds/${id}/bets`, told });
  }

  private async rejoin(): Promise<void> {
    const path = `/v1/sessions/${this.session.id}`;
    const session = await this.call<{ currentRoundId: string | null }>({ method: 'GET', path });
    if (session.ok && session.body.currentRoundId)
      await this.playOut(await this.look(session.body.currentRoundId));
  }

  private async playOut(round: RoundDto | null): Promise<void> {
    const away = this.chance.percent(0.2);
    while (round && !round.finishedAt && (this.table.shared || !this.floor.closing)) {
      this.floor.openRounds.set(this.id, round.id);
      const decision = away ? undefined : round.decisions.find(({ actions }) => actions);
      const acted: RoundDto | null = decision
        ? await this.act(round.id, decision)
        : await sleep(LOOK_AGAIN_MS, null);
      round = acted ?? (await this.look(round.id));
    }
    this.floor.openRounds.delete(this.id);
  }

  private async act(
    roundId: string,
    { id, actions = [] }: RoundDto['decisions'][number],
  ): Promise<RoundDto | null> {
    const click = () => {
      const type = actions.includes('stand') && this.chance.percent(40) ? 'stand' : this.chance.pick(actions);
      return this.move(`/v1/rounds/${roundId}/actions`, { decisionId: id, type }, `action ${id} ${type}`);
    };
    // Two clicks under different keys, perhaps on different buttons: only one may count.
    const answers = await Promise.all(this.chance.percent(1) ? [click(), click()] : [click()]);
    return answers.find((answer) => answer.ok)?.body ?? null;
  }

  private async look(roundId: string): Promise<RoundDto | null> {
    const answer = await this.call<RoundDto>({ method: 'GET', path: `/v1/rounds/${roundId}` });
    return answer.ok ? answer.body : null;
  }

  private move(path: string, body: object, mark: string): Promise<Answer<RoundDto>> {
    return this.call({
      method: 'POST',
      path,
      body,
      mark,
      told: (round, span) => this.floor.history.noteMove(round, span, this.id),
    });
  }

  private async call<Body>(request: Omit<Request<Body>, 'secret'>): Promise<Answer<Body>> {
    const answer = await this.caller.send({ ...request, secret: this.session.token });
    if (!answer.ok && this.floor.history.mayBeLostSince(this.satAt)) throw new SeatInDoubt();
    if (answer.ok || EXPECTED.has(answer.code)) return answer;
    throw new Error(`${request.method} ${request.path} was refused: ${JSON.stringify(answer.problem)}`);
  }
}
