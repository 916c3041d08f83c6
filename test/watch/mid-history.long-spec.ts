import { describeFault } from '../../src/cli/watch-fault';
import { rearrangements, verify } from '../evidence/forger';
import { exportLines, playEvening } from '../evidence/history';
import { scratchFolder, useCasino } from '../support';
import { useWatch } from './use-watch';

// The other cases of tampering, and those of a dishonest server, go through the watch where they stand, in test/evidence.

const casino = useCasino();
const watch = useWatch(casino);
let honest;

beforeAll(async () => {
  await playEvening(casino);
  honest = await exportLines(casino);
});

const findings = ({ verified, counts, wallets, beforeRange, keys, pending }) => ({
  ...{ verified, counts, wallets, beforeRange, keys: keys.used, transfers: pending.transfers },
  liveShoes: new Set(pending.liveShoes),
});

it('started anew for every record, says what the verifier says of the log up to there', async () => {
  const folder = scratchFolder();
  for (let size = 0; size < honest.length; size++) {
    const { report } = await watch.runOn(folder, honest, { size });
    expect(findings(report)).toEqual(findings(await verify(await exportLines(casino, `?to=${size}`))));
  }
});

it.each(rearrangements)(
  'catches a %s record wherever it is, also with the indexes put right',
  async (_, rearrange) => {
    for (let at = 0; at < honest.length - 2; at++) {
      const lines = structuredClone(honest);
      rearrange(lines, at);
      expect(await watch.failureIn(lines, [at, at + 1], { signed: honest })).not.toBeNull();
      lines.slice(0, -1).forEach((line, index) => (line.index = index));
      expect(await watch.failureIn(lines, [at, at + 1], { signed: honest })).not.toBeNull();
    }
  },
);

it('says of a log that has become shorter what to do, and names no option that it lacks', async () => {
  const folder = scratchFolder();
  await watch.runOn(folder, honest, { size: 12 });
  const said = describeFault(await watch.runOn(folder, honest, { size: 10 }), folder).join('\n');
  expect(said).toMatch(
    /^NOT VERIFIED: the server's log fails the checkpoint check\n.*12 records, and now for 10 records/,
  );
  expect(said).toContain('give a new --state');
  expect(said).not.toContain('--consistency');
});

describe('takes for an outage, and asks again after,', () => {
  it.each([
    [
      'a broken connection',
      (response, text) => response.write(text.slice(0, 3000), () => response.destroy()),
    ],
    ['an export that ends early', (response, text) => response.end(text.slice(0, text.indexOf('\n') + 1))],
    ['a line that is no JSON', (response, text) => response.end(`garbage\n${text}`)],
    ["a proxy's page", (response) => response.end('<html>Sign in</html>')],
    ["a proxy's refusal", (response) => response.writeHead(403).end('<html>No</html>')],
    ['another range', (response, text) => response.end(text.replace('"from":10,', '"from":0,'))],
    ['a 503', (response) => response.writeHead(503).end()],
  ])('%s', async (_, answer) => {
    const folder = scratchFolder();
    await watch.runOn(folder, honest, { size: 10 });
    watch.server.asked = [];
    watch.server.intercept = (response, text) =>
      watch.server.asked.length === 1 && (answer(response, text), true);
    const { report } = await watch.runOn(folder, honest).finally(() => (watch.server.intercept = undefined));
    expect(report.counts.records).toBe(honest.length - 1);
    expect(watch.server.asked.map(([from]) => from)).toEqual([10, 10]);
  });
});
