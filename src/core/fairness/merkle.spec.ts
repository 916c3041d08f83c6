import { createHash } from 'node:crypto';
import { completeSubtrees, MerkleRange } from './merkle';
import { consistencyPath, inclusionPath, provesConsistency, provesInclusion } from './merkle-proofs';
import { portableCryptography as crypto } from './portable-cryptography';

const sha256 = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();
const hex = (bytes) => Buffer.from(bytes).toString('hex');
const leaves = Array.from({ length: 34 }, (_, index) => sha256(Buffer.of(0), Buffer.from(`d${index}`)));
const upTo = (count) => [...Array(count).keys()];

/** The recursive definition of RFC 9162, 2.1.1, which shares no code with the tree under test. */
function mth(hashes) {
  if (hashes.length <= 1) return hashes[0] ?? sha256();
  const k = 2 ** Math.ceil(Math.log2(hashes.length) - 1);
  return sha256(Buffer.of(1), mth(hashes.slice(0, k)), mth(hashes.slice(k)));
}

const hashesOf = (spans) => spans.map(({ from, to }) => mth(leaves.slice(from, to)));
const headOf = (size) => ({ size, rootHash: hex(mth(leaves.slice(0, size))) });
const spoiled = (path) => [
  [...path, leaves[0]],
  ...path.map((_, step) => path.with(step, sha256(path[step]))),
  ...path.map((_, step) => path.toSpliced(step, 1)),
];

function rangeOf(from, to) {
  const range = new MerkleRange(from, crypto);
  for (const leaf of leaves.slice(from, to)) range.append(leaf);
  return range;
}

describe("RFC 9162's example of seven leaves", () => {
  const names = { '0-1': 'a', '1-2': 'b', '2-3': 'c', '3-4': 'd', '4-5': 'e', '5-6': 'f', '0-2': 'g' };
  Object.assign(names, { '2-4': 'h', '4-6': 'i', '6-7': 'j', '0-4': 'k', '4-7': 'l' });
  const named = (spans) => spans.map(({ from, to }) => names[`${from}-${to}`]).join(' ');

  it.each([
    [0, 'b h l'],
    [3, 'c g l'],
    [4, 'f j k'],
    [6, 'i k'],
  ])('proves leaf %i with %s', (index, path) => expect(named(inclusionPath(index, 7))).toBe(path));

  it.each([
    [3, 'c d g l'],
    [4, 'l'],
    [6, 'i j k'],
  ])('proves size %i with %s', (size, path) => expect(named(consistencyPath(size, 7))).toBe(path));
});

it("gives the root of Certificate Transparency's eight test leaves", () => {
  const entries = ',00,10,2021,3031,40414243,5051525354555657,606162636465666768696a6b6c6d6e6f';
  const range = new MerkleRange(0, crypto);
  for (const entry of entries.split(',')) range.append(sha256(Buffer.from(`00${entry}`, 'hex')));
  expect(hex(range.root())).toBe('5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328');
});

it('gives the defined root for every size, wherever two ranges meet', () => {
  for (const size of upTo(leaves.length)) {
    for (const seam of upTo(size + 1)) {
      const subtrees = [...rangeOf(0, seam).subtrees, ...rangeOf(seam, size).subtrees];
      expect(subtrees).toMatchObject([
        ...completeSubtrees({ from: 0, to: seam }),
        ...completeSubtrees({ from: seam, to: size }),
      ]);
      expect(hex(MerkleRange.of(subtrees, crypto).root())).toBe(headOf(size).rootHash);
    }
  }
});

it('accepts every true proof of inclusion, and none that is spoiled', () => {
  for (const size of upTo(19)) {
    for (const index of upTo(size)) {
      const path = hashesOf(inclusionPath(index, size));
      const proves = (given, at = index) =>
        provesInclusion({ index: at, hash: leaves[index] }, given, headOf(size), crypto);
      expect(proves(path)).toBe(true);
      expect(proves(path, index + 1)).toBe(false);
      expect(spoiled(path).filter((given) => proves(given))).toEqual([]);
    }
  }
});

it('accepts every true proof of consistency, and none that is spoiled', () => {
  for (const to of upTo(19)) {
    for (const from of upTo(to + 1)) {
      const path = hashesOf(consistencyPath(from, to));
      const proves = (given, older = headOf(from)) => provesConsistency(older, given, headOf(to), crypto);
      expect(proves(path)).toBe(true);
      expect(proves(path, { size: from, rootHash: hex(leaves[33]) })).toBe(false);
      expect(spoiled(path).filter((given) => proves(given))).toEqual([]);
    }
  }
});

it.each([0, 1, 8, 13])('never finds two heads of %d leaves consistent if their roots differ', (size) => {
  const other = { size, rootHash: hex(leaves[33]) };
  expect(provesConsistency(headOf(size), [], other, crypto)).toBe(false);
  expect(provesConsistency(other, [], headOf(size), crypto)).toBe(false);
});

it('counts past 32 bits', () => {
  expect(completeSubtrees({ from: 0, to: 2 ** 40 + 1 })).toEqual([
    { from: 0, to: 2 ** 40 },
    { from: 2 ** 40, to: 2 ** 40 + 1 },
  ]);
  expect(inclusionPath(2 ** 40, 2 ** 40 + 1)).toEqual([{ from: 0, to: 2 ** 40 }]);
});
