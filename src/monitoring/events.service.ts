import { Injectable } from '@nestjs/common';
import { headingOf } from '../operators/report-heading';
import type { ReportPage } from '../operators/report-page';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import {
  EVENT_TYPES,
  INSTALLATION,
  type OperationalEvent,
} from '../platform/events/operational-event.entity';
import { OperationalEvents } from '../platform/events/operational-events';
import { mapPage, pageFrom, timeCursor, timePosition } from '../platform/paging';
import type { OperationalEventDto, OperationalEventQuery } from './event.dto';
import { LargeWins } from './large-wins';

/** One short walk of the index for each owner and type, however many events there are. */
const PAGE = `
  SELECT e.*, e.operator_id = $1 OR NOT EXISTS (SELECT FROM operators WHERE id <> $1) AS own
  FROM unnest(ARRAY[$1, '${INSTALLATION}']) AS owner (id), unnest($2::text[]) AS wanted (type), LATERAL (
    SELECT * FROM operational_events
    WHERE operator_id = owner.id COLLATE "C" AND type = wanted.type AND at >= $3 AND at < $4 AND (at, id) < ($5, $6)
    ORDER BY at DESC, id DESC LIMIT $7
  ) e ORDER BY e.at DESC, e.id DESC LIMIT $7`;

type Row = Omit<OperationalEvent, 'operatorId'> & { own: boolean };

/** An operator's own events, together with those of the whole installation. */
@Injectable()
export class EventsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly events: OperationalEvents,
    private readonly largeWins: LargeWins,
  ) {}

  async list(operatorId: string, query: OperationalEventQuery): Promise<ReportPage<OperationalEventDto>> {
    const { type, from = '-infinity', to = 'infinity', limit } = query;
    const before = timeCursor(query) ?? { createdAt: 'infinity', id: '' };
    const heading = await headingOf(this.database, operatorId, query, this.clock.date());
    // The list matters most when something is wrong, so it does not depend on these. The background logs their failures.
    await this.events.flush().catch(() => undefined);
    await this.largeWins.catchUp(operatorId).catch(() => undefined);
    const values = [
      operatorId,
      type ? [type] : EVENT_TYPES,
      from,
      to,
      before.createdAt,
      before.id,
      limit + 1,
    ];
    const rows = await this.database.query<Row>(PAGE, values);
    const page = pageFrom(rows, query, ({ at, id }) => timePosition({ createdAt: at, id }));
    return { ...heading, ...mapPage(page, viewEvent) };
  }
}

/** An unknown key may have been meant for another operator, so its address is shown only where there is none. */
function viewEvent({ id, type, at, until, count, details, own }: Row): OperationalEventDto {
  const address = own ? details.address : undefined;
  return { id, type, at: at.toISOString(), until: until.toISOString(), count, ...details, address };
}
