import { ApiSchema } from '@nestjs/swagger';
import type { PlayerLinks } from '../access/access.entities';
import { Field } from '../platform/input/field';
import { webAddress } from '../platform/input/web-address';

const link = (about: string, page: string) =>
  Field(webAddress(), { about, optional: true, example: `https://casino.example/${page}` });

@ApiSchema({ name: 'PlayerLinks', description: "The operator's own pages, for a frontend to link to." })
export class PlayerLinksDto implements PlayerLinks {
  @link('Advice on safer gambling, and where to get help.', 'safe-play') safePlay?: string;
  @link('The terms and conditions.', 'terms') terms?: string;
  @link('The privacy policy.', 'privacy') privacy?: string;
}
