import {
  SIDE_BET_KINDS,
  SIDE_BETS,
  type SideBetKind,
  type SideBetLine,
} from '../../src/core/engine/side-bets/registry';

const ofKinds = (field: 'title' | 'about') =>
  Object.fromEntries(SIDE_BET_KINDS.map((kind) => [kind, SIDE_BETS[kind][field]])) as Record<
    SideBetKind,
    string
  >;

/** A side bet's own file names it and its lines in English. Another language that lacks one does not compile. */
export const sideBetNames = {
  titles: ofKinds('title'),
  about: ofKinds('about'),
  lines: Object.fromEntries(
    Object.values(SIDE_BETS).flatMap(({ lines }) =>
      Object.entries(lines).map(([line, { about }]) => [line, about]),
    ),
  ) as Record<SideBetLine, string>,
};
