import { codeOf, messageOf, UserError } from '../user-error.ts';
import { type PerStatefulService, provisionDatabase } from './provision.ts';

/** Provisions the database that DATABASE_URL names. What fails there is for its owner to fix. */
export async function adoptExternalDatabase(
  url: string,
  passwords: PerStatefulService,
): Promise<PerStatefulService> {
  const address = URL.parse(url);
  if (!address?.hostname || !['postgres:', 'postgresql:'].includes(address.protocol)) {
    throw new UserError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }
  try {
    return await provisionDatabase(url, passwords);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const reason = messageOf(error) || codeOf(error);
    throw new UserError(
      `Cannot prepare the database at ${address.host}${address.pathname} (DATABASE_URL): ${reason}`,
    );
  }
}
