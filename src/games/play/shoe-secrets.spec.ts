import { inspect } from 'node:util';
import { newSealedShoe, secretOf } from './shoe-secrets';

const SEED = 'ab'.repeat(32);
const house = {
  newShoe: () => ({ id: 'sho_1', serverSeed: Buffer.from(SEED, 'hex') }),
  seal: (plain) => plain.toString('base64'),
  unseal: jest.fn((sealed) => Buffer.from(sealed, 'base64')),
};

it('remembers a live seed where no copy, JSON or print of its shoe shows it', () => {
  const made = newSealedShoe(house);
  const read = { ...made };
  for (const shoe of [made, read, read]) {
    expect(secretOf(shoe, house).serverSeed).toBe(SEED);
    expect(JSON.stringify(shoe) + inspect(shoe, { depth: null })).not.toContain(SEED);
  }
  expect(house.unseal).toHaveBeenCalledTimes(1);
});
