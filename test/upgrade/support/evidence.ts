import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Instance, PROGRAM } from '../../../bench/support/instance';
import { scratchFolder } from '../../support/database';

/** What an auditor keeps, to check later exports against. */
export async function keptBy({ auditor }) {
  return {
    keys: await auditor.read('/v1/audit/signing-keys'),
    checkpoint: await auditor.read('/v1/audit/checkpoint'),
  };
}

/** Runs `pitboss verify` on an export or a receipt, with the keys and any checkpoint that were kept. */
export async function expectVerified(evidence: string | object, kept, program = PROGRAM) {
  const folder = scratchFolder();
  const save = (name: string, content) => {
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
    return join(folder, name);
  };
  const args = ['verify', save('evidence', evidence), '--json', '--keys', save('keys', kept.keys)];
  if (kept.checkpoint) args.push('--checkpoint', save('checkpoint', kept.checkpoint));
  const { code, stdout, stderr } = await Instance.run(args, {}, program);
  if (code !== 0) throw new Error(`${program} verify exited with ${code}:\n${stdout}${stderr}`);
  const report = JSON.parse(stdout);
  expect(report.verified).toBe(true);
  return report;
}

export async function expectBalanced({ auditor }) {
  expect(await auditor.read('/v1/audit/reconciliation')).toMatchObject({ balanced: true, disagreements: [] });
}
