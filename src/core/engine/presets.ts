import { DEFAULT_RULES, type Rules } from './rules';

const northernNevada: Partial<Rules> = {
  decks: 1,
  dealing: 'handheld',
  penetration: 50,
  burn: 'bottom',
  playerCards: 'face_down',
  dealerHitsSoft17: true,
  doubleOn: '10-11',
  boxes: 6,
  maxBoxesPerPlayer: 2,
};

const european: Partial<Rules> = {
  dealing: 'shoe',
  holeCard: 'none',
  doubleOn: '9-11',
  doubleAfterSplit: true,
  maxBoxesPerPlayer: 7,
  maxBetsPerBox: 3,
};

const DIFFERENCES = {
  standard: {},
  'las-vegas': { dealing: 'shoe', dealerHitsSoft17: true, doubleAfterSplit: true, surrender: 'late' },
  'atlantic-city': { decks: 8, dealing: 'shoe', doubleAfterSplit: true, surrender: 'late' },
  'northern-nevada': northernNevada,
  reno: { ...northernNevada, insurance: 'none' },
  'single-deck-6-5': {
    decks: 1,
    dealing: 'handheld',
    penetration: 50,
    playerCards: 'face_down',
    dealerHitsSoft17: true,
    blackjackPays: '6:5',
    boxes: 5,
    maxBoxesPerPlayer: 2,
  },
  caribbean: { dealing: 'shoe', doubleOn: '9-11', doubleAfterSplit: true },
  european,
  london: { ...european, decks: 4, insurance: 'natural_only' },
  online: { decks: 8, doubleAfterSplit: true },
} satisfies Record<string, Partial<Rules>>;

export type PresetName = keyof typeof DIFFERENCES;

export const PRESET_NAMES = Object.keys(DIFFERENCES) as PresetName[];

/** A preset's rules, with a table's own on top. */
export function rulesOf(preset: PresetName = 'standard', own: Partial<Rules> = {}): Rules {
  return { ...DEFAULT_RULES, ...DIFFERENCES[preset], ...own };
}
