import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { KeyRotation } from './key-rotation';

@Module({ imports: [GamesModule], providers: [KeyRotation] })
export class RotationModule {}
