import { ApiSchema } from '@nestjs/swagger';
import { Field, type Kind } from '../platform/input/field';
import { id, matching } from '../platform/input/kinds';
import { webAddress } from '../platform/input/web-address';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { NewPlayerDto } from '../players/player.dto';
import { OpenedSessionDto, WalletTokenField } from '../sessions/session.dto';

function language(): Kind {
  const tag = matching(
    /^[A-Za-z]{2,3}([_-][A-Za-z0-9]{2,8}){0,3}$/,
    'a language tag like de or pt-BR',
    (text) => canonicalTag(text.trim().replaceAll('_', '-')) ?? text,
  );
  return {
    ...tag,
    validate: (value) => tag.validate(typeof value === 'string' ? canonicalTag(value) : value),
  };
}

function canonicalTag(text: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(text)[0];
  } catch {
    return undefined;
  }
}

@ApiSchema({ name: 'NewLaunch' })
export class NewLaunchDto extends NewPlayerDto {
  @Field(id(), { about: 'Where the player sits down.', example: schema.id('tbl').example })
  tableId!: string;

  @WalletTokenField()
  walletToken?: string;

  @Field(language(), { about: "The page's language, if it has that one.", optional: true, example: 'de' })
  language?: string;

  @Field(webAddress(), {
    about: 'Where the page leads back to.',
    optional: true,
    example: 'https://casino.example/lobby',
  })
  lobbyUrl?: string;

  @Field(webAddress(), {
    about: 'Where the player deposits.',
    optional: true,
    example: 'https://casino.example/cashier',
  })
  cashierUrl?: string;
}

@ApiSchema({ name: 'Launch' })
export class LaunchDto {
  @ResponseField(
    schema.text('https://blackjack.example/play?operator=opr_example#launch=pbl_example'),
    'Opens `/play`, once. It holds no token.',
  )
  url!: string;
  @ResponseField(schema.time(), 'Five minutes from now.') expiresAt!: string;
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.id('ses')) sessionId!: string;
}

/** What a page needs to know of the site around it. */
export class FramedSessionDto extends OpenedSessionDto {
  @ResponseField(
    schema.listOf(schema.text('https://casino.example')),
    'The sites that may frame the page, and that it may post messages to.',
  )
  frameOrigins!: string[];
}

@ApiSchema({ name: 'LaunchedSession' })
export class LaunchedSessionDto extends FramedSessionDto {
  @ResponseField(schema.orNull(schema.text('de'))) language!: string | null;
  @ResponseField(schema.orNull(schema.text('https://casino.example/lobby'))) lobbyUrl!: string | null;
  @ResponseField(schema.orNull(schema.text('https://casino.example/cashier'))) cashierUrl!: string | null;
}
