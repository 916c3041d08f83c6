import { Injectable } from '@nestjs/common';
import type { Credential } from '../access/credential';
import { Clock } from '../platform/clock/clock';
import { Database, type Transaction } from '../platform/database/database';
import { newId } from '../platform/ids';
import { mapPage, newestFirst, type Page, type PageQuery } from '../platform/paging';
import { Problem } from '../platform/problems/problem';
import { Player } from '../players/player.entity';
import { endOfExclusion, FOREVER_MS } from '../players/player-problems';
import { PlayersService } from '../players/players.service';
import { Recorder } from '../records/recorder';
import { viewExclusion, type ExclusionDto, type NewExclusionDto } from './exclusion.dto';
import { Exclusion } from './protection.entities';
import { setterOf } from './setter';

@Injectable()
export class ExclusionsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly recorder: Recorder,
    private readonly players: PlayersService,
  ) {}

  /** Returns the exclusion in force, which is an earlier one if that lasts as long. */
  async exclude(
    tx: Transaction,
    credential: Credential,
    playerId: string,
    input: NewExclusionDto,
  ): Promise<ExclusionDto> {
    const { operatorId, keyId } = credential;
    const setBy = setterOf(credential);
    const until = endOf(input, this.clock.date());
    await this.players.lockForChange(tx, credential, playerId);
    const longest = await tx.manager.findOne(Exclusion, {
      where: { operatorId, playerId },
      order: { until: 'DESC' },
    });
    if (longest && longest.until >= until) return viewExclusion(longest, setBy);
    const reason = input.reason ?? null;
    const createdAt = this.clock.date();
    return viewExclusion(
      await this.add(tx, { operatorId, playerId, until, reason, setBy, keyId, createdAt }),
      setBy,
    );
  }

  /** Stores and signs the player's longest exclusion. The caller has locked them for a change, or has just made them. */
  async add(tx: Transaction, fields: Omit<Exclusion, 'id'>): Promise<Exclusion> {
    const { operatorId, playerId, until, setBy, keyId, createdAt } = fields;
    const exclusion: Exclusion = { ...fields, id: newId('exc') };
    await tx.manager.insert(Exclusion, exclusion);
    await tx.manager.update(Player, { operatorId, id: playerId }, { excludedUntil: until });
    await this.recorder.write(tx, operatorId, createdAt, {
      type: 'player_excluded',
      exclusionId: exclusion.id,
      playerId,
      until: endOfExclusion(until.getTime()),
      setBy,
      keyId,
    });
    return exclusion;
  }

  list(credential: Credential, playerId: string, query: PageQuery): Promise<Page<ExclusionDto>> {
    return this.database.read(async (connection) => {
      await this.players.find(connection, credential, playerId);
      const exclusions = connection.manager
        .createQueryBuilder(Exclusion, 'exclusion')
        .where({ operatorId: credential.operatorId, playerId });
      return mapPage(await newestFirst(exclusions, query), (each) =>
        viewExclusion(each, setterOf(credential)),
      );
    });
  }
}

function endOf({ until, permanent }: NewExclusionDto, now: Date): Date {
  if (permanent && until) throw Problem.invalid('/permanent', 'permanent has no end. Send it without until.');
  if (permanent) return new Date(FOREVER_MS);
  if (!until) throw Problem.invalid('/until', 'until is required, unless permanent is true.');
  if (until <= now)
    throw Problem.invalid('/until', `until must be in the future. It is now ${now.toISOString()}.`);
  return until;
}
