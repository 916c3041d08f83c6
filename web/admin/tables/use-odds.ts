import type { Output, Pitboss } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';
import { useLoaded, type Loaded } from '../../shared/use-loaded';
import type { Draft } from './draft';
import { wholePayTables } from './side-bet-draft';

export type Odds = Output<'post', '/v1/odds'>;

export interface DraftOdds extends Loaded<Odds> {
  /** The odds of the rules and pay tables as they are saved, while the form has others. */
  saved: Odds | undefined;
  /** Whether the value is still that of an earlier draft. */
  busy: boolean;
}

/** Working out new odds takes the service a while, so it is asked only once the admin pauses. */
const PAUSE_MS = 250;

const questionOf = ({ rules, sideBets }: Draft) => ({ rules, sideBets: wholePayTables(sideBets) });

export function useOdds(api: Pitboss, draft: Draft, savedDraft: Draft | undefined): DraftOdds {
  const [question, savedQuestion] = [questionOf(draft), savedDraft && questionOf(savedDraft)];
  // Questions are compared as text, since each read of the table makes new objects.
  const [wanted, savedText] = [JSON.stringify(question), JSON.stringify(savedQuestion)];
  const [asked, setAsked] = useState(question);
  const askedText = JSON.stringify(asked);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(question), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const oddsOf = (body: typeof question) => api.post('/v1/odds', { body });
  const odds = useLoaded(() => oddsOf(asked), [askedText]);
  const compared = askedText === savedText ? undefined : savedQuestion;
  const saved = useLoaded(async () => compared && oddsOf(compared), [JSON.stringify(compared)]);
  return {
    ...odds,
    saved: saved.loading ? undefined : saved.value,
    busy: odds.loading || askedText !== wanted,
  };
}
