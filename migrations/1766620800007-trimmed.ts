import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What JavaScript's `trim` removes. */
const WHITE_SPACE =
  '\t\n\v\f\r \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff';

/** Lets an identifier be found without the white space around it. Its indexes are in `CONCURRENT_INDEXES`. */
export class Trimmed1766620800007 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Not btrim or a character class: in an SQL_ASCII database those take single bytes off other characters.
    const space = `(?:${[...WHITE_SPACE].join('|')})+`;
    await runner.query(`
      CREATE FUNCTION trimmed(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
      AS $body$ SELECT regexp_replace($1, '^${space}|${space}$', '', 'g') $body$`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION trimmed CASCADE');
  }
}
