import type { Output, Pitboss, Rules } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';
import { useLoaded, type Loaded } from '../shared/use-loaded';

export type Odds = Output<'post', '/v1/odds'>;

export interface DraftOdds extends Loaded<Odds> {
  /** The odds of the rules as they are saved, while the form has others. */
  saved: Odds | undefined;
  /** Whether the value is still that of earlier rules. */
  busy: boolean;
}

/** Working out new odds takes the service a while, so it is asked only once the admin pauses. */
const PAUSE_MS = 250;

export function useOdds(api: Pitboss, rules: Rules, savedRules: Rules | undefined): DraftOdds {
  // Rules are compared as text, since each read of the table makes new objects.
  const [wanted, savedText] = [JSON.stringify(rules), JSON.stringify(savedRules)];
  const [asked, setAsked] = useState(rules);
  const askedText = JSON.stringify(asked);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(rules), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const oddsOf = (rules: Rules) => api.post('/v1/odds', { body: { rules } });
  const odds = useLoaded(() => oddsOf(asked), [askedText]);
  const compared = askedText === savedText ? undefined : savedRules;
  const saved = useLoaded(async () => compared && oddsOf(compared), [JSON.stringify(compared)]);
  return {
    ...odds,
    saved: saved.loading ? undefined : saved.value,
    busy: odds.loading || askedText !== wanted,
  };
}
