// For reads that must see a player's protection at the same moment as a game. Each is an SQL expression.

/** The shorter interval of the player `p`. Null if neither side has set one. */
export const REALITY_CHECK_SECONDS = 'least(p.own_reality_check_seconds, p.operator_reality_check_seconds)';

/** When the next reality check of the player `p` is due in the session `s`. */
export const REALITY_CHECK_AT = `coalesce(s.at_play_since, s.created_at) + ${REALITY_CHECK_SECONDS} * interval '1 second'`;

const inMs = (time: string) => `(extract(epoch FROM ${time}) * 1000)::bigint`;

/** The arguments of a `json_build_object` that tells the `Protection` of the player `p` in one of their sessions. */
export function protectionFields(sessionId: string): string {
  return `'excludedUntilMs', ${inMs('p.excluded_until')},
    'realityCheckMs', CASE WHEN ${REALITY_CHECK_SECONDS} IS NOT NULL THEN (
      SELECT ${inMs(REALITY_CHECK_AT)} FROM sessions s WHERE s.id = ${sessionId}) END,
    'limitsVersion', limits_version(p.operator_id, p.id)`;
}
