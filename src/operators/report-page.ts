import type { Type } from '@nestjs/common';
import { ApiSchema, IntersectionType } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { time } from '../platform/input/kinds';
import { PageOf, PageQuery, type Page } from '../platform/paging';
import { HeadingDto } from './report-heading';

/** A page of a list that serves as a report. */
export type ReportPage<Item> = HeadingDto & Page<Item>;

/** The class that documents such a page of `item`, under `name`. */
export function ReportPageOf<Item extends object>(item: Type<Item>, name: string): Type<ReportPage<Item>> {
  @ApiSchema({ name })
  class ItemPage extends IntersectionType(HeadingDto, PageOf(item, name, { warns: true })) {}
  // The document tells classes apart by their own names.
  return Object.defineProperty(ItemPage, 'name', { value: name });
}

export class ChangesQuery extends PageQuery {
  @Field(time(), { about: 'Only those made at this time or later.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Only those made before this time.', optional: true })
  to?: Date;
}
