import type { ReactNode } from 'react';
import { type NonIndexRouteObject, type Params, useLoaderData } from 'react-router';

/**
 * A route whose code is fetched when it is first needed. The router's own `lazy` will not do: when it
 * fails, the page stays blank instead of showing the route's error element.
 */
export function onDemand(load: (params: Params) => Promise<ReactNode>): NonIndexRouteObject {
  return {
    loader: ({ params }) => load(params),
    shouldRevalidate: ({ currentUrl, nextUrl, defaultShouldRevalidate }) =>
      defaultShouldRevalidate && currentUrl.pathname !== nextUrl.pathname,
    Component: LoadedElement,
  };
}

function LoadedElement(): ReactNode {
  return useLoaderData<ReactNode>();
}
