import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard';
import { Authenticator } from './authenticator';
import { FailedSignIns } from './failed-sign-ins';
import { KeyUses } from './key-uses';
import { RateLimiter } from './rate-limiter';

@Module({
  providers: [
    Authenticator,
    FailedSignIns,
    KeyUses,
    RateLimiter,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [Authenticator, KeyUses],
})
export class AccessModule {}
