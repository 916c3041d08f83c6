import type { Type } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { Field } from './input/field';
import { matching, whole } from './input/kinds';
import { ResponseField, schema } from './openapi/response-field';
import { Problem } from './problems/problem';
import { WarningsField, type RequestWarning, type Warned } from './warnings';

const CURSOR_CURE = 'the nextCursor of an earlier page of this list';

export function CursorField(): PropertyDecorator {
  return Field(
    matching(/^[\w-]{1,200}$/, CURSOR_CURE, (value) => value.trim()),
    {
      about: 'The `nextCursor` of the page before.',
      optional: true,
    },
  );
}

export class PageQuery {
  @Field(whole(1, 100), { about: 'The most entries to return.', optional: true, default: 25 })
  limit: number = 25;

  @CursorField() cursor?: string;
}

export interface Page<Item> extends Warned {
  data: Item[];
  nextCursor: string | null;
}

/** The class that documents a page of `item`, under `name`. */
export function PageOf<Item extends object>(
  item: Type<Item>,
  name: string,
  { warns = false } = {},
): Type<Page<Item>> {
  @ApiSchema({ name })
  class ItemPage {
    @ResponseField(schema.listOf(schema.object(item))) data!: Item[];
    @ResponseField(schema.usuallyNull(schema.text('')), 'Null on the last page.')
    nextCursor!: string | null;
    declare warnings?: RequestWarning[];
  }
  if (warns) WarningsField()(ItemPage.prototype, 'warnings');
  // The document tells classes apart by their own names.
  return Object.defineProperty(ItemPage, 'name', { value: name });
}

/** A page from rows that were read with `limit + 1`: the extra one only tells that there is more. */
export function pageFrom<Row>(
  rows: Row[],
  { limit }: PageQuery,
  positionOf: (row: Row) => string,
): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const nextCursor = last === undefined ? null : Buffer.from(positionOf(last)).toString('base64url');
  return { data: rows.slice(0, limit), nextCursor };
}

export function badCursor(): Problem {
  return Problem.invalid('/cursor', `cursor must be ${CURSOR_CURE}.`);
}

export function readCursor({ cursor }: PageQuery, form: RegExp): string[] | null {
  if (cursor === undefined) return null;
  const parts = form.exec(Buffer.from(cursor, 'base64url').toString());
  if (!parts) throw badCursor();
  return parts.slice(1);
}

/** For lists in the order of a number. */
export function numberCursor(query: PageQuery): number | null {
  const parts = readCursor(query, /^(\d{1,15})$/);
  return parts && Number(parts[0]);
}

interface Dated {
  createdAt: Date;
  id: string;
}

export function timeCursor(query: PageQuery): Dated | null {
  const parts = readCursor(query, /^(\d{1,13}) (\w{1,40})$/);
  return parts && { createdAt: new Date(Number(parts[0])), id: parts[1] ?? '' };
}

export function timePosition({ createdAt, id }: Dated): string {
  return `${createdAt.getTime()} ${id}`;
}

export async function newestFirst<Row extends ObjectLiteral & Dated>(
  rows: SelectQueryBuilder<Row>,
  query: PageQuery,
): Promise<Page<Row>> {
  const { alias } = rows;
  const before = timeCursor(query);
  if (before) rows.andWhere(`(${alias}.createdAt, ${alias}.id) < (:createdAt, :id)`, before);
  rows
    .orderBy(`${alias}.createdAt`, 'DESC')
    .addOrderBy(`${alias}.id`, 'DESC')
    .limit(query.limit + 1);
  return pageFrom(await rows.getMany(), query, timePosition);
}

/** For a short list that is already whole. */
export function pageOfAll<Item>(items: Item[], query: PageQuery): Page<Item> {
  const start = numberCursor(query) ?? 0;
  return pageFrom(items.slice(start), query, () => String(start + query.limit));
}

export function mapPage<Row, Item>({ data, nextCursor }: Page<Row>, view: (row: Row) => Item): Page<Item> {
  return { data: data.map(view), nextCursor };
}

/** The filters that were given, for a `where`. */
export function given<Filters extends object>(filters: Filters): Partial<Filters> {
  return Object.fromEntries(
    Object.entries(filters).filter(([, value]) => value !== undefined),
  ) as Partial<Filters>;
}
