import { Injectable } from '@nestjs/common';
import type { Call } from '../access/call';
import type { TokenCredential } from '../access/credential';
import { Refusal } from '../core/engine/refusal';
import { readRound } from '../core/formats/versions';
import { Fundings } from '../games/funding/fundings';
import {
  betCommand,
  type ActCommand,
  type PlayerCommand,
  type UnusedField,
  type WithdrawCommand,
} from '../games/play/commands';
import type { AnswerPosition } from '../games/store/answer-position';
import { Database } from '../platform/database/database';
import type { Claim, StoredAnswer } from '../platform/idempotency/claim';
import { REPLAYED_HEADER } from '../platform/idempotency/idempotency';
import { Problem } from '../platform/problems/problem';
import { warned } from '../platform/warnings';
import { BET_WARNINGS } from './bet-warnings';
import type { ActionRequestDto, BetRequestDto } from './round-input.dto';
import { RoundReader } from './round-reader';
import { showRound } from './round-view';
import type { RoundDto } from './round.dto';
import { shoeRecords } from './shoes.service';

type PlayerCall = Call<TokenCredential>;

/** A player's moves. */
@Injectable()
export class PlayService {
  constructor(
    private readonly database: Database,
    private readonly fundings: Fundings,
    private readonly reader: RoundReader,
  ) {}

  bet(call: PlayerCall, sessionId: string, request: BetRequestDto): Promise<RoundDto> {
    if (sessionId !== call.credential.sessionId) throw Problem.notFound('session');
    return this.play(call, call.claim(request), betCommand(sessionId, request));
  }

  act(call: PlayerCall, roundId: string, request: ActionRequestDto): Promise<RoundDto> {
    const { sessionId } = call.credential;
    const { decisionId, type: action, amount = null } = request;
    return this.playInRound(call, call.claim(request), {
      type: 'act',
      sessionId,
      roundId,
      decisionId,
      action,
      amount,
    });
  }

  withdraw(call: PlayerCall, roundId: string): Promise<RoundDto> {
    return this.playInRound(call, call.claim({}), {
      type: 'withdraw',
      sessionId: call.credential.sessionId,
      roundId,
    });
  }

  private async playInRound(
    call: PlayerCall,
    claim: Claim | null,
    command: ActCommand | WithdrawCommand,
  ): Promise<RoundDto> {
    try {
      return await this.play(call, claim, command);
    } catch (error) {
      // A game knows only its open round. If the player may not read the one named, this throws not_found instead.
      const tooLate = error instanceof Refusal && ['decision_closed', 'round_finished'].includes(error.code);
      if (tooLate)
        await this.inTurn(call, () => this.reader.one(this.database, call.credential, command.roundId));
      throw error;
    }
  }

  private async play(call: PlayerCall, claim: Claim | null, command: PlayerCommand): Promise<RoundDto> {
    const token = call.credential;
    const result = await this.fundings.of(token).play({ token, claim, command });
    if (result.type === 'played')
      return withWarnings(call, showRound(result.round, token, result.context, result.events), result.unused);
    const answer = await this.inTurn(call, () => this.answerAgain(call, result.stored));
    call.reply.header(REPLAYED_HEADER, 'true');
    return answer;
  }

  private inTurn<Result>({ party }: PlayerCall, work: () => Promise<Result>): Promise<Result> {
    return this.database.turns.run({ party }, work);
  }

  private async answerAgain(call: PlayerCall, { answer, balance }: StoredAnswer): Promise<RoundDto> {
    const token = call.credential;
    const [roundId, firstSeq, lastSeq, nextShoeId, names, ...unused] = JSON.parse(answer) as AnswerPosition;
    const logged = await this.reader.one(this.database, token, roundId);
    const { committed } = await shoeRecords(this.database, token.operatorId, nextShoeId ?? '');
    const next = committed ? { id: committed.shoeId, commitment: committed.commitment } : null;
    const round = readRound(logged.log.slice(0, lastSeq));
    const shown = showRound(
      round,
      token,
      { ...logged, next, balance: balance ?? undefined },
      logged.log.slice(firstSeq - 1, lastSeq),
    );
    // An erasure empties `names`, and today's are then shown.
    if (names.length > 0) shown.bets.forEach((bet, index) => (bet.displayName = names[index] ?? null));
    return withWarnings(call, shown, unused);
  }
}

function withWarnings({ reply }: PlayerCall, round: RoundDto, unused: UnusedField[]): RoundDto {
  return warned(
    reply,
    round,
    unused.map((field) => BET_WARNINGS[field]),
  );
}
