import { loadConfig } from '../platform/config';
import { RateLimiter } from './rate-limiter';

const token = { role: 'player', sessionId: 'ses_a', keyId: 'key_a' };
const key = { role: 'operator', keyId: 'key_a' };
const refusal = { code: 'rate_limited' };

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const limiterWith = (env = {}) => new RateLimiter(loadConfig(env));

/** How many of 5000 requests in one instant are let in. */
function admitted(limiter, credential, secret = 'secret') {
  let count = 0;
  try {
    for (; count < 5000; count++) limiter.admit(credential, secret);
  } catch (error) {
    expect(error).toMatchObject(refusal);
  }
  return count;
}

async function useUpFailures(limiter, address) {
  for (let count = 0; count < 100; count++)
    expect(await limiter.authenticate(address, 'guess', async () => null)).toBeNull();
}

it('gives a token 50 requests a second, and a key 40 times that', () => {
  const limiter = limiterWith();
  expect([admitted(limiter, token), admitted(limiter, key)]).toEqual([50, 2000]);
  jest.advanceTimersByTime(500);
  expect([admitted(limiter, token), admitted(limiter, key)]).toEqual([25, 1000]);
  jest.advanceTimersByTime(3_600_000);
  expect(admitted(limiter, token)).toBe(50);
});

it('has no limit at 0', () => {
  expect(admitted(limiterWith({ PITBOSS_RATE_LIMIT: '0' }), token)).toBe(5000);
});

it('does not look up a secret while its limit is used up', async () => {
  const limiter = limiterWith();
  const lookUp = jest.fn(async () => token);
  admitted(limiter, token);
  await expect(limiter.authenticate('a', 'secret', lookUp)).rejects.toMatchObject(refusal);
  expect(lookUp).not.toHaveBeenCalled();
  jest.advanceTimersByTime(20);
  expect(await limiter.authenticate('a', 'secret', lookUp)).toBe(token);
});

it('refuses an address its failures past a hundred, but not its good credentials', async () => {
  const limiter = limiterWith();
  await useUpFailures(limiter, 'a');
  await expect(limiter.authenticate('a', 'guess', async () => null)).rejects.toMatchObject(refusal);
  expect(await limiter.authenticate('a', 'good', async () => key)).toBe(key);
  expect(await limiter.authenticate('b', 'guess', async () => null)).toBeNull();
});

it('lets a failing address have 32 lookups at once, and any other as many as it likes', async () => {
  const limiter = limiterWith();
  await useUpFailures(limiter, 'failing');
  const lookupsOf = async (address) => {
    const lookUp = jest.fn(async () => key);
    await Promise.allSettled(
      Array.from({ length: 200 }, () => limiter.authenticate(address, 'good', lookUp)),
    );
    return lookUp.mock.calls.length;
  };
  expect([await lookupsOf('failing'), await lookupsOf('failing'), await lookupsOf('other')]).toEqual([
    32, 32, 200,
  ]);
});
