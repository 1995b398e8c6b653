import { createServer } from 'node:http';
import sirv from 'sirv';

const [folder] = process.argv.slice(2);
const { HOST = '127.0.0.1', PORT } = process.env;
if (!folder || !PORT) throw new Error('Give the folder as the argument, and set PORT');

const serveFile = sirv(folder, { extensions: [] });

const server = createServer((request, response) => {
  if (request.url === '/healthz' || request.url === '/readyz') response.end();
  else serveFile(request, response);
}).listen(Number(PORT), HOST);

process.on('SIGTERM', () => server.close());
