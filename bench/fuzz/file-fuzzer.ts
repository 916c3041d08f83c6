import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openText } from '../../src/cli/open-text';
import { describeReport } from '../../src/cli/verify-report';
import { readCheckpoint, readKeys, readProof, verifyFile } from '../../src/core/verify/file';
import { Unreadable } from '../../src/core/verify/findings';
import { nodeCryptography } from '../../src/platform/cryptography';
import type { Chance } from '../support/chance';
import { damage, RESAVINGS } from './file-damage';
import type { Stage } from './scene';
import { Trials } from './trials';

type Files = Record<'export' | 'receipt' | 'keys' | 'checkpoint' | 'proof', string>;
type Name = keyof Files;

const NAMES: Name[] = ['export', 'export', 'export', 'receipt', 'receipt', 'keys', 'checkpoint', 'proof'];

/** An auditor's files from a new server. The checkpoint lies beyond the export, so that the proof is needed. */
export async function auditorFiles(stage: Stage): Promise<Files> {
  const { ids } = await stage.newScene();
  const log = await stage.download('/v1/audit/export');
  await stage.newScene();
  await stage.download('/v1/audit/export');
  return {
    export: log,
    receipt: await stage.download(`/v1/rounds/${ids.rounds}/receipt`),
    keys: await stage.download('/v1/audit/signing-keys'),
    checkpoint: await stage.download('/v1/audit/checkpoint'),
    proof: await stage.download(`/v1/audit/consistency?from=${log.trim().split('\n').length - 1}`),
  };
}

/** Gives the readers of `pitboss verify` one damaged file among good ones, `count` times. */
export async function fuzzFiles(files: Files, count: number, chance: Chance): Promise<Trials> {
  const trials = new Trials();
  const folder = mkdtempSync(join(tmpdir(), 'pitboss-fuzz-'));
  const attempt = async (name: Name, kind: string, bytes: Buffer) => {
    writeFileSync(join(folder, name), bytes);
    const outcome = await verify(name, (each) =>
      each === name ? openText(join(folder, name)) : [files[each]],
    );
    trials.count(kind, outcome.split(':')[0] ?? '');
    return outcome;
  };
  try {
    for (const name of new Set(NAMES)) {
      for (const [kind, save] of Object.entries(RESAVINGS)) {
        const outcome = await attempt(name, 'saved another way', save(files[name]));
        if (outcome !== 'verified') trials.findings.push(`The ${name}, ${kind}, is ${outcome}`);
      }
    }
    for (let done = 0; done < count; done++) {
      const name = chance.pick(NAMES);
      const { kind, where, bytes, mayPass } = damage(files[name], chance);
      const outcome = await attempt(name, kind, chance.percent(10) ? gzipSync(bytes) : bytes);
      const signed = name === 'export' || name === 'receipt';
      if (outcome.startsWith('crashed') || (outcome === 'verified' && signed && !mayPass))
        trials.findings.push(`The ${name} with ${kind} at ${where} is ${outcome}`);
    }
    return trials;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function verify(
  damaged: Name,
  open: (name: Name) => AsyncIterable<string> | string[],
): Promise<string> {
  try {
    const keys = await readKeys(open('keys'));
    const kept = async () => ({
      checkpoints: [await readCheckpoint(open('checkpoint'))],
      proofs: [await readProof(open('proof'))],
    });
    const report =
      damaged === 'receipt'
        ? await verifyFile(open('receipt'), nodeCryptography, { keys })
        : await verifyFile(open('export'), nodeCryptography, { keys, ...(await kept()) });
    // Printing is part of the command, and meets the same values.
    const printed = describeReport(report) + JSON.stringify(report);
    return report.verified ? 'verified' : `not verified: ${printed.slice(0, 300)}`;
  } catch (error) {
    return error instanceof Unreadable
      ? `unreadable: ${error.message}`
      : `crashed: ${(error as Error).stack}`;
  }
}
