import { useState } from 'preact/hooks';
import { Failure, submitted } from '../shared/page';
import { Select } from '../shared/select';
import { countOf, dateAndTime, duration } from '../shared/times';
import { useRequest } from '../shared/use-request';
import { words } from '../words';
import { Limits } from './limits';
import type { LiveTable } from './live-table';
import { OperatorLinks } from './operator-links';
import { exclusionWords } from './refusal';
import { Sheet } from './sheet';

const REMINDER_MINUTES = [10, 20, 30, 60];
const BREAK_DAYS = [1, 7, 30];
const EXCLUSION_MONTHS = [6, 12, 60];

/** Where players protect themselves. */
export function Protection({ live }: { live: LiveTable }) {
  return (
    <>
      <Limits live={live} />
      <Reminders live={live} />
      <Exclusion live={live} />
      <OperatorLinks table={live.table} />
    </>
  );
}

function Reminders({ live }: { live: LiveTable }) {
  const say = words.protection;
  const { busy, error, send } = useRequest();
  const { playerId: id, realityCheckSeconds: interval } = live.session;
  const submit = submitted(({ seconds }) =>
    send(async () => {
      await live.api.patch('/v1/players/{id}', {
        path: { id },
        body: { realityCheckSeconds: Number(seconds) || null },
      });
      live.follower.refresh();
    }),
  );
  const intervals = REMINDER_MINUTES.map(
    (minutes) => [String(60 * minutes), duration(60 * minutes)] as const,
  );
  return (
    <section>
      <h3>{say.reminders}</h3>
      <p aria-live="polite">{interval ? say.remindedAfter(duration(interval)) : say.noReminders}</p>
      <form class="fields" onSubmit={submit}>
        <Select label={say.remindAfter} name="seconds" options={[...intervals, ['', say.never]]} />
        <button disabled={busy}>{say.setReminder}</button>
      </form>
      <Failure error={error} />
      <p class="muted small">{say.remindersAbout}</p>
    </section>
  );
}

/** A break is a short exclusion. Neither can be undone, so each is asked for twice. */
function Exclusion({ live }: { live: LiveTable }) {
  const say = words.protection;
  const { busy, error, send } = useRequest();
  const [asked, setAsked] = useState<{ until: string | null } | null>(null);
  const ask = submitted(({ days = 0, months = 0 }) => {
    const end = new Date(live.api.now());
    end.setUTCMonth(end.getUTCMonth() + Number(months), end.getUTCDate() + Number(days));
    setAsked({ until: months === '' ? null : end.toISOString() });
  });
  const confirm = (until: string | null) =>
    send(async () => {
      const body = until ? { until } : { permanent: true };
      const exclusion = await live.api.post('/v1/players/{id}/exclusions', {
        path: { id: live.session.playerId },
        body,
      });
      live.update({ exclusion, error: null, sheet: null });
    });
  const months = (count: number) => (count % 12 ? countOf(count, 'month') : countOf(count / 12, 'year'));

  return (
    <section>
      <h3>{say.stopping}</h3>
      {live.obstacle === 'excluded' && <p>{exclusionWords(live.exclusion?.until)}</p>}
      <form class="fields" onSubmit={ask}>
        <Select
          label={say.breakFor}
          name="days"
          options={BREAK_DAYS.map((days) => [String(days), countOf(days, 'day')])}
        />
        <button>{say.takeBreak}</button>
      </form>
      <form class="fields" onSubmit={ask}>
        <Select
          label={say.excludeFor}
          name="months"
          options={[
            ...EXCLUSION_MONTHS.map((count) => [String(count), months(count)] as const),
            ['', say.forGood],
          ]}
        />
        <button>{say.exclude}</button>
      </form>
      {asked && (
        <Sheet title={say.sure} onClose={() => setAsked(null)}>
          <p>
            {asked.until ? say.stopUntil(dateAndTime(asked.until)) : say.stopForGood} {say.noWayBack}
          </p>
          <Failure error={error} />
          <button class="primary" disabled={busy} onClick={() => confirm(asked.until)}>
            {say.confirmStop}
          </button>
        </Sheet>
      )}
    </section>
  );
}
