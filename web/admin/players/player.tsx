import type { Player } from 'pitboss/client';
import { LoadFailure, Time } from '../../shared/page';
import { dateAndTime } from '../../shared/times';
import { useOffice, useRead, type SectionProps } from '../parts/context';
import { Ask, Heading } from '../parts/panel';
import { Tag } from '../parts/values';
import { WalletCalls } from '../wallet/calls';
import { Balances } from './balances';
import { block, erase, unblock } from './changes';
import { Exclusions } from './exclusions';
import { History } from './history';
import { Ledger } from './ledger';
import { Limits } from './limits';
import { PlayStyle } from './play-style';
import { Rounds } from './rounds';
import { Seat } from './seat';

export function PlayerPage({ id, address }: SectionProps & { id: string }) {
  const { api, key, isAdmin } = useOffice();
  const loaded = useRead(() => api.get('/v1/players/{id}', { path: { id } }), []);
  const player = loaded.value;
  const failure = <LoadFailure of={loaded} sentences={{ not_found: 'There is no such player.' }} />;
  if (!player) return failure;

  const mayChange = key.role !== 'auditor' && !player.erasedAt;
  const actions = mayChange && (
    <>
      {player.status === 'active' && <Ask to={block(api, player)}>Block</Ask>}
      {player.status === 'blocked' && isAdmin && <Ask to={unblock(api, player)}>Unblock</Ask>}
      {isAdmin && <Ask to={erase(api, player)}>Erase</Ask>}
    </>
  );
  return (
    <>
      {failure}
      <Heading title={player.externalId} aside={actions}>
        <Standing player={player} /> {player.displayName && <bdi>{player.displayName} · </bdi>}
        since <Time at={player.createdAt} /> · <code>{id}</code>
      </Heading>
      <div class="columns player">
        <div class="stack">
          <Seat player={player} />
          <Balances player={player} />
          <Limits player={player} mayChange={mayChange} />
          <Exclusions player={player} mayChange={mayChange} />
        </div>
        <div class="stack">
          {key.role !== 'operator' && <PlayStyle player={player} address={address} />}
          <History player={player} />
          <Rounds player={player} />
          <Ledger player={player} />
          <WalletCalls playerId={id} />
        </div>
      </div>
    </>
  );
}

export function Standing({ player: { status, excluded, excludedUntil, erasedAt } }: { player: Player }) {
  if (status === 'active' && !excluded && !erasedAt) return <Tag tone="good">active</Tag>;
  return (
    <>
      {status === 'blocked' && <Tag tone="bad">blocked</Tag>}{' '}
      {excluded && (
        <Tag tone="warned">{`excluded ${excludedUntil ? `until ${dateAndTime(excludedUntil)}` : 'for good'}`}</Tag>
      )}{' '}
      {erasedAt && <Tag>erased</Tag>}
    </>
  );
}
