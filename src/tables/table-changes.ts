import { In } from 'typeorm';
import { ApiKey } from '../access/access.entities';
import type { ChangesQuery } from '../operators/report-page';
import type { Connection } from '../platform/database/database';
import { mapPage, numberCursor, pageFrom, type Page } from '../platform/paging';
import { viewSettings } from './table-settings';
import type { TableChangeDto } from './table.dto';
import { TableVersion, type Table } from './tables.entities';

/** Each version of the table but its first, against the one before it, which may be older than the period. */
export async function changesOf(
  { manager }: Connection,
  { id: tableId, operatorId, version: latest }: Table,
  query: ChangesQuery,
): Promise<Page<TableChangeDto>> {
  const { from = '-infinity', to = 'infinity', limit } = query;
  const newest = Math.min(numberCursor(query) ?? latest, latest);
  const versions = await manager
    .createQueryBuilder(TableVersion, 'v')
    .where({ tableId })
    .andWhere('v.version BETWEEN 2 AND :newest AND v.at >= :from AND v.at < :to', { newest, from, to })
    .orderBy('v.version', 'DESC')
    .limit(limit + 1)
    .getMany();
  const page = pageFrom(versions, query, ({ version }) => String(version - 1));
  const earlier = await manager.findBy(TableVersion, {
    tableId,
    version: In(page.data.map(({ version }) => version - 1)),
  });
  const keys = await manager.findBy(ApiKey, { operatorId, id: In(page.data.map(({ keyId }) => keyId)) });
  return mapPage(page, ({ version, at, keyId, reason, settings }) => {
    const key = keys.find(({ id }) => id === keyId)!;
    const before = earlier.find((each) => each.version === version - 1)!;
    return {
      at: at.toISOString(),
      keyId,
      keyName: key.name,
      keyRevokedAt: key.revokedAt?.toISOString() ?? null,
      reason,
      before: viewSettings(before.settings),
      after: viewSettings(settings),
    };
  });
}
