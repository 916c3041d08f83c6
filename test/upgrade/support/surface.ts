import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { missing } from './schema-breaks';

/** The exports, commands and migrations of the built Pitboss in a folder. */
export function surfaceOf(root: string) {
  return JSON.parse(
    execFileSync(process.execPath, [join(__dirname, 'print-surface.js'), root], { encoding: 'utf8' }),
  );
}

export function surfaceBreaks(released, present): string[] {
  const commands = Object.keys(released.commands).flatMap((name) => {
    const [old, now] = [released.commands[name], present.commands[name]];
    if (!now) return [`${name} is gone`];
    return [
      ...missing(old.offers, now.offers).map((offer) => `${name} lost: ${offer}`),
      ...missing(now.demands, old.demands).map((demand) => `${name} now demands: ${demand}`),
    ];
  });
  const { hashes, order } = released.migrations;
  return [
    ...missing(released.exports, present.exports).map((name) => `the package lost: ${name}`),
    ...commands,
    ...Object.keys(hashes)
      .filter((file) => present.migrations.hashes[file] !== hashes[file])
      .map((file) => `${file} was changed; write a new migration instead`),
    ...order
      .filter((name, n) => present.migrations.order[n] !== name)
      .map((name) => `${name} lost its place`),
  ];
}
