// Loaded into each program in place of a container network's DNS.
import dns from 'node:dns';

const hosts = JSON.parse(process.env.TEST_HOSTS ?? '{}');
const { lookup } = dns;
dns.lookup = (name, ...rest) => lookup(hosts[name] ?? name, ...rest);
