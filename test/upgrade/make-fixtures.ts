// Writes a release's fixtures with the program of that release: npm run fixtures:release -- release-2
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'expect';
import { Instance } from '../../bench/support/instance';
import { Postgres } from '../../bench/support/postgres';
import { exitOnSignal } from '../../bench/support/processes';
import { bodyOf } from '../support/client';
import { TEST_SETTINGS } from '../support/database';
import { downloadEverything, placeInStream, readEverything, useKeys } from './support/answers';
import { buildRelease, programIn } from '../../bench/support/build-release';
import { keptBy } from './support/evidence';
import { leaveGamesOpen, playFinishedGames, playOn } from './support/history';
import { RELEASES } from './support/releases';
import { casinoAt } from './support/servers';
import { surfaceOf } from './support/surface';

/** Fills a database, has it saved, and then notes how the release itself plays on from there. */
async function record(program: string, settings, save: () => void) {
  const serve = async (work) => {
    const instance = await Instance.start(settings, [], program);
    try {
      return await work(await casinoAt(instance.url));
    } finally {
      await instance.stop();
    }
  };
  const answers = await serve(async (casino) => {
    await playFinishedGames(casino);
    const revokedKey = await casino.key('operator');
    await bodyOf(casino.admin.delete(`/v1/keys/${revokedKey.id}`), 204);
    const usedKeys = await useKeys(casino);
    const games = await leaveGamesOpen(casino);
    return {
      games,
      usedKeys,
      revokedSecret: revokedKey.secret,
      kept: await keptBy(casino),
      reads: await readEverything(casino, games),
      downloads: await downloadEverything(casino),
      lastEventId: await placeInStream(casino, games[0].sessions[0]),
      writtenAt: new Date(),
    };
  });
  save();
  return { ...answers, playedOn: await serve((casino) => playOn(casino, answers.games)) };
}

async function makeFixtures(name: string) {
  const release = RELEASES.find((each) => each.name === name);
  if (!release) throw new Error('Name a folder test/fixtures/release-… whose release.json gives the commit.');
  if (existsSync(release.path('postgres.dump')))
    throw new Error(`${name} has its fixtures. They never change.`);
  const root = await buildRelease(release.commit);
  release.write('openapi.json.br', JSON.parse(readFileSync(join(root, 'openapi.json'), 'utf8')));
  release.write('surface.json', surfaceOf(root));

  const folder = mkdtempSync(join(tmpdir(), 'pitboss-fixtures-'));
  const postgres = await Postgres.start();
  try {
    // With no secret set, the folder keeps its own, as most do.
    const embedded = { ...TEST_SETTINGS, PITBOSS_SECRET: undefined, PITBOSS_DATA_DIR: folder };
    const pack = () => release.pack('embedded.tar.br', folder);
    release.write('embedded-answers.json.br', await record(programIn(root), embedded, pack));

    const server = { ...TEST_SETTINGS, DATABASE_URL: await postgres.createDatabase() };
    const args = ['--format=custom', `--file=${release.path('postgres.dump')}`, server.DATABASE_URL];
    const dump = () => execFileSync(join(postgres.programs, 'pg_dump'), args);
    release.write('postgres-answers.json.br', await record(programIn(root), server, dump));
  } finally {
    await postgres.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}

// The tests' helpers check what they read.
Object.assign(globalThis, { expect });
exitOnSignal();
makeFixtures(process.argv[2]).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
