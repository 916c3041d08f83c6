import { Injectable } from '@nestjs/common';
import type { Credential, LinkCredential } from '../access/credential';
import { sealLink } from '../access/link-secrets';
import { readRound } from '../core/formats/versions';
import { Clock } from '../platform/clock/clock';
import { Database, type Sql } from '../platform/database/database';
import { Keyring } from '../platform/keyring/keyring';
import { Problem } from '../platform/problems/problem';
import { RoundReader, type LoggedRound } from '../rounds/round-reader';
import { showRound } from '../rounds/round-view';
import { DetailsService } from './details.service';
import type { LinkedRoundDto, RoundLinkRequestDto } from './links.dto';
import { LogService } from './log.service';
import { ReplayService } from './replay.service';

/** Links that open one finished round to whoever holds them. */
@Injectable()
export class LinksService {
  constructor(
    private readonly database: Database,
    private readonly rounds: RoundReader,
    private readonly replays: ReplayService,
    private readonly details: DetailsService,
    private readonly log: LogService,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async create(sql: Sql, credential: Credential, roundId: string, request: RoundLinkRequestDto) {
    const round = await this.rounds.finished(sql, credential, roundId);
    const playerId = playerFor(round, credential, request.playerId);
    const expiresAt = new Date(this.clock.now() + request.expiresInSeconds * 1000);
    const { operatorId, keyId } = credential;
    const secret = sealLink({ operatorId, keyId, roundId, playerId, expiresAt }, this.keyring);
    return { secret, expiresAt: expiresAt.toISOString() };
  }

  async read(link: LinkCredential): Promise<LinkedRoundDto> {
    const round = await this.rounds.finished(this.database, link, link.roundId);
    // Today's balance and the game's next shoe are no part of this round. Names are for those who sat there.
    const context = { ...round, balance: undefined, next: null, bettors: link.playerId ? round.bettors : {} };
    return {
      round: showRound(readRound(round.log), link, context),
      ...(await this.details.of(link, round)),
      receipt: await this.replays.receiptOf(link.operatorId, round),
      signingKeys: await this.log.allSigningKeys(link.operatorId),
      expiresAt: link.expiresAt.toISOString(),
    };
  }
}

function playerFor(round: LoggedRound, credential: Credential, wanted: string | undefined): string | null {
  const hasBet = (id: string) => Object.values(round.bettors).some((bettor) => bettor?.playerId === id);
  if (credential.role === 'player') {
    const { playerId } = credential;
    if ((wanted ?? playerId) === playerId && hasBet(playerId)) return playerId;
    throw new Problem(
      'forbidden',
      'A token makes links only for its own player, to rounds that they bet in.',
    );
  }
  if (wanted === undefined || hasBet(wanted)) return wanted ?? null;
  throw new Problem('not_found', 'No player with this playerId bet in the round. Check it, or leave it out.');
}
