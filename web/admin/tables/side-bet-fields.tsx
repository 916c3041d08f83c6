import { linesOf, SIDE_BET_KINDS, type SideBetKind } from '../../../src/core/engine/side-bets/registry';
import { MOST_AMOUNT } from '../../../src/core/shapes';
import { percent } from '../../shared/money';
import { Field } from '../../shared/page';
import { lineName, sideBetTitle, words } from '../../words';
import type { Draft } from './draft';
import { SIDE_LIMIT_LABELS } from './labels';
import { Edge, shiftOf } from './odds-panel';
import { listOf, newSideBet, type SideBetDraft, type SideBetDrafts } from './side-bet-draft';
import type { DraftOdds, Odds } from './use-odds';
import './side-bets.css';

interface Props {
  draft: Draft;
  odds: DraftOdds;
  /** The names of the fields that were refused. */
  faulty: string[];
  onChange: (sideBets: SideBetDrafts) => void;
}

export function SideBetFields({ draft: { sideBets, minBet }, odds, faulty, onChange }: Props) {
  const offered = listOf(sideBets);
  return (
    <>
      {offered.map(([kind, side]) => (
        <OneSideBet
          key={kind}
          {...{ kind, side, odds, faulty }}
          onChange={(edited) => onChange({ ...sideBets, [kind]: edited })}
          onRemove={() => onChange(Object.fromEntries(offered.filter(([other]) => other !== kind)))}
        />
      ))}
      <div class="row">
        {SIDE_BET_KINDS.filter((kind) => !sideBets[kind]).map((kind) => (
          <button
            key={kind}
            type="button"
            title={words.sideBets.about[kind]}
            onClick={() => onChange({ ...sideBets, [kind]: newSideBet(kind, minBet) })}
          >
            Add {sideBetTitle(kind)}
          </button>
        ))}
      </div>
    </>
  );
}

interface OneProps extends Pick<Props, 'odds' | 'faulty'> {
  kind: SideBetKind;
  side: SideBetDraft;
  onChange: (side: SideBetDraft) => void;
  onRemove: () => void;
}

function OneSideBet({ kind, side, odds, faulty, onChange, onRemove }: OneProps) {
  const title = sideBetTitle(kind);
  const partOf = (all?: Odds) => all?.sideBets.find((one) => one.kind === kind);
  const own = odds.error ? undefined : partOf(odds.value);
  const bound = (field: keyof SideBetDraft) => ({
    required: true,
    value: side[field],
    'aria-invalid': faulty.includes(`${kind}/${field}`),
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      onChange({ ...side, [field]: event.currentTarget.value }),
  });
  return (
    <div class="side-bet stack" role="group" aria-label={title}>
      <div class="row apart">
        <h3>{title}</h3>
        <button type="button" class="link" aria-label={`Remove ${title}`} onClick={onRemove}>
          Remove
        </button>
      </div>
      <p class="muted small">{words.sideBets.about[kind]}</p>
      <div class="side-limits">
        {(['minBet', 'maxBet'] as const).map((field) => (
          <Field key={field} label={SIDE_LIMIT_LABELS[field]}>
            {(id) => <input id={id} inputMode="decimal" {...bound(field)} />}
          </Field>
        ))}
      </div>
      <table class="list" aria-label={`Pay table of ${title}`} aria-busy={odds.busy}>
        <thead>
          <tr>
            <th>Line</th>
            <th class="number">Pays, to 1</th>
            <th class="number">Chance</th>
          </tr>
        </thead>
        <tbody>
          {linesOf(kind).map((line) => {
            const chance = own?.lines.find((one) => one.line === line)?.chancePercent;
            return (
              <tr key={line}>
                <th scope="row">{lineName(line)}</th>
                <td class="number">
                  <input
                    aria-label={`${lineName(line)} pays`}
                    type="number"
                    min={1}
                    max={MOST_AMOUNT}
                    {...bound(line)}
                  />
                </td>
                <td class="number muted">{chance !== undefined && percent(chance, 4)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="edge brief small muted" aria-live="polite" aria-busy={odds.busy}>
        House edge of {title}: {own || odds.busy ? <Edge of={own} /> : 'unknown'}{' '}
        <span>{shiftOf(own, partOf(odds.saved), 'side bet')}</span>
      </p>
      {own && own.houseEdgePercent < 0 && <p class="notice bad">This pay table favours the player.</p>}
    </div>
  );
}
