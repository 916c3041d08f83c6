import { Injectable } from '@nestjs/common';
import type { Call } from '../access/call';
import type { TokenCredential } from '../access/credential';
import { decisionClosed } from '../core/engine/actions';
import { foldEvents } from '../core/engine/evolve';
import { Refusal } from '../core/engine/refusal';
import { roundFinished } from '../core/engine/settlement';
import { GamesService, type Play } from '../games/games.service';
import { placeBets } from '../games/play/bets';
import { run } from '../games/play/rounds';
import type { Standing } from '../games/standing';
import { Database } from '../platform/database/database';
import type { Claim, StoredAnswer } from '../platform/idempotency/claim';
import { REPLAYED_HEADER } from '../platform/idempotency/idempotency';
import { Problem } from '../platform/problems/problem';
import type { ActionRequestDto, BetRequestDto } from './round-input.dto';
import { RoundReader } from './round-reader';
import { showRound, viewContextOf } from './round-view';
import type { RoundDto } from './round.dto';
import { shoeRecords } from './shoes.service';

type PlayerCall = Call<TokenCredential>;
type Decide = Play<RoundDto>['decide'];

/** A player's moves. */
@Injectable()
export class PlayService {
  constructor(
    private readonly database: Database,
    private readonly games: GamesService,
    private readonly reader: RoundReader,
  ) {}

  bet(call: PlayerCall, sessionId: string, request: BetRequestDto): Promise<RoundDto> {
    if (sessionId !== call.credential.sessionId) throw Problem.notFound('session');
    return this.play(call, call.claim(request), (move, seat) => placeBets(move, seat, request));
  }

  act(call: PlayerCall, roundId: string, request: ActionRequestDto): Promise<RoundDto> {
    const { decisionId, type: action, amount = null } = request;
    return this.playIn(roundId, decisionClosed, call, call.claim(request), (move, { sessionId }) =>
      run(move, { type: 'act', sessionId, decisionId, action, amount }),
    );
  }

  withdraw(call: PlayerCall, roundId: string): Promise<RoundDto> {
    return this.playIn(roundId, roundFinished, call, null, (move, { sessionId }) =>
      run(move, { type: 'withdraw', sessionId }),
    );
  }

  /** A move in a round that the request names. `tooLate` is the refusal if that is not the game's open round. */
  private async playIn(
    roundId: string,
    tooLate: () => Refusal,
    call: PlayerCall,
    claim: Claim | null,
    decide: Decide,
  ): Promise<RoundDto> {
    let isOpen = true;
    try {
      return await this.play(call, claim, (move, seat) => {
        isOpen = move.round?.id === roundId;
        if (!isOpen) throw tooLate();
        decide(move, seat);
      });
    } catch (error) {
      // A round that the player may not read is not found, which this read then throws.
      if (!isOpen && error instanceof Refusal) await this.reader.one(this.database, call.credential, roundId);
      throw error;
    }
  }

  private async play(call: PlayerCall, claim: Claim | null, decide: Decide): Promise<RoundDto> {
    const token = call.credential;
    const played = await this.games.play({
      token,
      claim,
      decide,
      answer({ round, game, events }, balance) {
        if (!round) throw new Error("A player's move concerns a round.");
        return showRound(round, token, viewContextOf(game, balance), events);
      },
    });
    if ('answer' in played) return played.answer;
    const answer = await this.answerAgain(token, played.stored);
    call.reply.header(REPLAYED_HEADER, 'true');
    return answer;
  }

  private async answerAgain(token: TokenCredential, { answer, balance }: StoredAnswer): Promise<RoundDto> {
    const [roundId, firstSeq, lastSeq, nextShoeId, names] = JSON.parse(answer) as Standing;
    const logged = await this.reader.one(this.database, token, roundId);
    const { committed } = await shoeRecords(this.database, token.operatorId, nextShoeId ?? '');
    const next = committed ? { id: committed.shoeId, commitment: committed.commitment } : null;
    const round = foldEvents(logged.log.slice(0, lastSeq));
    const shown = showRound(
      round,
      token,
      { ...logged, next, balance: balance ?? undefined },
      logged.log.slice(firstSeq - 1, lastSeq),
    );
    shown.bets.forEach((bet, index) => (bet.displayName = names[index] ?? null));
    return shown;
  }
}
