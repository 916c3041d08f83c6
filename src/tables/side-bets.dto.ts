import { ApiSchema } from '@nestjs/swagger';
import { lineOdds, paysOf, type SideBetOffer } from '../core/engine/side-bets/offers';
import { SIDE_BET_KINDS, SIDE_BETS, type SideBetKind } from '../core/engine/side-bets/registry';
import type { Pays } from '../core/engine/side-bets/wager';
import { Field, type Kind } from '../platform/input/field';
import { choice, listOf, money, object, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';

@ApiSchema({
  name: 'Pays',
  description: "What a side bet's lines pay, at so many to one. Each kind has its own lines.",
})
export class PaysDto {}

// The registry makes the fields, so that a new side bet cannot be left out of the API.
for (const kind of SIDE_BET_KINDS) {
  for (const [line, { about, pays }] of Object.entries(SIDE_BETS[kind].lines)) {
    const options = { about: `\`${kind}\`: ${about}. By default ${pays}.`, optional: true };
    Field(whole(lineOdds.min, lineOdds.max), options)(PaysDto.prototype, line);
  }
}

export const ABOUT_KINDS = SIDE_BET_KINDS.map((kind) => `\`${kind}\`: ${SIDE_BETS[kind].about}`).join(' ');

@ApiSchema({ name: 'NewSideBetOffer' })
export class NewSideBetOfferDto {
  @Field(choice(SIDE_BET_KINDS), { about: ABOUT_KINDS, example: 'pairs' })
  kind!: SideBetKind;

  @Field(money(), { about: 'The least side bet. It need not be a multiple of `betStep`.', example: 100 })
  minBet!: number;

  @Field(money(), { about: 'The greatest side bet.', example: 5000 })
  maxBet!: number;

  @Field(object(PaysDto), {
    about: 'The lines that differ from their defaults.',
    optional: true,
    example: { mixed: 5 },
  })
  pays?: Pays;
}

export const newSideBetOffers = (): Kind => listOf(object(NewSideBetOfferDto), SIDE_BET_KINDS.length);

export function withFullPays(offers: readonly NewSideBetOfferDto[]): SideBetOffer[] {
  return offers.map(({ kind, minBet, maxBet, pays }) => ({ kind, minBet, maxBet, pays: paysOf(kind, pays) }));
}

@ApiSchema({ name: 'SideBetOffer' })
export class SideBetOfferDto {
  @ResponseField(schema.choice(SIDE_BET_KINDS), ABOUT_KINDS) kind!: SideBetKind;
  @ResponseField(schema.money(100)) minBet!: number;
  @ResponseField(schema.money(5000)) maxBet!: number;
  @ResponseField(
    { ...schema.object(PaysDto), example: paysOf('pairs') },
    'Every line, best first. Only the best one pays.',
  )
  pays!: Pays;
}
