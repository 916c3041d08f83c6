import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Database } from '../platform/database/database';
import { clientAddress } from '../platform/http/client-address';
import { Problem } from '../platform/problems/problem';
import { Authenticator, unknownCredential, type EndedKey } from './authenticator';
import type { AuthenticatedRequest } from './call';
import type { Credential, Role } from './credential';
import { FailedSignIns } from './failed-sign-ins';
import { isLaunchSecret } from './launch-secrets';
import { isLinkSecret } from './link-secrets';
import { ACCESS, type Access } from './operation';
import { RateLimiter } from './rate-limiter';
import { warnOfUnreadInput } from './unread-input';

const NAMES: Partial<Record<Role, string>> = {
  player: 'a session token',
  link: "a round link's secret",
  launch: "a launch's secret",
  publishable: 'a publishable key',
};

/** Stands before every route. One that does not declare who may use it is shut. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly limiter: RateLimiter,
    private readonly database: Database,
    private readonly failures: FailedSignIns,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = Reflect.getMetadata(ACCESS, context.getHandler()) as Access | undefined;
    if (!access)
      throw new Error(`${context.getClass().name}.${context.getHandler().name} declares no access.`);
    const request = context.getArgByIndex<AuthenticatedRequest>(0);
    if (access.roles === 'public') {
      // Pages and probes are no part of the API's conventions.
      if (request.url.startsWith('/v1/')) warnOfUnreadInput(context, access);
      return true;
    }

    const secret = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const recalled = access.move && secret ? this.authenticator.recall(secret) : undefined;
    const credential = recalled ?? (await this.authenticate(request, secret, access));
    if (credential.role === 'publishable') this.limiter.admitVisitor(credential, clientAddress(request));
    else this.limiter.admit(credential, secret);
    if (!access.roles.includes(credential.role)) {
      const allowed = access.roles.map((role) => NAMES[role] ?? `an ${role} key`);
      throw new Problem('forbidden', `This route needs ${allowed.join(' or ')}.`);
    }
    request.credential = credential;
    warnOfUnreadInput(context, access);
    return true;
  }

  private async authenticate(
    request: FastifyRequest,
    secret: string | undefined,
    access: Access,
  ): Promise<Credential> {
    const { streamToken } = request.query as { streamToken?: unknown };
    const inUrl = access.streamToken && typeof streamToken === 'string';
    const given = inUrl ? streamToken : secret;
    if (given === undefined)
      throw new Problem(
        'unauthenticated',
        'Send a key or a session token, as Authorization: Bearer <secret>.',
      );

    const address = clientAddress(request);
    const kind = inUrl ? 'streamToken' : kindOf(given, access);
    const lookUp = async () => {
      let ended: EndedKey | undefined;
      const found = await this.authenticator[kind](given, (key) => (ended = key));
      if (!found) this.failures.note(given, address, ended);
      return found;
    };
    // Whose secret it is, only the lookup can tell.
    const party = [`address ${address}`, `secret ${given}`];
    const credential = await this.limiter.authenticate(address, secret, () =>
      this.database.lookups.run({ party }, lookUp),
    );
    if (credential) return credential;
    throw unknownCredential();
  }
}

/** On any other route than its own, the secret of a link or a launch is nobody's. */
function kindOf(secret: string, { roles }: Access): 'link' | 'launch' | 'bearer' {
  if (roles.includes('link') && isLinkSecret(secret)) return 'link';
  return roles.includes('launch') && isLaunchSecret(secret) ? 'launch' : 'bearer';
}
