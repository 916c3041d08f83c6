import { RULES } from '../../core/engine/rules';
import { packRules, unpackRules, type PackedRules } from '../../core/formats/packing';
import { loadRules } from '../../core/formats/versions';
import { oldestForm } from '../../core/shapes';
import type { DealtShoe, GameState } from '../play/game-state';

type StoredShoe = Omit<DealtShoe, 'rules'> & { rules: PackedRules };

/** What `games.state` holds. Every move writes it, so the shoes' rules are packed. */
export type StoredState = Omit<GameState, 'running' | 'stacked'> & {
  running?: StoredShoe;
  stacked?: StoredShoe;
};

export function storedStateOf(state: GameState): StoredState {
  const pack = (shoe?: DealtShoe) => shoe && { ...shoe, rules: packRules(oldestForm(RULES, shoe.rules)) };
  return { ...state, running: pack(state.running), stacked: pack(state.stacked) };
}

export function loadState(stored: StoredState): GameState {
  const unpack = (shoe?: StoredShoe) => shoe && { ...shoe, rules: loadRules(unpackRules(shoe.rules)) };
  return { ...stored, running: unpack(stored.running), stacked: unpack(stored.stacked) };
}
