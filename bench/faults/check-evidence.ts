import { createWriteStream, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { ExportReport } from '../../src/core/verify/export';
import { Instance } from '../support/instance';
import type { Findings } from './findings';
import type { History } from './history';
import type { Site } from './site';

async function open(site: Site, instance: number, path: string): Promise<IncomingMessage> {
  const headers = { authorization: `Bearer ${site.adminKey}` };
  const [response] = (await once(
    get(site.at(instance).url + path, { headers, agent: false }),
    'response',
  )) as [IncomingMessage];
  return response;
}

export async function checkBooks(site: Site, findings: Findings): Promise<void> {
  const answer = await text(await open(site, 1, '/v1/audit/reconciliation'));
  findings.expect('books', (JSON.parse(answer) as { balanced?: boolean }).balanced === true, () => answer);
}

/** Downloads the whole log and has `pitboss verify` judge it, as an auditor would. Returns its number of records. */
export async function checkExport(
  site: Site,
  history: History,
  rounds: number,
  findings: Findings,
  alsoRead?: (exportFile: string) => Promise<unknown>,
): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'pitboss-export-'));
  try {
    const [log, keys] = [join(folder, 'log.ndjson'), join(folder, 'keys.json')];
    await pipeline(await open(site, 2, '/v1/audit/signing-keys'), createWriteStream(keys));
    await pipeline(await open(site, 2, '/v1/audit/export'), createWriteStream(log));
    const kept = history.checkpoints.flatMap((checkpoint, index) => {
      writeFileSync(join(folder, `${index}.json`), checkpoint);
      return ['--checkpoint', join(folder, `${index}.json`)];
    });
    const { code, stdout, stderr } = await Instance.run(['verify', log, '--keys', keys, '--json', ...kept]);
    const { counts, failure } = JSON.parse(stdout || '{}') as Partial<ExportReport>;
    findings.expect('export', code === 0, () => failure?.detail ?? stderr);
    findings.expect(
      'export',
      code !== 0 || counts?.rounds === rounds,
      () => `It holds ${counts?.rounds} of ${rounds} rounds.`,
    );
    await alsoRead?.(log);
    return counts?.records ?? 0;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
