import { Injectable } from '@nestjs/common';
import type { Call } from '../access/call';
import type { Credential, TokenCredential } from '../access/credential';
import { readRound } from '../core/formats/versions';
import { hintFor, type Hint } from '../core/odds/hint';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import { RoundReader } from '../rounds/round-reader';
import { showRound } from '../rounds/round-view';
import { GivenHint } from './given-hint.entity';
import { checkHintsOn } from './hints-switch';
import type { GivenHintDto } from './odds.dto';
import { OddsService } from './odds.service';

/** Gives hints, and keeps each one with its round. */
@Injectable()
export class HintsService {
  constructor(
    private readonly odds: OddsService,
    private readonly reader: RoundReader,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async give(call: Call<TokenCredential>, roundId: string, decisionId?: string): Promise<Hint> {
    const logged = await this.database.turns.run(call, async () => {
      await this.database.read((connection) => checkHintsOn(connection, call.credential));
      return this.reader.one(this.database, call.credential, roundId);
    });
    const round = readRound(logged.log);
    const view = showRound(round, call.credential, logged);
    const decision = view.decisions.find((open) => open.actions && (decisionId ?? open.id) === open.id);
    if (!decision) {
      throw new Problem(
        'decision_closed',
        'You have no such decision open. Read the round for those that list actions.',
      );
    }
    const hint = await hintFor(view, decision, round.terms.rules, (question, rules) =>
      this.odds.ofHand(call, question, rules),
    );
    await this.database.turns.run(call, () => this.keep(call.credential, logged.id, hint));
    return hint;
  }

  /** Only of a finished round, since a hint's values would tell cards that lie face down. */
  async given(credential: Credential, id: string): Promise<GivenHintDto[]> {
    const { id: roundId } = await this.reader.finished(this.database, credential, id);
    const where = { operatorId: credential.operatorId, roundId };
    const hints = await this.database.read(({ manager }) =>
      manager.find(GivenHint, { where, order: { at: 'ASC', decisionId: 'ASC' } }),
    );
    return hints.map(({ decisionId, action, expectedValues, playerId, at }) => ({
      decisionId,
      action,
      expectedValues,
      playerId,
      at: at.toISOString(),
    }));
  }

  /** A repeat commits nothing, so asking again and again does not load the disk that play waits for. */
  private async keep({ operatorId, playerId }: TokenCredential, roundId: string, hint: Hint): Promise<void> {
    const key = { operatorId, roundId, decisionId: hint.decisionId };
    if (await this.database.read(({ manager }) => manager.existsBy(GivenHint, key))) return;
    const row: GivenHint = { ...key, ...hint, playerId, at: this.clock.date() };
    await this.database.transaction(({ manager }) =>
      manager.createQueryBuilder().insert().into(GivenHint).values(row).orIgnore().execute(),
    );
  }
}
