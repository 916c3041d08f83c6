import type { Output, Pitboss } from 'pitboss/client';
import { createContext } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import type { Currency } from '../../shared/money';
import { useLoaded, type Loaded } from '../../shared/use-loaded';
import type { Drafts } from '../tables/use-drafts';
import type { Tables } from '../tables/use-tables';
import type { Change } from './confirmation';

/** How often a list is read again. */
export const LIST_MS = 10_000;
/** The same for a report, which costs the service more. */
export const REPORT_MS = 60_000;

/** What every section knows. */
export interface OfficeState {
  api: Pitboss;
  /** The key that is signed in. */
  key: Output<'get', '/v1/keys/current'>;
  isAdmin: boolean;
  operator: Output<'get', '/v1/operator'>;
  tables: Tables;
  drafts: Drafts;
  currencyOf: (code: string) => Currency;
  /** Asks for a confirmation, and then makes the change. */
  ask: (change: Change) => void;
  /** Counts the changes that this page has sent. */
  revision: number;
}

export interface SectionProps {
  address: URLSearchParams;
}

export const OfficeContext = createContext<OfficeState | null>(null);

export const useOffice = () => useContext(OfficeContext) as OfficeState;

/** `useLoaded`, but also read again after each change that this page sends. */
export function useRead<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
  refreshMs = LIST_MS,
): Loaded<Value> {
  const loaded = useLoaded(load, inputs, { refreshMs });
  const { revision } = useOffice();
  const first = useRef(revision);
  useEffect(() => void (revision !== first.current && loaded.reload()), [revision]);
  return loaded;
}
