/** For the NATS client. With no options it uses TLS if the server asks for it; with any, it insists. */
export function tlsOptionsOf(url: string, certificateName: string | undefined): { tls?: object } {
  if (certificateName) return { tls: { servername: certificateName } };
  return url.startsWith('tls:') ? { tls: {} } : {};
}
