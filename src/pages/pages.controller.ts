import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { PACKAGE_ROOT } from '../platform/version';
import { Demo } from './demo';
import { Framing } from './framing';
import { Public } from './public';

export const PAGES_FOLDER = join(PACKAGE_ROOT, 'dist', 'web');

/** A page holds a key or a token, so it runs its own files only, talks to this host only, and writes no HTML. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const DEMO_LINKS = /<!-- demo -->.*<!-- \/demo -->/s;

@ApiExcludeController()
@Controller()
export class PagesController {
  constructor(
    private readonly demo: Demo,
    private readonly framing: Framing,
  ) {}

  @Public()
  @Get()
  async home(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const html = await page('index', reply);
    return this.demo.isOpen ? html : html.replace(DEMO_LINKS, '');
  }

  @Public()
  @Get('play')
  async play(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    return page('play', reply, await this.framing.originsFor(reply.request));
  }

  @Public()
  @Get('replay')
  async replay(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    return page('replay', reply, await this.framing.originsFor(reply.request));
  }

  @Public()
  @Get('admin')
  admin(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    return page('admin', reply);
  }

  /** Swagger UI's page names this by a relative address, and is at both `/docs` and `/docs/`. */
  @Public()
  @Get(['docs.js', 'docs/docs.js'])
  docsScript(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    reply.type('text/javascript; charset=utf-8');
    return readFile(join(PAGES_FOLDER, 'docs.js'), 'utf8');
  }
}

async function page(name: string, reply: FastifyReply, frameOrigins: string[] = []): Promise<string> {
  const html = await readFile(join(PAGES_FOLDER, `${name}.html`), 'utf8');
  const ancestors = frameOrigins.join(' ') || "'none'";
  reply
    .type('text/html; charset=utf-8')
    .header('content-security-policy', `${POLICY}; frame-ancestors ${ancestors}`);
  if (frameOrigins.length > 0) reply.removeHeader('x-frame-options');
  return html;
}
