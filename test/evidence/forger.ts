import { MerkleRange } from '../../src/core/fairness/merkle';
import { canonicalJson } from '../../src/core/fairness/canonical-json';
import { leafHash } from '../../src/core/fairness/records';
import { verifyFile } from '../../src/core/verify/file';
import { nodeCryptography } from '../../src/platform/cryptography';
import { textOf } from './history';

export const hashOf = (content) => leafHash(canonicalJson(content), nodeCryptography);

/** Signs a record or a checkpoint anew, in place. */
export function sign(signed, signer) {
  signed.signature = signer.sign(hashOf(signed.record ?? signed.checkpoint)).toString('hex');
  signed.publicKey = signer.publicKey.toString('hex');
  return signed;
}

/** What the holder of a key can make of any records: an export whose indexes, signatures and tree are perfect. */
export function resign(lines, signer) {
  const tree = new MerkleRange(0, nodeCryptography);
  const records = lines.slice(0, -1).map((line, index) => {
    tree.append(hashOf(line.record));
    return sign({ ...line, index }, signer);
  });
  const end = structuredClone(lines.at(-1));
  Object.assign(end.checkpoint, { size: tree.to, rootHash: Buffer.from(tree.root()).toString('hex') });
  return [...records, sign(end, signer)];
}

/** Closes the gaps that dropping or moving records leaves in each game's count. */
export function renumberGames(lines) {
  const counts = {};
  for (const { record } of lines) {
    if (record?.gameId) record.gameSeq = counts[record.gameId] = (counts[record.gameId] ?? 0) + 1;
  }
}

export function verify(lines, trust = {}) {
  return verifyFile([textOf([lines].flat())], nodeCryptography, trust) as Promise<Record<string, never>>;
}

/** Finders into the lines of an export. */
export function within(lines) {
  const line = (type, fields) =>
    lines.find(
      ({ record }) =>
        record?.type === type && Object.entries(fields).every(([name, value]) => record[name] === value),
    );
  const round = ({ id }) => line('round_finished', { roundId: id });
  return {
    line,
    round,
    retirement: ({ shoeId }) => line('shoe_retired', { shoeId }),
    commitment: ({ shoeId }) => line('shoe_committed', { shoeId }),
    event: (of, type, nth = 0) =>
      round(of)
        .record.events.filter((event) => event.type === type)
        .at(nth),
    drop: (dropped) => lines.splice(lines.indexOf(dropped), 1),
  };
}

/** The same rank in another suit: no total changes, so only the seed can tell. */
export const otherSuit = (card) => card[0] + (card[1] === 'S' ? 'H' : 'S');

export const rearrangements = [
  ['dropped', (lines, at) => lines.splice(at, 1)],
  ['repeated', (lines, at) => lines.splice(at, 0, { ...lines[at] })],
  ['moved', (lines, at) => lines.splice(at, 2, lines[at + 1], lines[at])],
];
