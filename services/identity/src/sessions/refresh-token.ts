import { sameSecret, type Vault } from '@valvur/kit';

export interface RefreshGrant {
  sessionId: string;
  generation: number;
}

/** Tokens are derived, not stored, so the database alone yields none. */
export function refreshTokenFor({ sessionId, generation }: RefreshGrant, vault: Vault): string {
  const claim = `${sessionId}.${generation}`;
  return `${claim}.${vault.sign(`refresh:${claim}`)}`;
}

export function readRefreshToken(token: string, vault: Vault): RefreshGrant | undefined {
  const [sessionId = '', generation] = token.split('.');
  const grant = { sessionId, generation: Number(generation) };
  return sameSecret(token, refreshTokenFor(grant, vault)) ? grant : undefined;
}
