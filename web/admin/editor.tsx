import { isProblem, type Pitboss, type Table } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { fetchCurrency } from '../shared/currencies';
import { explain } from '../shared/explain';
import { Failure, Field, submitted } from '../shared/page';
import { useLoaded } from '../shared/use-loaded';
import { AMOUNT_LABELS, draftOf, settingsOf, TIMER_LABELS, type Draft } from './draft';
import { OddsPanel } from './odds-panel';
import { RuleFields } from './rule-fields';

interface Props {
  api: Pitboss;
  /** Undefined for a new one. */
  table: Table | undefined;
  justSaved: boolean;
  onSaved: (table: Table) => void;
  onStale: () => void;
}

export function Editor({ api, table, justSaved, onSaved, onStale }: Props) {
  const [draft, setDraft] = useState(() => draftOf(table));
  const [error, setError] = useState<unknown>(null);
  const [busy, setBusy] = useState(false);
  const presets = useLoaded(() => Array.fromAsync(api.list('/v1/presets')), [api]).value ?? [];
  const code = draft.currency.trim().toUpperCase();
  const changed = JSON.stringify(draft) !== JSON.stringify(draftOf(table));
  const edit = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });

  const send = async () => {
    const { status, seating, preset } = draft;
    const settings = settingsOf(draft, table ?? (await fetchCurrency(api, code)));
    if (!table)
      return api.post('/v1/tables', { body: { ...settings, currency: draft.currency, seating, preset } });
    // The version that was read goes along, so that another admin's change is never undone unseen.
    const headers = { 'if-match': `"${table.version}"` };
    return api.patch('/v1/tables/{id}', { path: { id: table.id }, headers, body: { ...settings, status } });
  };
  const save = submitted(async () => {
    setBusy(true);
    setError(null);
    try {
      const saved = await send();
      setDraft(draftOf(saved));
      onSaved(saved);
    } catch (refusal) {
      setError(refusal);
    }
    setBusy(false);
  });

  const faulty = (field: string) =>
    (field === 'currency' && isProblem(error, 'not_found')) ||
    (isProblem(error) && error.problem.errors?.some(({ pointer }) => pointer === `/${field}`));
  const input = (field: Exclude<keyof Draft, 'rules'>, label: string, attributes: object) => (
    <Field key={field} label={label}>
      {(id) => (
        <input
          id={id}
          value={draft[field]}
          aria-invalid={faulty(field)}
          onInput={(event) => edit({ [field]: event.currentTarget.value })}
          {...attributes}
        />
      )}
    </Field>
  );
  const select = (field: 'status' | 'seating' | 'preset', label: string, values: string[]) => {
    const choose = (value: string) =>
      edit({
        [field]: value,
        rules: presets.find(({ name }) => field === 'preset' && name === value)?.rules ?? draft.rules,
      });
    return (
      <Field label={label}>
        {(id) => (
          <select id={id} value={draft[field]} onChange={(event) => choose(event.currentTarget.value)}>
            {values.map((value) => (
              <option key={value}>{value}</option>
            ))}
          </select>
        )}
      </Field>
    );
  };
  const optional = table ? { required: true } : { placeholder: 'Default' };

  return (
    <>
      <header class="row">
        <h1>{table?.name ?? 'New table'}</h1>
        {table &&
          [table.seating, table.mode].map((word) => (
            <span key={word} class="tag">
              {word}
            </span>
          ))}
        <code class="muted">{table?.id}</code>
      </header>
      {table?.warnings.map(({ code, detail }) => (
        <p key={code} class="notice">
          {detail}
        </p>
      ))}
      <div class="editor">
        <form class="panel stack" onSubmit={save}>
          <h2>Limits, in {code}</h2>
          <div class="fields">
            {input('minBet', AMOUNT_LABELS.minBet, { inputMode: 'decimal', required: true })}
            {input('maxBet', AMOUNT_LABELS.maxBet, { inputMode: 'decimal', required: true })}
            {input('betStep', AMOUNT_LABELS.betStep, { inputMode: 'decimal', ...optional })}
          </div>
          <h2>Table</h2>
          <div class="fields">
            {input('name', 'Name', { required: true })}
            {table
              ? select('status', 'Status', ['open', 'closed'])
              : input('currency', 'Currency', {
                  required: true,
                  pattern: '\\s*[A-Za-z]{3,10}\\s*',
                  title: '3 to 10 letters, like USD',
                })}
            {!table && select('seating', 'Seating', ['private', 'shared'])}
            {draft.seating === 'shared' &&
              input('bettingSeconds', TIMER_LABELS.bettingSeconds, { type: 'number', min: 1, ...optional })}
            {input('decisionSeconds', TIMER_LABELS.decisionSeconds, { type: 'number', min: 1, ...optional })}
            {!table &&
              select(
                'preset',
                'Preset',
                presets.map(({ name }) => name),
              )}
          </div>
          <h2>Rules</h2>
          <RuleFields rules={draft.rules} onChange={(rules) => edit({ rules })} />
          <div class="stack save">
            <Failure error={inAdminsWords(error)} />
            <div class="row">
              <button class="primary" disabled={busy || !changed}>
                {table ? 'Save changes' : 'Create the table'}
              </button>
              {isProblem(error, 'precondition_failed') && (
                <button type="button" onClick={onStale}>
                  Load the table as it is now
                </button>
              )}
              {changed && (
                <button
                  type="button"
                  class="quiet"
                  onClick={() => (setDraft(draftOf(table)), setError(null))}
                >
                  Discard
                </button>
              )}
              <span class="good small">
                {justSaved && !changed && 'Saved. It holds from the next round on.'}
              </span>
            </div>
          </div>
        </form>
        <OddsPanel api={api} rules={draft.rules} saved={table?.rules} />
      </div>
    </>
  );
}

function inAdminsWords(error: unknown): unknown {
  if (isProblem(error, 'precondition_failed'))
    return 'Somebody changed this table meanwhile, so your change was not saved.';
  const aboutMoney =
    isProblem(error) && error.problem.errors?.some(({ pointer }) => pointer.slice(1) in AMOUNT_LABELS);
  return aboutMoney ? `${explain(error)} These figures count the currency's smallest unit.` : error;
}
