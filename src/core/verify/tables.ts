import { TERMS } from '../engine/events';
import type { Round } from '../engine/round';
import { RULE_NAMES, withDefaults } from '../engine/rules';
import { canonicalJson } from '../fairness/canonical-json';
import { fundingOf, type LogRecord } from '../fairness/records';
import { Fault, quote } from './findings';
import type { Lookup, Store } from './store';

type TableRecord = LogRecord<'table_changed'>;

/** A change is dated before it commits, and a round that opens meanwhile still has the old terms. */
export const CHANGE_TOLERANCE_MS = 30_000;

const COMPARED = [...Object.keys(TERMS).filter((name) => name !== 'rules'), ...RULE_NAMES];

interface TableHistory {
  latest: TableRecord;
  /** When the latest round so far opened, under any version. */
  lastOpenedAt: string;
}

/** Every table's terms through time, against which each round's own are held. */
export class Tables {
  /** Rounds under terms that were set before the export's range. */
  readonly unchecked: { rounds: number };
  private readonly tables: Lookup<TableHistory>;
  private readonly versions: Lookup<TableRecord>;

  constructor(
    private readonly wholeLog: boolean,
    store: Store,
  ) {
    this.unchecked = store.value('withoutTerms', { rounds: 0 });
    this.tables = store.lookup('tables');
    this.versions = store.lookup('tableVersions');
  }

  /** Unknown for a table that has not changed within the range. */
  seatingOf(tableId: string): TableRecord['seating'] | undefined {
    return this.tables.get(tableId)?.latest.seating;
  }

  change(version: TableRecord): void {
    const { tableId, tableVersion } = version;
    const table = this.tables.get(tableId);
    const due = (table?.latest.tableVersion ?? 0) + 1;
    if (tableVersion !== due && (table || this.wholeLog)) {
      throw new Fault('order', `It is version ${tableVersion} of its table, where version ${due} is due.`);
    }
    this.versions.set(`${tableId} ${tableVersion}`, version);
    if (!table) {
      this.tables.set(tableId, { latest: version, lastOpenedAt: '' });
      return;
    }
    const [fixed, before] = [fixedOf(version), fixedOf(table.latest)];
    const changed = Object.keys(fixed).find((field) => fixed[field] !== before[field]);
    if (changed) throw new Fault('limits', `It changes the table's ${changed}, which never changes.`);
    if (isLongAfter(table.lastOpenedAt, version.at)) {
      throw new Fault(
        'limits',
        `It is dated ${version.at}, but a round opened under older terms at ${table.lastOpenedAt}.`,
      );
    }
    table.latest = version;
  }

  checkTerms(record: LogRecord<'round_finished'>, round: Round): void {
    const { tableId, tableVersion, currency } = record;
    const table = this.tables.get(tableId);
    const successor = this.versions.get(`${tableId} ${tableVersion + 1}`);
    const which = `version ${tableVersion} of table ${tableId}`;
    if (successor && isLongAfter(round.createdAt, successor.at)) {
      throw new Fault(
        'limits',
        `It opened at ${round.createdAt} under ${which}, replaced at ${successor.at}.`,
      );
    }
    if (table && round.createdAt > table.lastOpenedAt) table.lastOpenedAt = round.createdAt;

    const version = this.versions.get(`${tableId} ${tableVersion}`);
    if (!version) {
      if (this.wholeLog || (table && tableVersion > table.latest.tableVersion)) {
        throw new Fault('limits', `It was played under ${which}, which the log does not hold.`);
      }
      this.unchecked.rounds++;
      return;
    }
    const differs = (name: string, played: unknown, set: unknown) =>
      new Fault('limits', `It was played with ${name} ${plain(played)}, where ${which} has ${plain(set)}.`);
    const { terms } = round;
    if (version.status === 'closed') throw new Fault('limits', `It opened under ${which}, which is closed.`);
    if (isLongAfter(version.at, round.createdAt)) {
      throw new Fault('limits', `It opened at ${round.createdAt} under ${which}, set only at ${version.at}.`);
    }
    if (currency !== version.currency) throw differs('currency', currency, version.currency);
    if (fundingOf(record) !== fundingOf(version))
      throw differs('funding', fundingOf(record), fundingOf(version));
    const played: Record<string, unknown> = { sideBets: [], ...terms, ...terms.rules };
    const set: Record<string, unknown> = { sideBets: [], ...version, ...withDefaults(version.rules) };
    for (const name of COMPARED) {
      if (played[name] !== set[name] && canonicalJson(played[name]) !== canonicalJson(set[name]))
        throw differs(name, played[name], set[name]);
    }
  }
}

function fixedOf(version: TableRecord): Record<string, string> {
  const { currency, seating, mode } = version;
  return { currency, seating, mode, funding: fundingOf(version) };
}

function plain(value: unknown): string {
  return typeof value === 'string' ? value : quote(value);
}

function isLongAfter(time: string, earlier: string): boolean {
  return time > earlier && Date.parse(time) - Date.parse(earlier) > CHANGE_TOLERANCE_MS;
}
