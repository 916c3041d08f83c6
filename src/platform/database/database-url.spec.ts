import { Client } from 'pg';
import { readDatabaseUrl } from './database-url';

function asRead(connectionString) {
  const { user, password, host, port, database } = new Client({ connectionString });
  return { user, password, host, port, database };
}
const read = (url) => readDatabaseUrl(url).urls.map(asRead);

it.each([
  'postgres://u:p@db/pitboss',
  'postgresql://u%40corp:p%23%2F@db:6432/my%20db?application_name=a@b',
  'postgres://u:p@ss@db/pit@boss',
  'postgres://u:100% sure@db/pitboss#comment',
  'postgres://db:5432/pitboss?user=a@b&password=c',
  'postgres://u:p@[::1]:5433/pitboss',
  'postgres://u:p@/pitboss?host=/run/postgresql',
  'postgres://u@%2Frun%2Fpostgresql/pitboss',
  'postgres:///pitboss',
  'postgres://u:p@db',
])('reads %s as the driver does', (url) => expect(read(url)).toEqual([asRead(url)]));

it.each(['a#b', '12#b', '#', 'a/b+c=', 'a?b', 'p@ss#1', 'a#b@c', '5%/ x', '[a]#,:'])(
  'takes the password %s unescaped',
  (password) => {
    expect(read(`postgres://u:${password}@db:6432/pitboss?sslmode=disable`)).toEqual([
      { user: 'u', password, host: 'db', port: 6432, database: 'pitboss' },
    ]);
  },
);

it.each([
  'postgres://u:a,b@a:1,[::1]:2,c:3/pitboss?target_session_attrs=read-write',
  'postgres://u:a,b@/pitboss?host=a,::1,c&port=1,2,3',
])('finds each host of %s', (url) => {
  expect(read(url).map(({ host, port, password }) => [host, port, password])).toEqual([
    ['a', 1, 'a,b'],
    ['::1', 2, 'a,b'],
    ['c', 3, 'a,b'],
  ]);
});

it.each([
  ['sslmode=require', undefined, { rejectUnauthorized: false }],
  ['', 'require', { rejectUnauthorized: false }],
  ['sslmode=verify-full', 'require', {}],
  ['ssl=true', 'require', true],
  ['sslmode=verify-ca', undefined, {}],
  ['sslmode=require&sslrootcert=system', undefined, {}],
  ['sslmode=requier', undefined, {}],
])('gives the driver, for ?%s and PGSSLMODE=%s, the TLS options %j', (query, PGSSLMODE, ssl) => {
  const [connectionString] = readDatabaseUrl(`postgres://db/pitboss?${query}`, PGSSLMODE).urls;
  expect(new Client({ connectionString }).ssl).toEqual(ssl);
});

it.each(['postgres://u:hunter2@::1/pitboss', 'postgres://u:hunter2@db:port/pitboss'])(
  'refuses %s without quoting it',
  (url) => expect(() => readDatabaseUrl(url)).toThrow(/^DATABASE_URL must look like(?!.*hunter2)/),
);
