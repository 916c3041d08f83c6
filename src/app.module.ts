import { Module, type DynamicModule } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { AuditModule } from './audit/audit.module';
import { ErasureModule } from './erasure/erasure.module';
import { FeedModule } from './feed/feed.module';
import { HealthModule } from './health/health.module';
import { KeysModule } from './keys/keys.module';
import { LobbyModule } from './lobby/lobby.module';
import { MonitoringModule } from './monitoring/monitoring.module';
import { OddsModule } from './odds/odds.module';
import { OperatorsModule } from './operators/operators.module';
import { PagesModule } from './pages/pages.module';
import { PlatformModule, type Platform } from './platform/platform.module';
import { PlayersModule } from './players/players.module';
import { ProtectionModule } from './protection/protection.module';
import { ReportsModule } from './reports/reports.module';
import { RotationModule } from './rotation/rotation.module';
import { RoundsModule } from './rounds/rounds.module';
import { SessionsModule } from './sessions/sessions.module';
import { StreamsModule } from './streams/streams.module';
import { SurveillanceModule } from './surveillance/surveillance.module';
import { TablesModule } from './tables/tables.module';
import { WalletsModule } from './wallets/wallets.module';

@Module({
  imports: [
    AccessModule,
    HealthModule,
    KeysModule,
    OperatorsModule,
    TablesModule,
    PlayersModule,
    ProtectionModule,
    WalletsModule,
    SessionsModule,
    LobbyModule,
    RoundsModule,
    StreamsModule,
    ErasureModule,
    FeedModule,
    RotationModule,
    MonitoringModule,
    AuditModule,
    ReportsModule,
    OddsModule,
    SurveillanceModule,
    PagesModule,
  ],
})
export class AppModule {
  static on(platform: Platform): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.from(platform)] };
  }
}
