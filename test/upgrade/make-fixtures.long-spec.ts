import { spawnSync } from 'node:child_process';
import { PROJECT_ROOT } from '../../bench/support/instance';
import { RELEASES } from './support/releases';

// The script runs once for each release, so nothing else would show that it no longer loads.
it("the fixtures' script refuses to write a release's fixtures again", () => {
  const args = ['run', '--silent', 'fixtures:release', '--', RELEASES[0].name];
  const { status, stderr } = spawnSync('npm', args, { cwd: PROJECT_ROOT, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('They never change')]);
});
