import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Chance } from '../support/chance';
import { Contract, type ApiDocument } from '../support/contract';
import { Instance, PROJECT_ROOT } from '../support/instance';
import { DatabaseWatch } from './database-watch';
import { auditorFiles, fuzzFiles } from './file-fuzzer';
import { RequestFuzzer } from './request-fuzzer';
import { Stage } from './scene';

export interface Plan {
  seed: string;
  requests: number;
  files: number;
}

export function readContract(): Contract {
  return new Contract(JSON.parse(readFileSync(join(PROJECT_ROOT, 'openapi.json'), 'utf8')) as ApiDocument);
}

/** Starts the built server on an empty database, and fuzzes its routes and then the files that it gives auditors. */
export async function fuzzRun(databaseUrl: string, { seed, requests, files }: Plan) {
  const adminKey = randomBytes(24).toString('hex');
  const instance = await Instance.start({
    DATABASE_URL: databaseUrl,
    PITBOSS_SECRET: randomBytes(24).toString('hex'),
    PITBOSS_ADMIN_KEY: adminKey,
    PITBOSS_RATE_LIMIT: '0',
    PITBOSS_SESSION_IDLE_SECONDS: '86400',
  });
  const watch = await DatabaseWatch.open(databaseUrl);
  try {
    const stage = new Stage(instance.url, adminKey, databaseUrl);
    const samples = await auditorFiles(stage);
    const contract = readContract();
    const fuzzer = new RequestFuzzer(stage, contract, watch, new Chance(seed));
    await fuzzer.sendClean();
    await fuzzer.sendForgivingForms();
    await fuzzer.sendBroken(requests);
    const [, fileTally] = await Promise.all([
      fuzzer.sendSlowly(),
      fuzzFiles(samples, files, new Chance(seed, 1)),
    ]);
    fuzzer.trials.findings.push(...(instance.stdout.match(/^\{"level":"error".*/gm) ?? []));
    return { routes: contract.operations.length, requests: fuzzer.trials, files: fileTally };
  } finally {
    await watch.close();
    await instance.kill();
  }
}
