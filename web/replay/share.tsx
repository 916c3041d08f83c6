import type { Pitboss } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { Failure, Time } from '../shared/page';
import { useRequest } from '../shared/use-request';

interface Props {
  api: Pitboss;
  roundId: string;
  /** Whose view the link gives. */
  playerId: string | null;
}

/** Makes a link that opens the round with no key. */
export function Share({ api, roundId, playerId }: Props) {
  const [link, setLink] = useState<{ url: string; expiresAt: string } | null>(null);
  const { error, send } = useRequest();
  const make = () =>
    api
      .post('/v1/rounds/{id}/links', { path: { id: roundId }, body: { playerId: playerId ?? undefined } })
      .then(setLink);
  if (!link) {
    return (
      <>
        <button onClick={() => send(make)}>Make a link</button>
        <Failure error={error} sentences={{ forbidden: 'You can link only to rounds that you bet in.' }} />
      </>
    );
  }
  return (
    <label class="share small">
      <span class="muted">
        Whoever has this link can see the round{playerId && ' as that player saw it'}, until{' '}
        <Time at={link.expiresAt} />.
      </span>
      <input readOnly value={link.url} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
