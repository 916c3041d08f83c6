import { SetMetadata } from '@nestjs/common';
import { ACCESS, type Access } from '../access/operation';

/** Opens a route that is no part of the API to anybody. */
export const Public = () => SetMetadata(ACCESS, { roles: 'public' } satisfies Access);
