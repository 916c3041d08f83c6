import { ApiSchema } from '@nestjs/swagger';
import { ChangeReasonField } from '../platform/events/settings-history';
import { Field } from '../platform/input/field';
import { flag, text, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { LONGEST_URL } from '../platform/outbound/address-guard';
import { TIMEOUT_MS } from './wallet-protocol';

const URL_EXAMPLE = 'https://casino.example/wallet';

@ApiSchema({ name: 'OperatorWalletSettings' })
export class WalletSettingsDto {
  @Field(text(LONGEST_URL), {
    about: 'Calls go to this address, followed by `/debit` and the like.',
    example: URL_EXAMPLE,
  })
  url!: string;

  @Field(whole(1, TIMEOUT_MS.longest), {
    about: 'How long a call may take, in milliseconds.',
    optional: true,
    default: TIMEOUT_MS.usual,
  })
  timeoutMs?: number;

  @Field(flag(), { about: 'Makes a new secret. Both then sign for a day.', optional: true, default: false })
  rotateSecret?: boolean;

  @ChangeReasonField() reason?: string;
}

@ApiSchema({ name: 'OperatorWallet' })
export class OperatorWalletDto {
  @ResponseField(schema.text(URL_EXAMPLE)) url!: string;
  @ResponseField(schema.whole(TIMEOUT_MS.usual)) timeoutMs!: number;
  @ResponseField(
    schema.optional(schema.text('whsec_example')),
    'Signs each call. It is shown only when it is made.',
  )
  secret?: string;
}
