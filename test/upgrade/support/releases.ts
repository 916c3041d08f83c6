import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { PROJECT_ROOT } from '../../../bench/support/instance';

const FIXTURES = join(PROJECT_ROOT, 'test', 'fixtures');

/** A release, known by the files that it left in its folder of test/fixtures. */
export class Release {
  constructor(readonly name: string) {}

  get commit(): string {
    return this.read('release.json').commit;
  }

  path(file: string) {
    return join(FIXTURES, this.name, file);
  }

  /** A JSON file. A name that ends in `.br` means Brotli. */
  read(file: string) {
    return JSON.parse(this.readBytes(file).toString());
  }

  write(file: string, value) {
    this.writeBytes(file, Buffer.from(`${JSON.stringify(value, null, 2)}\n`));
  }

  pack(file: string, folder: string) {
    const nameless = ['--owner=0', '--group=0', '--numeric-owner'];
    this.writeBytes(
      file,
      execFileSync('tar', ['-c', ...nameless, '-C', folder, '.'], { maxBuffer: 2 ** 28 }),
    );
  }

  unpack(file: string, folder: string) {
    execFileSync('tar', ['-x', '-f', '-', '-C', folder], { input: this.readBytes(file) });
  }

  private readBytes(file: string) {
    const bytes = readFileSync(this.path(file));
    const params = { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 };
    return file.endsWith('.br') ? brotliDecompressSync(bytes, { params }) : bytes;
  }

  private writeBytes(file: string, bytes: Buffer) {
    // An embedded folder holds three copies of the system tables, far apart. A large window finds them.
    const params = { [constants.BROTLI_PARAM_LARGE_WINDOW]: 1, [constants.BROTLI_PARAM_LGWIN]: 26 };
    writeFileSync(this.path(file), file.endsWith('.br') ? brotliCompressSync(bytes, { params }) : bytes);
  }
}

export const RELEASES = readdirSync(FIXTURES)
  .filter((name) => name.startsWith('release-'))
  .map((name) => new Release(name));
