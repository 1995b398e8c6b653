import type { ReactNode } from 'react';
import { type NonIndexRouteObject, useLoaderData } from 'react-router';

/**
 * A route whose code is fetched when it is first needed, before the router moves to it. The router's own
 * `lazy` will not do: when it fails, the page stays blank instead of showing the route's error element.
 */
export function onDemand(load: () => Promise<ReactNode>): NonIndexRouteObject {
  return { loader: load, shouldRevalidate: () => false, Component: LoadedElement };
}

function LoadedElement(): ReactNode {
  return useLoaderData<ReactNode>();
}
