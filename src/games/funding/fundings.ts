import { Injectable } from '@nestjs/common';
import type { Table } from '../../tables/tables.entities';
import type { Funding } from './funding';
import { OperatorFunding } from './operator-funding';
import { PitbossFunding } from './pitboss-funding';

/** Each kind of funding, by the name that a table gives it. */
@Injectable()
export class Fundings implements Record<Table['funding'], Funding> {
  constructor(
    readonly pitboss: PitbossFunding,
    readonly operator: OperatorFunding,
  ) {}

  of({ funding }: Pick<Table, 'funding'>): Funding {
    return this[funding];
  }
}
