import { Injectable } from '@nestjs/common';
import { DomainError, sameSecret, Vault } from '@valvur/kit';

/** Whoever was mailed an offer's token may read it, and accept it for a company that they own. */
@Injectable()
export class OfferTokens {
  constructor(private readonly vault: Vault) {}

  of(offerId: string): string {
    return `${offerId}_${this.vault.sign(`offer ${offerId}`)}`;
  }

  offerIn(token: string): string {
    const [offerId = ''] = token.split('_', 1);
    if (!sameSecret(token, this.of(offerId))) throw new DomainError('offer_not_found');
    return offerId;
  }
}
