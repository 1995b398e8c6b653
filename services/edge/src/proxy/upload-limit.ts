import { type RouteContract, routes } from '@valvur/contracts';

const UPLOADS = Object.values<RouteContract>(routes).flatMap(({ method, path, upload }) =>
  upload ? [{ method, segments: path.split('/'), maxBytes: upload.maxBytes }] : [],
);

/** The limit of the route that takes a file at this address, if there is one. */
export function uploadLimitOf(method: string, path: string): number | undefined {
  const given = path.split('/');
  return UPLOADS.find(
    (upload) =>
      upload.method === method &&
      upload.segments.length === given.length &&
      upload.segments.every((segment, index) => segment.startsWith('{') || segment === given[index]),
  )?.maxBytes;
}
