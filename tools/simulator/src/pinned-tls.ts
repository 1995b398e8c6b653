import { X509Certificate } from 'node:crypto';
import { type ConnectionOptions, createSecureContext } from 'node:tls';

/**
 * Options for a client that trusts exactly this certificate (PEM), whoever signed it and whatever name it bears.
 * The simulator reaches its own stack by address, which a certificate seldom names.
 */
export function pinnedTls(certificate: string): ConnectionOptions {
  const { fingerprint256 } = new X509Certificate(certificate);
  return {
    secureContext: createSecureContext({ ca: certificate, allowPartialTrustChain: true }),
    checkServerIdentity: (_host, presented) =>
      presented.fingerprint256 === fingerprint256
        ? undefined
        : new Error("The broker's certificate is not the stack's."),
  };
}
