import { type BodyLimit, type RouteContract, routes } from '@valvur/contracts';

const UPLOADS = Object.values<RouteContract>(routes).flatMap(({ method, path, upload }) => {
  const pattern = new RegExp(`^${path.replace(/\{path\}$/, '.+').replaceAll(/\{\w+\}/g, '[^/]+')}$`);
  return upload ? [{ method, pattern, limit: upload }] : [];
});

/** The limit of the route that takes a file at this address, if there is one. */
export function uploadLimitOf(method: string, path: string): BodyLimit | undefined {
  return UPLOADS.find((upload) => upload.method === method && upload.pattern.test(path))?.limit;
}
