import { RULES, type Rules } from '../../core/engine/rules';
import { packRules, unpackRules, type PackedRules } from '../../core/formats/packing';
import { loadRules } from '../../core/formats/versions';
import { onceFor } from '../../core/once-for';
import { oldestForm } from '../../core/shapes';
import { withFields } from '../../core/with-fields';
import type { DealtShoe, GameState } from '../play/game-state';

type StoredShoe = Omit<DealtShoe, 'rules'> & { rules: PackedRules };

/** What `games.state` holds. Every move writes it, so the shoes' rules are packed. */
export type StoredState = Omit<GameState, 'running' | 'stacked'> & {
  running?: StoredShoe;
  stacked?: StoredShoe;
};

const packed = onceFor((rules: Rules) => packRules(oldestForm(RULES, rules)));

export function storedStateOf(state: GameState): StoredState {
  const pack = (shoe?: DealtShoe) => shoe && { ...shoe, rules: packed(shoe.rules) };
  return { ...state, running: pack(state.running), stacked: pack(state.stacked) };
}

/** A shoe that was opened under the table's present rules shares the table's copy of them. */
export function loadState(stored: StoredState, tableRules: Rules): GameState {
  const load = (rules: PackedRules) =>
    JSON.stringify(rules) === JSON.stringify(packed(tableRules)) ? tableRules : loadRules(unpackRules(rules));
  const unpack = (shoe?: StoredShoe) => shoe && { ...shoe, rules: load(shoe.rules) };
  return withFields(stored, { running: unpack(stored.running), stacked: unpack(stored.stacked) });
}
