import { Controller, UseFilters } from '@nestjs/common';
import { type KeySet, routes } from '@valvur/contracts';
import { Route } from '@valvur/kit';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { SigningKeys } from './signing-keys.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class KeyController {
  constructor(private readonly keys: SigningKeys) {}

  @Route(routes.getKeySet)
  getKeySet(): Promise<KeySet> {
    return this.keys.publicKeys();
  }
}
