import { Injectable } from '@nestjs/common';
import type { Credential } from '../access/credential';
import { walletBalancesAround } from '../funding/balances';
import { Database } from '../platform/database/database';
import { found } from '../platform/problems/problem';
import { RoundReader, type LoggedRound } from '../rounds/round-reader';
import type { TableFunding } from '../tables/tables.entities';
import { balancesAround } from '../wallets/round-balances';
import type { BettorDto, RoundDetailsDto } from './details.dto';

const NAMES = `
  SELECT name AS "tableName", funding, (
    SELECT json_object_agg(id, external_id) FROM players WHERE operator_id = $1 AND id = ANY ($3::text[])
  ) AS "externalIds"
  FROM tables WHERE operator_id = $1 AND id = $2`;

/** What a reader of a round wants to know, and no signed record may hold: names and balances. */
@Injectable()
export class DetailsService {
  constructor(
    private readonly database: Database,
    private readonly rounds: RoundReader,
  ) {}

  async get(credential: Credential, id: string): Promise<RoundDetailsDto> {
    return this.of(credential, await this.rounds.finished(this.database, credential, id));
  }

  async of(credential: Credential, round: LoggedRound): Promise<RoundDetailsDto> {
    const { operatorId } = credential;
    const sessionIds = round.log.flatMap((event) => (event.type === 'bet_placed' ? event.sessionId : []));
    const sessions = [...new Set(sessionIds)].flatMap((sessionId) => {
      const bettor = round.bettors[sessionId];
      return bettor ? { sessionId, ...bettor } : [];
    });
    const [names] = await this.database.query<{
      tableName: string;
      funding: TableFunding;
      externalIds: Record<string, string>;
    }>(NAMES, [operatorId, round.table.id, sessions.map(({ playerId }) => playerId)]);
    const { tableName, funding, externalIds } = found(names, 'table');
    const around = funding === 'operator' ? walletBalancesAround : balancesAround;
    const balances = await around(this.database, operatorId, round.id);

    const bettors = sessions.map(({ sessionId, playerId, displayName }): BettorDto => {
      const mine = 'playerId' in credential && credential.playerId === playerId;
      const seen = { sessionId, displayName, mine };
      // A link is passed on, so it tells nobody's balance. Names are for those who sat there.
      if (credential.role === 'link') return credential.playerId ? seen : { ...seen, displayName: null };
      if (credential.role === 'player') return mine ? { ...seen, ...balances.get(playerId) } : seen;
      return { ...seen, playerId, externalId: externalIds[playerId], ...balances.get(playerId) };
    });
    return { tableName, bettors };
  }
}
