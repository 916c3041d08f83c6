import { describeOnServer, useInstances, waitFor } from '../support';
import { expectBalanced, expectVerified } from './support/evidence';
import { RELEASES } from './support/releases';
import { casinoAt } from './support/servers';
import { itStillWorks } from './support/still-works';
import { restoreDump } from './support/stored';

const TEN_YEARS_MS = 3653 * 86_400_000;

describe.each(RELEASES)('what $name stored', (release) => {
  const answers = release.read('postgres-answers.json.br');

  describeOnServer('in PostgreSQL', () => {
    itStillWorks(answers, (time) => restoreDump(release, time));
  });

  describeOnServer('in PostgreSQL, ten years later', () => {
    const start = useInstances();

    it('has every deadline acted on, and verifies', async () => {
      const later = new Date(Date.parse(answers.writtenAt) + TEN_YEARS_MS);
      const casino = await casinoAt((await start(await restoreDump(release, later))).url);
      for (const { roundId } of answers.games) {
        const view = () => casino.auditor.read(`/v1/rounds/${roundId}`);
        const before = answers.reads.find(({ path }) => path === `/v1/rounds/${roundId}`).answer;
        await waitFor('a deadline to pass', async () => (await view()).lastSeq > before.lastSeq);
      }
      await expectBalanced(casino);
      await expectVerified(await casino.download('/v1/audit/export'), answers.kept);
    });
  });

  it('in an export and in receipts, still verifies', async () => {
    await expectVerified(answers.downloads.export, answers.kept);
    const receipts = answers.reads
      .filter(({ path }) => path.endsWith('/receipt'))
      .map(({ answer }) => answer);
    const kinds = [
      ({ shoeRetired }) => shoeRetired,
      ({ shoeCommitted, shoeRetired }) => shoeCommitted && !shoeRetired,
      ({ shoeCommitted }) => !shoeCommitted,
    ];
    for (const kind of kinds) await expectVerified(receipts.find(kind), answers.kept);
  });
});
